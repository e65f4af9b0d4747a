"""The minute hand: rings the alarms that are due and retries what has not arrived."""

import asyncio
import math
from collections.abc import Awaitable, Callable
from sqlite3 import Connection

from bot.model import Where
from bot.store import notices, tables
from bot.tables import clocks
from bot.tables.background_jobs import Jobs
from bot.tables.computer_turns import ComputerTurns
from bot.tables.transactions import Transactions

TICK_SECONDS = 60
BATCH = 500
AT_ONCE = 8


class Sweeper:
    def __init__(
        self,
        transactions: Transactions,
        deliver: Callable[[Where], Awaitable[object]],
        computers: ComputerTurns,
        jobs: Jobs,
    ) -> None:
        self._transactions = transactions
        self._deliver = deliver
        self._computers = computers
        self._jobs = jobs
        #: When something is next due, as of so many writes. Until either changes, a tick reads nothing.
        self._next_due, self._writes = 0.0, -1
        self._is_sweeping = False

    async def tick(self) -> None:
        database, uptime = self._transactions.database, self._transactions.uptime
        uptime.beat()
        if uptime.needs_saving:
            await self._jobs.guard(database.write(uptime.save))
        if self._computers.is_behind:
            await self._jobs.guard(self._computers.catch_up())
        if not self._is_sweeping and (database.writes != self._writes or uptime.wall() >= self._next_due):
            # In the background: a long sweep that held up the beats would count as downtime.
            self._is_sweeping = True
            self._jobs.start(self._sweep_once())

    async def _sweep_once(self) -> None:
        try:
            await self.sweep()
        finally:
            self._is_sweeping = False

    async def sweep(self) -> None:
        database, uptime = self._transactions.database, self._transactions.uptime
        self._writes, self._next_due = database.writes, await database.read(self._soonest)
        if uptime.wall() >= self._next_due:
            await self._each(lambda db: tables.alarmed(db, uptime.now(), BATCH), self._ring)
            await self._each(lambda db: notices.tables_due(db, uptime.wall(), BATCH), self._deliver)

    def _soonest(self, db: Connection) -> float:
        alarm, due = tables.next_alarm(db), notices.next_due(db)
        return min(
            math.inf if alarm is None else self._transactions.uptime.to_wall(alarm),
            math.inf if due is None else due,
        )

    async def _each(
        self, find: Callable[[Connection], list[Where]], work: Callable[[Where], Awaitable[object]]
    ) -> None:
        """Works on each table that `find` finds, once."""
        done: set[Where] = set()

        async def drain(queue: list[Where]) -> None:
            while queue:
                where = queue.pop()
                await self._jobs.guard(work(where), where)

        while queue := [
            where for where in reversed(await self._transactions.database.read(find)) if where not in done
        ]:
            done.update(queue)
            await asyncio.gather(*(drain(queue) for _ in range(AT_ONCE)))

    async def _ring(self, where: Where) -> None:
        await self._transactions.change(where, clocks.ring)
