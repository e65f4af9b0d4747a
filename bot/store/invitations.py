"""Who has lately invited whom in vain."""

from sqlite3 import Connection


def sent_by(db: Connection, sender: int, since: float) -> list[int]:
    """Whom each was for."""
    rows = db.execute("SELECT user FROM invitations WHERE sender = ? AND at > ?", (sender, since))
    return [user for (user,) in rows]


def add(db: Connection, table: int, number: int, sender: int, user: int, now: float) -> None:
    db.execute("INSERT INTO invitations VALUES (?, ?, ?, ?, ?)", (table, number, sender, user, now))


def remove(db: Connection, table: int, number: int) -> None:
    db.execute("DELETE FROM invitations WHERE table_id = ? AND number = ?", (table, number))


def remove_older(db: Connection, moment: float) -> None:
    db.execute("DELETE FROM invitations WHERE at <= ?", (moment,))


def forget(db: Connection, user: int) -> None:
    db.execute("DELETE FROM invitations WHERE ? IN (sender, user)", (user,))
