"""Gets a notice into Discord: as a command's answer, in place of the board, as a new message or by DM."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING

import discord

from bot.chat.discord_failures import DISCORD_FAILURES, is_passing, is_refusal
from bot.chat.notice_posts import NoticePosts
from bot.chat.post import Post
from bot.chat.reply import Reply
from bot.notices import BoardChanged, Handover, Personal
from bot.tables.due_notices import DueNotice
from bot.tables.messenger import Overtaken, TryLater, Unreachable

if TYPE_CHECKING:
    from bot.chat.client import Sacbe

#: So many later messages push a board off a phone's screen.
BURIED_UNDER = 4


@contextmanager
def _told_apart() -> Iterator[None]:
    """Turns Discord's failures into those that the outbox knows."""
    try:
        yield
    except DISCORD_FAILURES as error:
        if is_refusal(error):
            raise Unreachable from error
        if is_passing(error):
            raise TryLater from error
        raise


class Courier:
    """The tables' `Messenger`."""

    def __init__(self, client: "Sacbe") -> None:
        self._client = client
        self._posts = NoticePosts(client)
        self._replies: dict[int | None, Reply] = {}

    @contextmanager
    def expecting(self, reply: Reply) -> Iterator[None]:
        """Whoever delivers this command's notices may use its reply."""
        self._replies[reply.interaction.id] = reply
        try:
            yield
        finally:
            del self._replies[reply.interaction.id]

    async def post(self, due: DueNotice, *, ping: bool) -> int:
        posts = await self._posts.compose(due, ping=ping, direct=False)
        message, old = 0, due.loaded.board_message if due.replaces_board else None
        with _told_apart():
            for page, post in enumerate(posts):
                message = await self._place(due, post, old, nonce=f"{due.id}.{page}")
        if old is not None and old != message:
            with suppress(*DISCORD_FAILURES):
                await self._channel(due).get_partial_message(old).delete()
        return message

    async def send_direct(self, due: DueNotice) -> int:
        assert isinstance(due.notice, Personal)
        (post,) = await self._posts.compose(due, ping=True, direct=True)
        with _told_apart():
            channel = await self._client.create_dm(discord.Object(due.notice.user))
            return await self._send(due, channel, post, nonce=f"{due.id}.dm")

    async def _place(self, due: DueNotice, post: Post, old: int | None, nonce: str) -> int:
        # An edit notifies nobody, and a handover is always a new message.
        may_edit = post.ping is None and not isinstance(due.notice, Handover)
        reply = self._replies.get(due.request) if may_edit else None
        # The answer to a slash command is at the bottom. Otherwise a board that is in sight changes in place.
        is_in_place = (reply.is_tap or not reply.is_public) if reply else isinstance(due.notice, BoardChanged)
        if old is None or not (may_edit and is_in_place) or await self._is_buried(due, old):
            old = None
        if reply and reply.can_carry(old) and (message := await reply.carry(post)):
            return message
        if due.loaded.blocked:
            raise Unreachable
        channel = self._channel(due)
        if old is not None:
            with suppress(*DISCORD_FAILURES):
                return (await channel.get_partial_message(old).edit(**post.as_edit())).id
        return await self._send(due, channel, post, nonce)

    async def _is_buried(self, due: DueNotice, board: int) -> bool:
        """The bot hears of no messages, so it has to ask. It gets them without their text."""
        if not due.loaded.blocked:
            with suppress(*DISCORD_FAILURES):
                later = self._channel(due).history(after=discord.Object(board), limit=BURIED_UNDER)
                return len([message async for message in later]) == BURIED_UNDER
        return False

    async def _send(self, due: DueNotice, channel: discord.abc.Messageable, post: Post, nonce: str) -> int:
        notice, tables = due.notice, self._client.tables
        if isinstance(notice, Handover | Personal) and await tables.turn_now(due.loaded.where) != notice.turn:
            raise Overtaken
        return (await channel.send(**post.as_new(), nonce=nonce)).id

    def _channel(self, due: DueNotice) -> discord.PartialMessageable:
        """By id, since an archived thread leaves the cache. Sending to it opens it again."""
        table = due.loaded.table
        return self._client.get_partial_messageable(table.channel, guild_id=table.guild)
