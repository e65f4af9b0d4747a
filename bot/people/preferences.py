"""Saving what a person, or a server's manager, has chosen."""

from collections.abc import Iterable, Mapping
from contextlib import suppress
from sqlite3 import Connection

from bot.model import Announcing, Preferences
from bot.store import notices, people, servers, tables
from bot.store.database import Database
from bot.tables.deadlines.time_without_downtime import TableTime
from bot.tables.errors import Damaged
from bot.tables.lobby import table_options
from bot.tables.service import TableService


class PreferenceService:
    def __init__(self, database: Database, time: TableTime, tables: TableService) -> None:
        self._database, self._time, self._tables = database, time, tables

    async def save(self, user: int, changes: dict[str, object]) -> Preferences:
        """Also moves the pings and reminders that were timed by the old preferences."""

        def save(db: Connection) -> Preferences:
            notices.reconsider(db, user, self._time.wall())
            return people.change_preferences(db, user, changes)

        saved = await self._database.write(save)
        if changes.keys() & {"remind_hours", "quiet", "timezone"}:
            for where in await self._database.read(tables.waiting_for, user):
                with suppress(Damaged):
                    # Saving a table works out its next alarm anew.
                    await self._tables.change(where, lambda loaded: None)
        return saved

    async def save_for_server(self, guild: int, games: Iterable[str], choices: Mapping[str, object]) -> None:
        """`choices` are fields of `Announcing`, and defaults for those games' new tables."""

        def save(db: Connection) -> None:
            where = {name: value for name, value in choices.items() if name in Announcing.model_fields}
            servers.save_announcing(db, guild, servers.announcing(db, guild).model_copy(update=where))
            for game in games:
                old = servers.defaults(db, guild, game)
                servers.save_defaults(db, guild, game, table_options.changed(game, old, choices))

        await self._database.write(save)
