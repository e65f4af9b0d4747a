"""Each person's settings and results."""

from collections.abc import Iterable
from sqlite3 import Connection

from bot.model import Preferences, Standing

_STANDING = ", ".join(Standing._fields)


def preferences(db: Connection, user: int) -> Preferences:
    row = db.execute("SELECT body FROM preferences WHERE user = ?", (user,)).fetchone()
    return Preferences.model_validate_json(row[0]) if row else Preferences()


def change_preferences(db: Connection, user: int, changes: dict[str, object]) -> Preferences:
    changed = preferences(db, user).model_copy(update=changes)
    db.execute("REPLACE INTO preferences VALUES (?, ?)", (user, changed.model_dump_json()))
    return changed


def standing(db: Connection, guild: int, game: str, user: int) -> Standing:
    query = f"SELECT {_STANDING} FROM standings WHERE guild = ? AND game = ? AND user = ?"
    row = db.execute(query, (guild, game, user)).fetchone()
    return Standing(*row) if row else Standing(user)


def save_standings(db: Connection, guild: int, game: str, standings: Iterable[Standing]) -> None:
    query = f"REPLACE INTO standings (guild, game, {_STANDING}) VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)"
    db.executemany(query, [(guild, game, *standing) for standing in standings])


def standings_of(db: Connection, user: int) -> list[tuple[int, str, Standing]]:
    """(server, game, standing) for everything that a person has finished."""
    rows = db.execute(f"SELECT guild, game, {_STANDING} FROM standings WHERE user = ? ORDER BY 1, 2", (user,))
    return [(guild, game, Standing(*rest)) for guild, game, *rest in rows]


def rated_standings(db: Connection, guild: int, game: str) -> list[Standing]:
    query = f"SELECT {_STANDING} FROM standings WHERE guild = ? AND game = ? AND mu IS NOT NULL"
    return [Standing(*row) for row in db.execute(query, (guild, game))]


def forget(db: Connection, user: int) -> None:
    for table in ("preferences", "standings", "notices", "members"):
        db.execute(f"DELETE FROM {table} WHERE user = ?", (user,))
