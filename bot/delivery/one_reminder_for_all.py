"""A reminder speaks for all of a person's games, so those that fall due soon after it are not sent."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from weakref import WeakValueDictionary

from cachetools import LRUCache

from bot.delivery.due_notices import DueNotice
from bot.delivery.messenger import Overtaken
from bot.model import HOUR
from bot.model.notices import Reminder

_PEOPLE = 20_000


class RecentReminders:
    """It forgets at a restart, after which someone may get one reminder more."""

    def __init__(self) -> None:
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._sent: LRUCache[int, float] = LRUCache(_PEOPLE)

    @asynccontextmanager
    async def sending(self, due: DueNotice) -> AsyncIterator[None]:
        """Raises `Overtaken` for a reminder if its reader has had one within half of their interval."""
        if not isinstance(due.notice, Reminder):
            yield
            return
        user, now = due.notice.user, due.loaded.wall
        async with self._locks.setdefault(user, asyncio.Lock()):
            if user in self._sent and abs(now - self._sent[user]) < due.preferences.remind_hours * HOUR / 2:
                raise Overtaken
            yield
            self._sent[user] = now
