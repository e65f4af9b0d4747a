"""The notices that have yet to arrive, and the state of delivery to each table's channel."""

from collections.abc import Iterable
from sqlite3 import Connection

from bot.model import PERSONAL, Kind, Notice, Where

_KIND = "json_extract(body, '$.kind')"
_IS_PERSONAL = f"{_KIND} IN ({', '.join(repr(kind.value) for kind in PERSONAL)})"


def add(db: Connection, table: int, notices: Iterable[Notice], due: float) -> None:
    rows = [(table, notice.user, due, notice.model_dump_json(exclude_defaults=True)) for notice in notices]
    db.executemany("INSERT INTO notices (table_id, user, due, body) VALUES (?, ?, ?, ?)", rows)


def first_due(db: Connection, table: int, now: float) -> Notice | None:
    query = "SELECT id, body FROM notices WHERE table_id = ? AND +due <= ? ORDER BY id LIMIT 1"
    row = db.execute(query, (table, now)).fetchone()
    return Notice.model_validate_json(row[1]).model_copy(update={"id": row[0]}) if row else None


def remove(db: Connection, notice: int) -> None:
    db.execute("DELETE FROM notices WHERE id = ?", (notice,))


def put_off(db: Connection, notice: Notice, due: float | None) -> None:
    body = notice.model_dump_json(exclude_defaults=True, exclude={"id"})
    db.execute("UPDATE notices SET due = ?, body = ? WHERE id = ?", (due, body, notice.id))


def schedule_public(db: Connection, table: int, due: float) -> None:
    """Moves all that is meant for the whole channel together, so that it keeps its order."""
    db.execute(f"UPDATE notices SET due = ? WHERE table_id = ? AND NOT {_IS_PERSONAL}", (due, table))


def remove_personal(db: Connection, table: int, user: int | None) -> None:
    db.execute(f"DELETE FROM notices WHERE table_id = ? AND +user = ? AND {_IS_PERSONAL}", (table, user))


def reconsider(db: Connection, user: int, now: float) -> None:
    db.execute(f"UPDATE notices SET due = ? WHERE user = ? AND {_IS_PERSONAL}", (now, user))


def drop_worded(db: Connection, table: int) -> None:
    """Removes the wording, which may hold names, from what has yet to be announced."""
    db.execute(
        f"DELETE FROM notices WHERE table_id = ? AND {_KIND} IN (?, ?)", (table, Kind.NEWS, Kind.CLOSING)
    )
    db.execute("UPDATE notices SET body = json_remove(body, '$.text') WHERE table_id = ?", (table,))


def tables_due(db: Connection, now: float, limit: int) -> list[Where]:
    rows = db.execute(
        "SELECT DISTINCT channel, table_id FROM "
        "(SELECT table_id FROM notices WHERE due <= ? ORDER BY due LIMIT ?) JOIN tables ON id = table_id",
        (now, limit),
    )
    return [Where(*row) for row in rows]


def next_due(db: Connection) -> float | None:
    due: float | None = db.execute("SELECT min(due) FROM notices WHERE due IS NOT NULL").fetchone()[0]
    return due


def set_board_message(db: Connection, table: int, message: int | None, notice: int) -> None:
    db.execute("UPDATE tables SET board_message = ?, board_notice = ? WHERE id = ?", (message, notice, table))


def block(db: Connection, table: int) -> None:
    db.execute("UPDATE tables SET blocked = 1 WHERE id = ?", (table,))


def blocked_in(db: Connection, channel: int) -> list[Where]:
    rows = db.execute("SELECT channel, id FROM tables WHERE channel = ? AND blocked ORDER BY id", (channel,))
    return [Where(*row) for row in rows]


def unblock(db: Connection, table: int, now: float) -> None:
    db.execute("UPDATE tables SET blocked = 0 WHERE id = ?", (table,))
    db.execute("UPDATE notices SET due = ? WHERE table_id = ? AND +due IS NULL", (now, table))
