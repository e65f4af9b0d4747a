"""Before the bot stops, each command in flight is answered, or is dropped and says so."""

import asyncio
from collections.abc import Awaitable, Callable, Mapping
from contextlib import suppress

from bot.chat.gateway.discord_errors import DISCORD_FAILURES
from bot.chat.messages.post import Post
from bot.chat.replies.reply import Reply
from bot.tables.errors import SHUTTING_DOWN
from engine.words import say

#: Counted from the start of a shutdown: until when moves are made, until when commands may end by
#: themselves, and until when the others are told. Docker's own default is to kill after 10 seconds.
MOVING_SECONDS, ENDING_SECONDS, TELLING_SECONDS = 3, 6, 8

MAY_BE_SAVED = say(
    "I am shutting down, and can't tell whether that was saved. /board will show it once I am back."
)


async def _last_word(task: asyncio.Task[object], reply: Reply) -> None:
    task.cancel()
    await asyncio.wait([task])
    if reply.is_autocomplete or not task.cancelled():
        return
    if reply.has_changed_table:
        await reply.finish(is_delivered=False)
        return
    with suppress(*DISCORD_FAILURES):
        await reply.refuse(Post(MAY_BE_SAVED if reply.is_being_stored else SHUTTING_DOWN))


async def drain(
    commands: Mapping[asyncio.Task[object], Reply],
    stop_deliveries: Callable[[], Awaitable[None]],
    drop_queued_writes: Callable[[], None],
) -> None:
    """Returns within `TELLING_SECONDS`, however slow the disk or Discord is."""
    began = asyncio.get_running_loop().time()
    if commands:
        await asyncio.wait(commands, timeout=MOVING_SECONDS)
    for reply in commands.values():
        reply.call_off()
    with suppress(TimeoutError):
        async with asyncio.timeout_at(began + ENDING_SECONDS):
            await stop_deliveries()
            if commands:
                await asyncio.wait(commands)
            return
    drop_queued_writes()
    with suppress(TimeoutError):
        async with asyncio.timeout_at(began + TELLING_SECONDS):
            await asyncio.gather(*(_last_word(*each) for each in commands.items() if not each[0].done()))
