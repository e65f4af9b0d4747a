"""Stores the end of an absence, in the transaction of the move that ended it."""

from sqlite3 import Connection

from bot.store import leagues, notices, people, tables
from bot.tables.loaded_table import LoadedTable


def store(db: Connection, loaded: LoadedTable) -> None:
    """The person's pings no longer wait, and the next sweep starts their clocks in all their other games."""
    if (user := loaded.back_from_holiday) is None:
        return
    ended = people.preferences(db, user).holidays.ended(loaded.wall)
    people.change_preferences(db, user, {"away_until": None, "away_day": None, "holidays": ended})
    notices.reconsider(db, user, loaded.wall)
    leagues.reconsider(db, user)
    tables.sound_alarms(db, [row.id for row in tables.running_for(db, user)], loaded.now)
