"""What each server's manager has chosen."""

from sqlite3 import Connection

from bot.model import DAY, Announcing, Setup


def defaults(db: Connection, guild: int, game: str) -> Setup:
    row = db.execute(
        "SELECT body FROM server_defaults WHERE guild = ? AND game = ?", (guild, game)
    ).fetchone()
    return Setup.model_validate_json(row[0]) if row else Setup()


def save_defaults(db: Connection, guild: int, game: str, setup: Setup) -> None:
    db.execute("REPLACE INTO server_defaults VALUES (?, ?, ?)", (guild, game, setup.model_dump_json()))


def announcing(db: Connection, guild: int) -> Announcing:
    row = db.execute("SELECT body FROM announcing WHERE guild = ?", (guild,)).fetchone()
    return Announcing.model_validate_json(row[0]) if row else Announcing()


def save_announcing(db: Connection, guild: int, chosen: Announcing) -> None:
    db.execute("REPLACE INTO announcing VALUES (?, ?)", (guild, chosen.model_dump_json()))


def book_call_of_owner(db: Connection, guild: int, now: float) -> bool:
    """Whether the server's owner may be told of a refusing channel now, which is once a day."""
    chosen = announcing(db, guild)
    if abs(now - chosen.owner_told) < DAY:
        return False
    save_announcing(db, guild, chosen.model_copy(update={"owner_told": now}))
    return True
