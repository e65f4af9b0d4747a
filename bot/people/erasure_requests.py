"""Erasures that the host has asked for.

Only one process may change the database, so a request is a file beside it. Whichever process holds the
database carries it out, and then deletes the file.
"""

import glob
import logging
from pathlib import Path

from bot.people import stored_about
from bot.people.erasure import Erasure
from bot.store.database import Database
from bot.tables.background_jobs import Jobs
from bot.tables.loaded_table import Caller

log = logging.getLogger(__name__)


class ErasureRequests:
    def __init__(self, database: Database, jobs: Jobs, erasure: Erasure) -> None:
        self._database, self._jobs, self._erasure = database, jobs, erasure
        self._prefix = f"{database.path.resolve()}.erase-"
        self._under_way: set[int] = set()

    def file_for(self, user: int) -> Path:
        return Path(f"{self._prefix}{user}")

    def start_if_due(self) -> None:
        """Called every minute."""
        for file in glob.glob(f"{glob.escape(self._prefix)}[1-9]*"):
            ending = file.removeprefix(self._prefix)
            if ending.isdecimal() and (user := int(ending)) not in self._under_way:
                self._under_way.add(user)
                self._jobs.start(self.carry_out(user))

    async def carry_out(self, user: int) -> None:
        try:
            name = await self._database.read(stored_about.latest_name, user)
            await self._erasure.erase(Caller(user, name))
            self.file_for(user).unlink(missing_ok=True)
            log.info("Erased a person, as the host asked.")
        finally:
            self._under_way.discard(user)
