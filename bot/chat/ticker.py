"""A loop that ticks at its interval whatever the host's clock does."""

from collections.abc import Callable, Coroutine
from datetime import datetime, timedelta
from typing import Any, TypeAlias

import discord
from discord.ext import tasks

Tick: TypeAlias = Callable[[], Coroutine[Any, Any, None]]


class Ticker(tasks.Loop[Tick]):
    """A plain `tasks.loop` sleeps until a time of day: for hours if the clock is put back, and not at all
    until it has caught up with one that is put forward."""

    def __init__(self, tick: Tick, seconds: float) -> None:
        super().__init__(tick, seconds, 0, 0, discord.utils.MISSING, None, False, None)
        self._interval = timedelta(seconds=seconds)

    def _try_sleep_until(self, dt: datetime) -> Any:
        return super()._try_sleep_until(discord.utils.utcnow() + self._interval)
