"""Saving what can still be read of a damaged database."""

import sqlite3
from contextlib import closing
from pathlib import Path

from bot.errors import Unusable
from bot.store import schema
from bot.store.atomic_files import draft_of
from bot.store.failures import cause_of, is_damage


def rescue(source: Path, target: Path) -> list[str]:
    """Writes a sound database of the same format, and returns the SQL tables that lost rows.

    Raises `Unusable` if nothing can be read, and `OSError`.
    """
    try:
        with (
            closing(schema.connect(source, read_only=True)) as old,
            draft_of(target) as draft,
            closing(schema.connect(draft)) as new,
        ):
            # Lets SQLite read a file whose end is missing.
            old.executescript("PRAGMA writable_schema = ON; BEGIN")
            if not (version := schema.version(old)):
                raise Unusable("it is empty")
            new.execute("PRAGMA foreign_keys = ON")
            schema.migrate(new, 0, version)
            names = new.execute(
                "SELECT name FROM sqlite_master WHERE type = 'table' ORDER BY rowid"
            ).fetchall()
            with new:
                new.execute("BEGIN")
                return [name for (name,) in names if not _copy_rows(old, new, name)]
    except sqlite3.Error as error:
        if is_damage(error):
            raise Unusable("its beginning is damaged, so nothing can be saved. Restore a backup") from error
        raise OSError(cause_of(error)) from error


def _copy_rows(old: sqlite3.Connection, new: sqlite3.Connection, name: str) -> bool:
    """Reads up to the damage from both ends, and tells whether every row was saved."""
    columns = new.execute("SELECT name, pk FROM pragma_table_info(?)", (name,)).fetchall()
    key = [column for column, place in sorted(columns, key=lambda pair: pair[1]) if place] or ["rowid"]
    insert, is_whole = f"REPLACE INTO {name} VALUES ({', '.join('?' * len(columns))})", True
    if name == "sqlite_sequence":
        new.execute("DELETE FROM sqlite_sequence")
    for direction in ("ASC", "DESC"):
        order = ", ".join(f"{column} {direction}" for column in key)
        try:
            for row in old.execute(f"SELECT * FROM {name} NOT INDEXED ORDER BY {order}"):
                try:
                    new.execute(insert, row)
                except sqlite3.IntegrityError:  # It is garbled, or its game is lost.
                    is_whole = False
            break
        except sqlite3.DatabaseError as error:
            # Text that can't be decoded has no code of SQLite's.
            if hasattr(error, "sqlite_errorcode") and not is_damage(error):
                raise
            is_whole = False
    return is_whole
