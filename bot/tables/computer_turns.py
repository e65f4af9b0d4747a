"""The computer's turns."""

from collections.abc import Awaitable, Callable
from functools import partial

from bot.model import Where
from bot.store import tables
from bot.tables import clocks, turn_flow
from bot.tables.background_jobs import Jobs
from bot.tables.loaded_table import LoadedTable
from bot.tables.search_pool import QUEUE_LIMIT, SearchPool
from bot.tables.transactions import Transactions

#: Tables whose computers play at once, which leaves room in the queue for hints. The rest wait.
AT_ONCE = QUEUE_LIMIT // 2


def _make(loaded: LoadedTable, revision: int, entries: list[str]) -> None:
    """Makes the entries, unless the position or the seat's player changed while they were found."""
    if revision == loaded.table.revision and clocks.awaits_computer(loaded):
        turn_flow.advance(loaded, loaded.history.then(*map(loaded.game.parse, entries)), show=False)


class ComputerTurns:
    def __init__(
        self, transactions: Transactions, jobs: Jobs, deliver: Callable[[Where], Awaitable[object]]
    ) -> None:
        self.pool = SearchPool()
        self._transactions = transactions
        self._jobs = jobs
        self._deliver = deliver
        self._playing: set[Where] = set()
        #: Tables that were woken while they played, and those that failed and rest until the next sweep.
        self._woken: set[Where] = set()
        self._resting: set[Where] = set()
        # After a start, the database may hold any number of them.
        self._has_backlog = True

    def wake(self, loaded: LoadedTable) -> None:
        if clocks.awaits_computer(loaded):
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
        waiting = await self._transactions.database.read(tables.awaiting_computer, limit)
        self._has_backlog = False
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
        while clocks.awaits_computer(loaded := await self._transactions.look(where)):
            table = loaded.table
            level = table.seats[loaded.state.to_move].level
            assert level is not None
            entries = await self.pool.search(table.game, loaded.state, level, loaded.rng.getrandbits(32))
            await self._transactions.change(where, partial(_make, revision=table.revision, entries=entries))
            await self._deliver(where)
