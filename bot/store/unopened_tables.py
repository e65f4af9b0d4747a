"""Tables that were asked for where there was no room, each kept for a button that opens it elsewhere."""

from sqlite3 import Connection

from bot.model import DAY, TypedTable

#: Their buttons are in private messages, which Discord shows only until its app is next started.
KEPT_DAYS = 1


def save(db: Connection, number: int, user: int, typed: TypedTable, now: float) -> None:
    db.execute("DELETE FROM typed_tables WHERE at < ?", (now - KEPT_DAYS * DAY,))
    db.execute("REPLACE INTO typed_tables VALUES (?, ?, ?, ?)", (number, user, now, typed.model_dump_json()))


def find(db: Connection, number: int, user: int) -> TypedTable | None:
    row = db.execute("SELECT body FROM typed_tables WHERE id = ? AND user = ?", (number, user)).fetchone()
    return TypedTable.model_validate_json(row[0]) if row else None


def forget(db: Connection, user: int) -> None:
    guests = "SELECT value FROM json_each(body, '$.guests')"
    db.execute(f"DELETE FROM typed_tables WHERE user = ?1 OR ?1 IN ({guests})", (user,))
