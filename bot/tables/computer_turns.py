"""The computer's turns."""

from collections.abc import Awaitable, Callable
from functools import partial

from bot.model import Where
from bot.store import tables
from bot.tables import clocks, turn_flow
from bot.tables.background_jobs import Jobs
from bot.tables.loaded_table import Sitting
from bot.tables.search_pool import QUEUE_LIMIT, Thinker
from bot.tables.transactions import Desk

#: Tables whose computers play at once, which leaves room in the queue for hints. The rest wait.
AT_ONCE = QUEUE_LIMIT // 2


def _make(sitting: Sitting, revision: int, entries: list[str]) -> None:
    """Makes the entries, unless the position or the seat's player changed while they were found."""
    if revision == sitting.table.revision and clocks.awaits_computer(sitting):
        turn_flow.advance(sitting, sitting.history.then(*map(sitting.game.parse, entries)), show=False)


class Computers:
    def __init__(self, desk: Desk, jobs: Jobs, deliver: Callable[[Where], Awaitable[object]]) -> None:
        self.thinker = Thinker()
        self._desk = desk
        self._jobs = jobs
        self._deliver = deliver
        self._playing: set[Where] = set()
        #: Tables that were woken while they played, and those that failed and rest until the next sweep.
        self._woken: set[Where] = set()
        self._resting: set[Where] = set()
        # After a start, the database may hold any number of them.
        self._has_backlog = True

    def wake(self, sitting: Sitting) -> None:
        if clocks.awaits_computer(sitting):
            self._start(sitting.where)

    @property
    def is_behind(self) -> bool:
        return self._has_backlog or bool(self._resting)

    async def catch_up(self) -> None:
        """Starts on the tables that wait for the computer, as after a restart."""
        self._resting.clear()
        await self._refill()

    async def _refill(self) -> None:
        limit = 2 * AT_ONCE + len(self._resting) + 1
        waiting = await self._desk.database.read(tables.awaiting_computer, limit)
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
        while clocks.awaits_computer(sitting := await self._desk.look(where)):
            table = sitting.table
            level = table.seats[sitting.state.to_move].level
            assert level is not None
            entries = await self.thinker.think(table.game, sitting.state, level, sitting.rng.getrandbits(32))
            await self._desk.change(where, partial(_make, revision=table.revision, entries=entries))
            await self._deliver(where)
