"""Which commands are let in: none twice, none past the limits, and none while shutting down."""

import asyncio
import logging
import math
from collections import Counter, OrderedDict
from functools import partial
from time import perf_counter

import discord

from bot.chat.gateway.discord_errors import DISCORD_FAILURES
from bot.chat.replies.reply import is_kept_waiting, is_still_awaited
from bot.tables.errors import Busy, Repeated
from bot.tables.request import Request

log = logging.getLogger(__name__)

#: Commands being answered at once. A person playing in earnest has one or two.
FOR_ONE_USER, FOR_ALL = 8, 400
#: Discord waits so long for the first answer.
ANSWER_SECONDS = 3
#: A command that is not stored by then is acknowledged first, privately, and gets extra time.
JUDGING_SECONDS, EXTRA_SECONDS = 2.0, 30
#: A command that is older when it arrives, as after a reconnection, is acknowledged before it is judged.
LATE_SECONDS = 1.0
#: The database knows only the commands that were applied. A refused one must not get a second try either.
REMEMBERED = 4096


def is_late(age: float) -> bool:
    return age > LATE_SECONDS


def request_of(interaction: discord.Interaction) -> Request:
    """A command that has acknowledged itself, as before slow work, need not hurry any more."""
    deadline = interaction.extras["deadline"]
    if interaction.response.is_done():
        return Request(interaction.id, deadline + EXTRA_SECONDS if is_kept_waiting(interaction) else math.inf)
    if interaction.type is discord.InteractionType.autocomplete:
        return Request(interaction.id, deadline)
    return Request(interaction.id, deadline, partial(_ask_for_time, interaction))


async def _ask_for_time(interaction: discord.Interaction) -> float:
    try:
        async with asyncio.timeout(ANSWER_SECONDS):
            return EXTRA_SECONDS if await is_still_awaited(interaction) else 0
    except DISCORD_FAILURES as error:
        log.warning("A command that waits in a queue could not be acknowledged: %r", error)
        return 0


class Admission:
    def __init__(self) -> None:
        self._tasks: dict[int, asyncio.Task[object]] = {}
        self._load: Counter[tuple[int, bool]] = Counter()
        self._recent: OrderedDict[int, None] = OrderedDict()
        self._closed = False

    def admit(self, interaction: discord.Interaction, age: float) -> asyncio.Task[object]:
        """Counts the running task as answering `interaction`, until it ends. Raises `Busy` or `Repeated`."""
        # Fast typing makes many autocompletions, which must not crowd out the command that follows.
        user = (interaction.user.id, interaction.type is discord.InteractionType.autocomplete)
        if interaction.id in self._tasks or interaction.id in self._recent:
            raise Repeated
        self._recent[interaction.id] = None
        if len(self._recent) > REMEMBERED:
            self._recent.popitem(last=False)
        if self._closed or len(self._tasks) >= FOR_ALL or self._load[user] >= FOR_ONE_USER:
            raise Busy
        task = asyncio.current_task()
        assert task is not None
        interaction.extras["deadline"] = perf_counter() + JUDGING_SECONDS - age
        self._tasks[interaction.id] = task
        self._load[user] += 1

        def release(_: object) -> None:
            del self._tasks[interaction.id]
            self._load[user] -= 1
            if not self._load[user]:
                del self._load[user]

        task.add_done_callback(release)
        return task

    async def close(self) -> None:
        """Lets no more in, and waits for those inside."""
        self._closed = True
        if self._tasks:
            await asyncio.wait(self._tasks.values())
