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
from bot.chat.notice_posts import Announcer
from bot.chat.post import Post
from bot.chat.reply import Reply
from bot.model import PERSONAL, Kind, Where
from bot.store import notices
from bot.tables import outbox
from bot.tables.outbox import Errand
from bot.tables.settings_input import next_reachable
from bot.tables.transactions import Desk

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
    def __init__(self, client: discord.Client, desk: Desk, announcer: Announcer) -> None:
        self._client = client
        self._desk = desk
        self._announcer = announcer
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
        for where in await self._desk.database.read(notices.blocked_in, channel):
            await self.deliver(where, revive=True)

    async def deliver(self, where: Where, *, revive: bool = False) -> bool:
        """Sends all that is due at a table. False if something for the channel did not arrive."""
        database, complete = self._desk.database, True
        async with self._locks.setdefault(where, asyncio.Lock()):
            if revive:
                assert where.table is not None
                await database.write(notices.unblock, where.table, self._desk.uptime.wall())
            while True:
                if where in self._unrecorded:
                    await database.write(self._unrecorded[where])
                    del self._unrecorded[where]
                errand = None if self._stopped else await database.read(outbox.next_errand, self._desk, where)
                if errand is None:
                    return complete
                try:
                    self._unrecorded[where] = await self._attempt(errand)
                except _Overtaken:
                    self._unrecorded[where] = partial(notices.remove, notice=errand.notice.id)
                except Exception as error:
                    self._unrecorded[where] = self._after_failure(errand, error)
                    complete = complete and errand.notice.kind in PERSONAL

    async def stop(self) -> None:
        """Lets what is on its way arrive and be recorded. The rest waits for the next start."""
        self._stopped = True
        for lock in list(self._locks.values()):
            async with lock:
                pass

    async def _attempt(self, errand: Errand) -> Outcome:
        notice, now = errand.notice, self._desk.uptime.wall()
        if not errand.is_current:
            return partial(notices.remove, notice=notice.id)
        reachable, by_dm = next_reachable(errand.preferences, now), errand.preferences.notify == "dm"
        if notice.kind in PERSONAL and reachable > now:
            return partial(notices.put_off, notice=notice, due=reachable)
        if notice.kind in PERSONAL and by_dm:
            return await self._send_direct(errand)
        ping_later = notice.kind is Kind.HANDOVER and not notice.pinged and (by_dm or reachable > now)
        posts = await self._announcer.compose(errand, ping=not (ping_later or notice.pinged), direct=False)
        message, old = 0, errand.sitting.board_message if errand.replaces_board else None
        for page, post in enumerate(posts):
            message = await self._place(errand, post, old, nonce=f"{notice.id}.{page}")
        if old is not None and old != message:
            with suppress(*DISCORD_FAILURES):
                await self._channel(errand).get_partial_message(old).delete()
        return partial(
            outbox.arrived, errand=errand, message=message, ping_due=reachable if ping_later else None
        )

    async def _place(self, errand: Errand, post: Post, old: int | None, nonce: str) -> int:
        """Gets a post into the channel: as a command's answer, in place of the board, or as a new message."""
        # An edit notifies nobody, and a handover is always a new message.
        may_edit = post.ping is None and errand.notice.kind is not Kind.HANDOVER
        reply = self._replies.get(errand.notice.request) if may_edit else None
        if reply and reply.can_carry(old) and (message := await reply.carry(post)):
            return message
        if errand.sitting.blocked:
            raise _Blocked
        channel = self._channel(errand)
        if reply and reply.is_tap and old is not None:
            with suppress(*DISCORD_FAILURES):
                return (await channel.get_partial_message(old).edit(**post.as_edit())).id
        return await self._send(errand, channel, post, nonce)

    async def _send(self, errand: Errand, channel: discord.abc.Messageable, post: Post, nonce: str) -> int:
        calls_mover = errand.notice.kind in (Kind.HANDOVER, *PERSONAL)
        if calls_mover and await self._desk.turn_now(errand.sitting.where) != errand.notice.turn:
            raise _Overtaken
        return (await channel.send(**post.as_new(), nonce=nonce)).id

    async def _send_direct(self, errand: Errand) -> Outcome:
        assert errand.notice.user is not None
        (post,) = await self._announcer.compose(errand, ping=True, direct=True)
        try:
            channel = await self._client.create_dm(discord.Object(errand.notice.user))
            message = await self._send(errand, channel, post, nonce=f"{errand.notice.id}.dm")
        except discord.HTTPException as error:
            if not is_refusal(error):
                raise
            return partial(outbox.dm_refused, errand=errand, now=self._desk.uptime.wall())
        return partial(outbox.arrived, errand=errand, message=message)

    def _after_failure(self, errand: Errand, error: Exception) -> Outcome:
        table, notice, now = errand.sitting.table, errand.notice, self._desk.uptime.wall()
        if isinstance(error, _Blocked):
            return partial(outbox.channel_refused, errand=errand, now=now)
        if is_refusal(error):
            log.warning(
                "Game %d: channel %d refuses posts until its next command: %r", table.id, table.channel, error
            )
            return partial(outbox.channel_refused, errand=errand, now=now)
        if is_passing(error):
            log.warning(
                "Game %d: a %s notice failed, and will be tried again: %r", table.id, notice.kind, error
            )
        else:
            log.error("Game %d: a %s notice could not be posted.", table.id, notice.kind, exc_info=error)
            if notice.attempts + 1 >= ATTEMPTS_AT_A_FAULT:
                return partial(notices.remove, notice=notice.id)
        return partial(outbox.failed, errand=errand, now=now)

    def _channel(self, errand: Errand) -> discord.PartialMessageable:
        """By id, since an archived thread leaves the cache. Sending to it opens it again."""
        table = errand.sitting.table
        return self._client.get_partial_messageable(table.channel, guild_id=table.guild)
