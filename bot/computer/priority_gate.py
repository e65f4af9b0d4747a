"""A semaphore whose waiters let a limited number of later ones go first, so that none waits for ever."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from itertools import count


class PriorityGate:
    def __init__(self, places: int) -> None:
        self._places, self._arrivals = places, count()
        #: Everyone's rank, in the order of arrival. The event is set for those who are inside.
        self._present: dict[asyncio.Event, int] = {}

    def __len__(self) -> int:
        """Counts those inside and those who wait."""
        return len(self._present)

    @asynccontextmanager
    async def entered(self, patience: int) -> AsyncIterator[None]:
        """Waits as if it had come `patience` arrivals later. Equally patient waiters go in as they came."""
        self._present[ticket := asyncio.Event()] = next(self._arrivals) + patience
        try:
            self._admit()
            await ticket.wait()
            yield
        finally:
            del self._present[ticket]
            self._admit()

    def _admit(self) -> None:
        waiting = [ticket for ticket in self._present if not ticket.is_set()]
        if waiting and len(self._present) - len(waiting) < self._places:
            min(waiting, key=self._present.__getitem__).set()
