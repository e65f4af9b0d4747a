"""The reviews of finished games, as far as each has been worked out."""

from sqlite3 import Connection

from pydantic import TypeAdapter

from bot.model import Where
from engine.coach.review import Review

_REVIEW = TypeAdapter(Review)


def so_far(db: Connection, table: int) -> Review | None:
    """None if nobody has asked for it."""
    row = db.execute("SELECT body FROM reviews WHERE table_id = ?", (table,)).fetchone()
    return _REVIEW.validate_json(row[0]) if row else None


def count_waiting(db: Connection, user: int) -> int:
    (waiting,) = db.execute(
        "SELECT count(*) FROM reviews WHERE NOT done AND asked_by = ?", (user,)
    ).fetchone()
    return int(waiting)


def add(db: Connection, table: int, user: int, now: float) -> None:
    db.execute("INSERT INTO reviews VALUES (?, ?, ?, 0, ?)", (table, user, now, "{}"))


def waiting(db: Connection) -> list[Where]:
    """Returns the tables whose reviews are not complete, in the order in which they were asked for."""
    query = "SELECT channel, id FROM reviews JOIN tables ON id = table_id WHERE NOT done ORDER BY asked_at"
    return [Where(*row) for row in db.execute(query)]


def save(db: Connection, table: int, review: Review, is_done: bool) -> None:
    db.execute(
        "UPDATE reviews SET body = :body, done = :done, asked_by = iif(:done, NULL, asked_by)"
        " WHERE table_id = :table",
        {"body": _REVIEW.dump_json(review).decode(), "done": is_done, "table": table},
    )


def remove(db: Connection, table: int) -> None:
    db.execute("DELETE FROM reviews WHERE table_id = ?", (table,))


def forget(db: Connection, user: int) -> None:
    db.execute("UPDATE reviews SET asked_by = NULL WHERE NOT done AND asked_by = ?", (user,))
