"""Finding a hint for the player to move."""

from functools import partial

from bot.computer.search_pool import SearchPool
from bot.tables.errors import Busy
from bot.tables.loaded_table import Caller, LoadedTable
from bot.tables.service import TableService
from bot.tables.turns import hints
from engine.coach.advice import Advice


class Hints:
    def __init__(self, tables: TableService, searches: SearchPool) -> None:
        self._tables, self._searches = tables, searches

    async def find(self, loaded: LoadedTable, caller: Caller) -> Advice:
        """Finds a good rest of the turn, and keeps it for the caller to play."""
        hints.require_hint(loaded, caller)
        if self._searches.is_full:
            raise Busy
        revision = loaded.table.revision
        advice = await self._searches.advise(loaded.table.game, loaded.state, revision)
        await self._tables.change(
            loaded.where,
            partial(hints.keep_hint, caller=caller, revision=revision, entries=advice.entries),
        )
        return advice
