"""Delivers each table's notices, in order, until each has arrived or no longer matters."""

import asyncio
import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from sqlite3 import Connection
from typing import TypeAlias
from weakref import WeakValueDictionary

import discord

from bot.chat.discord_failures import DISCORD_FAILURES, is_passing, is_refusal
from bot.chat.notice_posts import NoticePosts
from bot.chat.post import Post
from bot.chat.reply import Reply
from bot.model import PERSONAL, Kind, Where
from bot.store import notices
from bot.tables import outbox
from bot.tables.outbox import DueNotice
from bot.tables.settings_input import next_reachable
from bot.tables.transactions import Transactions

log = logging.getLogger(__name__)

#: A notice that fails for a reason of our own is given up after this, so that it holds up no others.
ATTEMPTS_AT_A_FAULT = 3
#: How to record what became of a notice.
Outcome: TypeAlias = Callable[[Connection], None]


class _Blocked(Exception):
    """The channel has refused us before, and has had no command since."""


class _Overtaken(Exception):
    """The turn passed on while its ping was being drawn."""


class Courier:
    def __init__(self, client: discord.Client, transactions: Transactions, posts: NoticePosts) -> None:
        self._client = client
        self._transactions = transactions
        self._posts = posts
        self._locks: WeakValueDictionary[Where, asyncio.Lock] = WeakValueDictionary()
        self._replies: dict[int | None, Reply] = {}
        #: What became of a notice, until the database has taken it: a full disk must repeat no ping.
        self._unrecorded: dict[Where, Outcome] = {}
        self._stopped = False

    @contextmanager
    def expecting(self, reply: Reply) -> Iterator[None]:
        """Whoever delivers this command's notices may use its reply."""
        self._replies[reply.interaction.id] = reply
        try:
            yield
        finally:
            del self._replies[reply.interaction.id]

    async def revive(self, channel: int) -> None:
        """Tries a refusing channel again, since someone has just used a command there."""
        for where in await self._transactions.database.read(notices.blocked_in, channel):
            await self.deliver(where, revive=True)

    async def deliver(self, where: Where, *, revive: bool = False) -> bool:
        """Sends all that is due at a table. False if something for the channel did not arrive."""
        database, complete = self._transactions.database, True
        async with self._locks.setdefault(where, asyncio.Lock()):
            if revive:
                assert where.table is not None
                await database.write(notices.unblock, where.table, self._transactions.uptime.wall())
            while True:
                if where in self._unrecorded:
                    await database.write(self._unrecorded[where])
                    del self._unrecorded[where]
                due_notice = (
                    None if self._stopped else await database.read(outbox.next_due, self._transactions, where)
                )
                if due_notice is None:
                    return complete
                try:
                    self._unrecorded[where] = await self._attempt(due_notice)
                except _Overtaken:
                    self._unrecorded[where] = partial(notices.remove, notice=due_notice.notice.id)
                except Exception as error:
                    self._unrecorded[where] = self._after_failure(due_notice, error)
                    complete = complete and due_notice.notice.kind in PERSONAL

    async def stop(self) -> None:
        """Lets what is on its way arrive and be recorded. The rest waits for the next start."""
        self._stopped = True
        for lock in list(self._locks.values()):
            async with lock:
                pass

    async def _attempt(self, due_notice: DueNotice) -> Outcome:
        notice, now = due_notice.notice, self._transactions.uptime.wall()
        if not due_notice.is_current:
            return partial(notices.remove, notice=notice.id)
        reachable, by_dm = next_reachable(due_notice.preferences, now), due_notice.preferences.notify == "dm"
        if notice.kind in PERSONAL and reachable > now:
            return partial(notices.put_off, notice=notice, due=reachable)
        if notice.kind in PERSONAL and by_dm:
            return await self._send_direct(due_notice)
        ping_later = notice.kind is Kind.HANDOVER and not notice.pinged and (by_dm or reachable > now)
        posts = await self._posts.compose(due_notice, ping=not (ping_later or notice.pinged), direct=False)
        message, old = 0, due_notice.loaded.board_message if due_notice.replaces_board else None
        for page, post in enumerate(posts):
            message = await self._place(due_notice, post, old, nonce=f"{notice.id}.{page}")
        if old is not None and old != message:
            with suppress(*DISCORD_FAILURES):
                await self._channel(due_notice).get_partial_message(old).delete()
        return partial(
            outbox.arrived, due_notice=due_notice, message=message, ping_due=reachable if ping_later else None
        )

    async def _place(self, due_notice: DueNotice, post: Post, old: int | None, nonce: str) -> int:
        """Gets a post into the channel: as a command's answer, in place of the board, or as a new message."""
        # An edit notifies nobody, and a handover is always a new message.
        may_edit = post.ping is None and due_notice.notice.kind is not Kind.HANDOVER
        reply = self._replies.get(due_notice.notice.request) if may_edit else None
        if reply and reply.can_carry(old) and (message := await reply.carry(post)):
            return message
        if due_notice.loaded.blocked:
            raise _Blocked
        channel = self._channel(due_notice)
        if reply and reply.is_tap and old is not None:
            with suppress(*DISCORD_FAILURES):
                return (await channel.get_partial_message(old).edit(**post.as_edit())).id
        return await self._send(due_notice, channel, post, nonce)

    async def _send(
        self, due_notice: DueNotice, channel: discord.abc.Messageable, post: Post, nonce: str
    ) -> int:
        calls_mover = due_notice.notice.kind in (Kind.HANDOVER, *PERSONAL)
        if (
            calls_mover
            and await self._transactions.turn_now(due_notice.loaded.where) != due_notice.notice.turn
        ):
            raise _Overtaken
        return (await channel.send(**post.as_new(), nonce=nonce)).id

    async def _send_direct(self, due_notice: DueNotice) -> Outcome:
        assert due_notice.notice.user is not None
        (post,) = await self._posts.compose(due_notice, ping=True, direct=True)
        try:
            channel = await self._client.create_dm(discord.Object(due_notice.notice.user))
            message = await self._send(due_notice, channel, post, nonce=f"{due_notice.notice.id}.dm")
        except discord.HTTPException as error:
            if not is_refusal(error):
                raise
            return partial(outbox.dm_refused, due_notice=due_notice, now=self._transactions.uptime.wall())
        return partial(outbox.arrived, due_notice=due_notice, message=message)

    def _after_failure(self, due_notice: DueNotice, error: Exception) -> Outcome:
        table, notice, now = due_notice.loaded.table, due_notice.notice, self._transactions.uptime.wall()
        if isinstance(error, _Blocked):
            return partial(outbox.channel_refused, due_notice=due_notice, now=now)
        if is_refusal(error):
            log.warning(
                "Game %d: channel %d refuses posts until its next command: %r", table.id, table.channel, error
            )
            return partial(outbox.channel_refused, due_notice=due_notice, now=now)
        if is_passing(error):
            log.warning(
                "Game %d: a %s notice failed, and will be tried again: %r", table.id, notice.kind, error
            )
        else:
            log.error("Game %d: a %s notice could not be posted.", table.id, notice.kind, exc_info=error)
            if notice.attempts + 1 >= ATTEMPTS_AT_A_FAULT:
                return partial(notices.remove, notice=notice.id)
        return partial(outbox.failed, due_notice=due_notice, now=now)

    def _channel(self, due_notice: DueNotice) -> discord.PartialMessageable:
        """By id, since an archived thread leaves the cache. Sending to it opens it again."""
        table = due_notice.loaded.table
        return self._client.get_partial_messageable(table.channel, guild_id=table.guild)
