"""The computer's turns."""

from functools import partial
from itertools import islice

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
    """Tables take turns in the order in which they came to wait for the computer."""

    def __init__(self, database: Database, jobs: Jobs, tables: TableService, searches: SearchPool) -> None:
        self._database, self._jobs, self._tables, self._searches = database, jobs, tables, searches
        self._playing: set[Where] = set()
        #: The keys are the queue. A table that is woken while it plays is in both.
        self._waiting: dict[Where, None] = {}
        #: Whether the database may hold tables that the queue lacks, as after a start or a failure.
        self.is_behind = True

    def wake(self, loaded: LoadedTable) -> None:
        if due_times.awaits_computer(loaded):
            self._waiting[loaded.where] = None
            self._start_next()

    async def catch_up(self) -> None:
        """Queues all the tables that wait for the computer."""
        # This is cleared before the read, so that a turn which fails during the read is not forgotten.
        self.is_behind = False
        try:
            self._waiting |= dict.fromkeys(await self._database.read(tables.awaiting_computer))
        except Exception:
            self.is_behind = True
            raise
        self._start_next()

    def _start_next(self) -> None:
        ready = (where for where in self._waiting if where not in self._playing)
        for where in list(islice(ready, AT_ONCE - len(self._playing))):
            del self._waiting[where]
            self._playing.add(where)
            self._jobs.start(self._run(where))

    async def _run(self, where: Where) -> None:
        if not await self._jobs.guard(self._play_one_turn(where), where):
            self.is_behind = True
        self._playing.remove(where)
        self._start_next()

    async def _play_one_turn(self, where: Where) -> None:
        """A turn takes several searches if it draws. The table's next turn waits behind the other tables."""
        turn = None
        while due_times.awaits_computer(loaded := await self._tables.look(where)):
            table = loaded.table
            if turn not in (None, table.turn):
                self._waiting[where] = None
                return
            turn = table.turn
            seat = table.seats[loaded.to_move]
            assert seat.level is not None
            level = seat.level if seat.computer else for_stand_in(seat.level)
            entries = await self._searches.search(table.game, loaded.state, level, loaded.rng.getrandbits(32))
            change = await self._tables.change(
                where, partial(_make, revision=table.revision, entries=entries)
            )
            await change.delivery
