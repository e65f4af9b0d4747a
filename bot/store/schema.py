"""Connecting to a database file, and bringing it up to date by numbered migrations."""

import sqlite3
from importlib.resources import files
from pathlib import Path

#: "SACB", in the file's header.
APPLICATION_ID = 0x53414342
#: How long to wait for another program's lock. Short, since a player is waiting for an answer.
LOCK_WAIT_SECONDS = 0.4


class Unusable(Exception):
    """A database that this process must not use. `str()` of it tells the host why."""


def migrations() -> list[str]:
    folder = files("bot.store") / "migrations"
    return [file.read_text("utf-8") for file in sorted(folder.iterdir(), key=lambda file: file.name)]


def version(db: sqlite3.Connection) -> int:
    """How many migrations the database has had. Raises `Unusable` if it is not ours, or too new."""
    found: int = db.execute("PRAGMA user_version").fetchone()[0]
    is_ours = db.execute("PRAGMA application_id").fetchone()[0] == APPLICATION_ID
    if not is_ours and (found or db.execute("SELECT 1 FROM sqlite_master").fetchone()):
        raise Unusable("it is another program's database")
    if found > len(migrations()):
        raise Unusable(
            f"a newer release of Sacbe wrote it (version {found}; this one reads up to {len(migrations())}). "
            "Upgrade Sacbe, or restore an older backup"
        )
    return found


def connect(path: Path, *, read_only: bool = False) -> sqlite3.Connection:
    uri = f"{path.resolve().as_uri()}?mode={'ro' if read_only else 'rwc'}"
    return sqlite3.connect(uri, uri=True, isolation_level=None, timeout=LOCK_WAIT_SECONDS)


def prepare(db: sqlite3.Connection) -> None:
    done = version(db)
    for pragma in ("journal_mode = WAL", "synchronous = FULL", "foreign_keys = ON", "secure_delete = ON"):
        db.execute(f"PRAGMA {pragma}")
    for number, script in enumerate(migrations()[done:], done + 1):
        stamp = f"PRAGMA user_version = {number}; PRAGMA application_id = {APPLICATION_ID};"
        db.executescript(f"BEGIN IMMEDIATE; {script}\n{stamp} COMMIT;")
