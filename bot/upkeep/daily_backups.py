"""A checked copy of the database every day."""

import asyncio
import logging
import re
from collections.abc import Callable
from contextlib import suppress
from datetime import UTC, datetime
from pathlib import Path
from threading import Event
from typing import NamedTuple

from bot.config import Settings
from bot.errors import StorageFailed, Unusable
from bot.model import DAY
from bot.store.atomic_files import remove_drafts
from bot.store.database import Database
from bot.tables.background_jobs import Jobs
from bot.upkeep.database_snapshot import snapshot

log = logging.getLogger(__name__)

#: Waits are counted in calls, so that no step of the clock shortens them or draws them out.
MINUTES_AFTER_START, MINUTES_AFTER_FAILURE, MINUTES_AFTER_BACKUP = 30, 3 * 60, 12 * 60
_NAME, _TIME = re.compile(r"daily-([0-9]+)-([0-9-]+)\.db"), "%Y-%m-%d-%H%M"


class Backup(NamedTuple):
    #: It gives their order, which the times may not.
    number: int
    taken: float
    file: Path


def kept_in(folder: Path) -> list[Backup]:
    """The daily backups, oldest first. A file of any other name is the host's."""
    kept = []
    for file in folder.glob("*.db"):
        if name := _NAME.fullmatch(file.name):
            with suppress(ValueError):
                taken = datetime.strptime(name[2], _TIME).replace(tzinfo=UTC)
                kept.append(Backup(int(name[1]), taken.timestamp(), file))
    return sorted(kept)


def _has_games(file: Path) -> bool:
    with suppress(Unusable), snapshot(file) as database:
        return database.has_games()
    return False


class DailyBackups:
    def __init__(self, settings: Settings, database: Database, jobs: Jobs, wall: Callable[[], float]) -> None:
        self._settings, self._database, self._jobs, self._wall = settings, database, jobs, wall
        self._minutes_left, self._is_copying = MINUTES_AFTER_START, False
        #: When the latest was taken. Unknown until the folder has been looked at.
        self._latest: float | None = None

    def start_if_due(self) -> None:
        """Called every minute."""
        self._minutes_left -= 1
        if (
            self._settings.sacbe_backups
            and self._minutes_left <= 0
            and not self._is_copying
            and self._is_due()
        ):
            self._is_copying = True
            self._jobs.start(self._back_up())

    def _is_due(self) -> bool:
        # One from the future was taken by a wrong clock, and must not put off the next.
        return self._latest is None or abs(self._wall() - self._latest) >= DAY

    async def _back_up(self) -> None:
        folder, stop, wait = self._settings.backup_folder, Event(), MINUTES_AFTER_FAILURE
        try:
            kept = await asyncio.to_thread(kept_in, folder)
            self._latest, now = kept[-1].taken if kept else None, self._wall()
            if not self._is_due():
                wait = 0
                return
            await self._database.require_in_place()
            file = await asyncio.to_thread(self._copy, kept, now, stop)
            self._latest, wait = now, MINUTES_AFTER_BACKUP
            log.info("Backed up the database to %s.", file)
            await asyncio.to_thread(self._prune, kept)
        except (Unusable, StorageFailed) as cause:
            log.error(
                "No daily backup of %s was taken, and the older ones stay: %s.", self._database.path, cause
            )
        except OSError as error:
            log.error("The daily backup can't write in %s: %s.", folder, error.strerror or error)
        finally:
            # A thread outlives its cancelled task, and would hold up the exit.
            stop.set()
            self._minutes_left, self._is_copying = wait, False

    def _copy(self, kept: list[Backup], now: float, stop: Event) -> Path:
        folder, number = self._settings.backup_folder, kept[-1].number + 1 if kept else 1
        file = folder / f"daily-{number:04}-{datetime.fromtimestamp(now, UTC):{_TIME}}.db"
        remove_drafts(folder, "daily-*.db")
        with snapshot(self._database.path) as database:
            # As when the database was lost, and a start made a new one.
            if kept and not database.has_games() and _has_games(kept[-1].file):
                raise Unusable(f"it holds no games, while {kept[-1].file} does")
            database.copy_to(file, stop)
        return file

    def _prune(self, older: list[Backup]) -> None:
        for backup in older[::-1][self._settings.sacbe_backups - 1 :]:
            backup.file.unlink(missing_ok=True)
