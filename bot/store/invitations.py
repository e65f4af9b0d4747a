"""Who has lately been asked to play in vain, and by whom."""

from sqlite3 import Connection

_COUNTS = "at > :since AND (NOT is_import OR (SELECT status FROM tables WHERE id = table_id) != 'running')"


def count(db: Connection, sender: int, user: int, since: float) -> tuple[int, int]:
    """The sender's in all; and those to the user, from the sender or from anyone since erased."""
    in_all, to_them = db.execute(
        "SELECT total(sender IS :sender), total(user = :user) FROM invitations "
        f"WHERE (sender = :sender OR sender IS NULL) AND {_COUNTS}",
        {"sender": sender, "user": user, "since": since},
    ).fetchone()
    return int(in_all), int(to_them)


def add(db: Connection, table: int, sender: int, user: int, is_import: bool, now: float) -> None:
    db.execute("INSERT INTO invitations VALUES (?, ?, ?, ?, ?)", (table, sender, user, is_import, now))


def remove(db: Connection, table: int, user: int) -> None:
    db.execute("DELETE FROM invitations WHERE table_id = ? AND user = ?", (table, user))


def remove_older(db: Connection, moment: float) -> None:
    db.execute("DELETE FROM invitations WHERE at <= ?", (moment,))


def forget(db: Connection, user: int) -> None:
    db.execute("DELETE FROM invitations WHERE user = ?", (user,))
    db.execute("UPDATE invitations SET sender = NULL WHERE sender = ?", (user,))
