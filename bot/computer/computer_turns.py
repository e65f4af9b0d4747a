"""The computer's turns."""

from functools import partial

from bot.computer.search_pool import QUEUE_LIMIT, SearchPool
from bot.model import PlayedBy, Where
from bot.store import tables
from bot.store.database import Database
from bot.tables.background_jobs import Jobs
from bot.tables.deadlines import due_times
from bot.tables.loaded_table import LoadedTable
from bot.tables.service import TableService
from bot.tables.turns import turn_flow
from engine.search.levels import for_stand_in

#: Tables whose computers play at once, which leaves room in the queue for hints. The rest wait.
AT_ONCE = QUEUE_LIMIT // 2


def _make(loaded: LoadedTable, revision: int, entries: list[str]) -> None:
    """Makes the entries, unless the position or the seat's player changed while they were found."""
    if revision == loaded.table.revision and due_times.awaits_computer(loaded):
        played_by = (
            PlayedBy.COMPUTER if loaded.table.seats[loaded.to_move].user is None else PlayedBy.STAND_IN
        )
        turn_flow.advance(
            loaded, loaded.history.played(*map(loaded.game.parse, entries)), played_by, show=False
        )


class ComputerTurns:
    def __init__(self, database: Database, jobs: Jobs, tables: TableService, searches: SearchPool) -> None:
        self._database, self._jobs, self._tables, self._searches = database, jobs, tables, searches
        self._playing: set[Where] = set()
        #: Tables that were woken while they played, and those that failed and rest until the next sweep.
        self._woken: set[Where] = set()
        self._resting: set[Where] = set()
        # After a start, the database may hold any number of them.
        self._has_backlog = True

    def wake(self, loaded: LoadedTable) -> None:
        if due_times.awaits_computer(loaded):
            self._start(loaded.where)

    @property
    def is_behind(self) -> bool:
        return self._has_backlog or bool(self._resting)

    async def catch_up(self) -> None:
        """Starts on the tables that wait for the computer, as after a restart."""
        self._resting.clear()
        await self._refill()

    async def _refill(self) -> None:
        limit = 2 * AT_ONCE + len(self._resting) + 1
        # Before the read, since a table that is woken during it may find no place either.
        self._has_backlog = False
        try:
            waiting = await self._database.read(tables.awaiting_computer, limit)
        except Exception:
            self._has_backlog = True
            raise
        for where in waiting:
            if where not in self._resting and where not in self._playing:
                self._start(where)

    def _start(self, where: Where) -> None:
        if where in self._playing:
            self._woken.add(where)
        elif len(self._playing) >= AT_ONCE:
            self._has_backlog = True
        else:
            self._playing.add(where)
            self._jobs.start(self._run(where))

    async def _run(self, where: Where) -> None:
        if not await self._jobs.guard(self._play(where), where):
            self._resting.add(where)
        self._playing.remove(where)
        if where in self._woken:
            self._woken.remove(where)
            self._start(where)
        if self._has_backlog:
            await self._refill()

    async def _play(self, where: Where) -> None:
        while due_times.awaits_computer(loaded := await self._tables.look(where)):
            table = loaded.table
            seat = table.seats[loaded.to_move]
            assert seat.level is not None
            level = seat.level if seat.computer else for_stand_in(seat.level)
            entries = await self._searches.search(table.game, loaded.state, level, loaded.rng.getrandbits(32))
            change = await self._tables.change(
                where, partial(_make, revision=table.revision, entries=entries)
            )
            await change.delivery
