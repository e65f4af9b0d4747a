"""What makes a command apply at most once, and only while its player still waits for an answer."""

import math
from collections.abc import Awaitable, Callable
from dataclasses import dataclass
from time import perf_counter
from typing import TypeVar

from bot.tables.errors import Busy

T = TypeVar("T")

#: Enough for the most commands that are let in at once, each of a game that must be replayed.
EXTRA_SECONDS = 30


@dataclass
class Request:
    id: int | None = None
    #: By `time.perf_counter`.
    deadline: float = math.inf
    #: Asks the player to wait past the deadline, and tells whether they will.
    ask_to_wait: Callable[[], Awaitable[bool]] | None = None

    def require_time(self) -> None:
        if perf_counter() > self.deadline:
            raise Busy

    async def in_time(self, job: Callable[[], Awaitable[T]]) -> T:
        """`job` begins with `require_time`. If its turn comes too late, the request gets more time, once."""
        try:
            return await job()
        except Busy:
            ask, self.ask_to_wait = self.ask_to_wait, None
            if ask is None or not await ask():
                raise
        self.deadline = perf_counter() + EXTRA_SECONDS
        return await job()


UNHURRIED = Request()
