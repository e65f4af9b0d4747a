"""Which commands are let in: none twice, none past the limits, and none while shutting down."""

import asyncio
from collections import Counter, OrderedDict

import discord

from bot.chat.replies.reply import Reply, reply_to
from bot.tables.errors import Busy, Repeated, ShuttingDown

#: Commands being answered at once. A person playing in earnest has one or two.
FOR_ONE_USER, FOR_ALL = 8, 400
#: A command that is older when it arrives, as after a reconnection, is acknowledged before it is judged.
LATE_SECONDS = 1.0
#: The database knows only the commands that were applied. A refused one must not get a second try either.
REMEMBERED = 4096


def is_late(age: float) -> bool:
    return age > LATE_SECONDS


class Admission:
    def __init__(self) -> None:
        self._tasks: dict[int, tuple[asyncio.Task[object], Reply]] = {}
        self._load: Counter[tuple[int, bool]] = Counter()
        self._recent: OrderedDict[int, None] = OrderedDict()
        self._closed = False

    def admit(self, interaction: discord.Interaction) -> asyncio.Task[object]:
        """Counts the running task as answering `interaction`. Raises `Refused` or `Repeated`."""
        # Fast typing makes many autocompletions, which must not crowd out the command that follows.
        user = (interaction.user.id, interaction.type is discord.InteractionType.autocomplete)
        if interaction.id in self._tasks or interaction.id in self._recent:
            raise Repeated
        self._recent[interaction.id] = None
        if len(self._recent) > REMEMBERED:
            self._recent.popitem(last=False)
        if self._closed:
            raise ShuttingDown
        if len(self._tasks) >= FOR_ALL or self._load[user] >= FOR_ONE_USER:
            raise Busy
        task = asyncio.current_task()
        assert task is not None
        self._tasks[interaction.id] = task, reply_to(interaction)
        self._load[user] += 1

        def release(_: object) -> None:
            del self._tasks[interaction.id]
            self._load[user] -= 1
            if not self._load[user]:
                del self._load[user]

        task.add_done_callback(release)
        return task

    def close(self) -> dict[asyncio.Task[object], Reply]:
        """Lets no more in, and returns those inside."""
        self._closed = True
        return dict(self._tasks.values())
