"""The advice that a person waits for: a hint, and the verdict on a new try at a costly turn."""

from collections.abc import Awaitable, Sequence
from functools import partial
from typing import TypeVar

from bot.computer.search_pool import SearchPool
from bot.computer.worker import TookTooLong
from bot.tables.errors import Busy, Refused
from bot.tables.loaded_table import Caller, LoadedTable
from bot.tables.lobby import copies_of_running_games
from bot.tables.service import TableService
from bot.tables.turns import hints
from engine.coach.advice import Advice
from engine.coach.review import Turn
from engine.coach.tries import Judgement, as_tried
from engine.words import say

T = TypeVar("T")

TOOK_TOO_LONG = say("I thought about that for too long, and gave up. Nothing was changed.")
STILL_JUDGING = say("I am still judging your last try. Please try again in a moment.")


async def in_time(thinking: Awaitable[T]) -> T:
    try:
        return await thinking
    except TookTooLong:
        raise Refused(TOOK_TOO_LONG) from None


class Hints:
    def __init__(self, tables: TableService, searches: SearchPool) -> None:
        self._tables, self._searches = tables, searches

    async def find(self, loaded: LoadedTable, caller: Caller) -> Advice:
        """Finds a good rest of the turn, and keeps it for the caller to play."""
        hints.require_hint(loaded, caller)
        if self._searches.is_full:
            raise Busy
        revision = loaded.table.revision
        advice = await in_time(self._searches.advise(loaded.table.game, loaded.state, revision))
        await self._tables.change(
            loaded.where,
            partial(hints.keep_hint, caller=caller, revision=revision, entries=advice.entries),
        )
        return advice

    async def judge_try(
        self, loaded: LoadedTable, user: int, turn: Turn, entries: Sequence[str]
    ) -> Judgement:
        """Judges a new try at a costly turn of this table's review. Its `entries` go from `turn.start` to an
        `end`, and raise a `Refusal` if they are not one legal turn. A person has one try judged at a time."""
        copies_of_running_games.require_no_copy(loaded)
        as_tried(loaded.history, turn, entries)
        if self._searches.is_judging(user):
            raise Refused(STILL_JUDGING)
        if self._searches.is_full:
            raise Busy
        return await in_time(self._searches.judge(loaded.history, turn, entries, user))
