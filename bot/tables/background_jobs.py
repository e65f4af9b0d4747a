"""Work that no command waits for. One table's failure is logged, and stops no other."""

import asyncio
import logging
from collections.abc import Awaitable, Coroutine

from bot.errors import StorageFailed
from bot.model import Where
from bot.store import tables
from bot.store.database import Database
from bot.tables.errors import Damaged

log = logging.getLogger(__name__)


class Jobs:
    def __init__(self, database: Database) -> None:
        self._database = database
        self._tasks: set[asyncio.Task[bool]] = set()
        self._stopped = False

    def start(
        self, work: Coroutine[object, object, object], where: Where | None = None
    ) -> asyncio.Task[bool]:
        """A task that tells whether the work succeeded. After `stop`, it does none."""
        task = asyncio.create_task(asyncio.sleep(0, False) if self._stopped else self.guard(work, where))
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)
        task.add_done_callback(lambda _: work.close())
        return task

    async def guard(self, work: Awaitable[object], where: Where | None = None) -> bool:
        """Awaits the work, and tells whether it succeeded: it raised nothing, and did not return False."""
        try:
            return await work is not False
        except Damaged as damage:
            log.error(
                "%s It is left alone until someone uses it; `sacbe doctor` lists all such games.", damage
            )
            await self.guard(self._database.write(tables.set_aside, damage.table))
        except StorageFailed as failure:
            log.warning("The database is unavailable (%s); background work will be tried again.", failure)
        except Exception:
            log.exception("Background work failed%s.", f" for game {where.table}" if where else "")
        return False

    async def stop(self) -> None:
        self._stopped = True
        for task in self._tasks:
            task.cancel()
        await asyncio.gather(*self._tasks, return_exceptions=True)
