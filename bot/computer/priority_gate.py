"""A semaphore whose waiters go in by priority, and equals as they came."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager


class PriorityGate:
    def __init__(self, places: int) -> None:
        self._places = places
        #: Everyone's priority, in the order of arrival. The event is set for those who are inside.
        self._present: dict[asyncio.Event, int] = {}

    def __len__(self) -> int:
        """Those inside and those who wait."""
        return len(self._present)

    @asynccontextmanager
    async def entered(self, priority: int) -> AsyncIterator[None]:
        """The lowest number goes first."""
        self._present[ticket := asyncio.Event()] = priority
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
