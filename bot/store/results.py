"""Each finished game's result, by seat."""

from collections.abc import Collection, Iterable
from sqlite3 import Connection

from bot.model import SeatResult


def save(db: Connection, table: int, results: Iterable[SeatResult], stood_in: Collection[int] = ()) -> None:
    rows = [(table, *result, result.seat in stood_in) for result in results]
    db.executemany("INSERT INTO results VALUES (?, ?, ?, ?, ?, ?, ?)", rows)


def stood_in(db: Connection, table: int) -> frozenset[int]:
    """The seats of a rated game that come last because the computer played most of their turns."""
    rows = db.execute("SELECT seat FROM results WHERE table_id = ? AND stood_in", (table,))
    return frozenset(seat for (seat,) in rows)


def of_table(db: Connection, table: int) -> list[SeatResult]:
    query = "SELECT seat, user, points, place, resigned FROM results WHERE table_id = ? ORDER BY seat"
    return [
        SeatResult(seat, user, points, place, bool(resigned))
        for seat, user, points, place, resigned in db.execute(query, (table,))
    ]
