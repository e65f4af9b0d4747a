"""Work that no command waits for. One table's failure is logged, and stops no other."""

import asyncio
import logging
from collections.abc import Awaitable, Coroutine

from bot.model import Where
from bot.store import tables
from bot.store.database import Database, StorageFailed
from bot.tables.errors import Damaged

log = logging.getLogger(__name__)


class Jobs:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._tasks: set[asyncio.Task[bool]] = set()
        self._stopped = False

    def start(self, work: Coroutine[object, object, object]) -> None:
        if self._stopped:
            work.close()
            return
        task = asyncio.create_task(self.guard(work))
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        task.add_done_callback(lambda _: work.close())

    async def guard(self, work: Awaitable[object], where: Where | None = None) -> bool:
        """Awaits the work, and tells whether it succeeded."""
        try:
            await work
        except Damaged as damage:
            log.error(
                "%s It is left alone until someone uses it; `sacbe doctor` lists all such games.", damage
            )
            await self.guard(self._database.write(tables.set_aside, damage.table))
        except StorageFailed as failure:
            log.warning("The database is unavailable (%s); background work will be tried again.", failure)
        except Exception:
            log.exception("Background work failed%s.", f" for game {where.table}" if where else "")
        else:
            return True
        return False

    async def stop(self) -> None:
        """All that is cut short here is in the database, and goes on after the next start."""
        self._stopped = True
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
