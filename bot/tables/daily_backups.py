"""A checked copy of the database every day."""

from collections.abc import Callable

from bot.config import Settings
from bot.store.database import Database
from bot.tables.background_jobs import Jobs


class DailyBackups:
    def __init__(self, settings: Settings, database: Database, jobs: Jobs, wall: Callable[[], float]) -> None:
        self._settings, self._database, self._jobs, self._wall = settings, database, jobs, wall

    def start_if_due(self) -> None:
        """Called every minute."""
