"""Where each table has a card."""

from sqlite3 import Connection


def of_table(db: Connection, table: int) -> dict[int, int | None]:
    """By channel, the card's message, or None if it has yet to be posted."""
    return dict(db.execute("SELECT channel, message FROM cards WHERE table_id = ?", (table,)))


def save(db: Connection, table: int, channel: int, message: int | None) -> None:
    db.execute("REPLACE INTO cards VALUES (?, ?, ?)", (table, channel, message))


def remove(db: Connection, table: int, channel: int) -> None:
    db.execute("DELETE FROM cards WHERE table_id = ? AND channel = ?", (table, channel))
