"""Noticing that the open database is no longer the file at its path. SQLite would write on regardless."""

import logging
import os
import sqlite3
from contextlib import closing
from pathlib import Path, PurePath
from urllib.parse import quote

from bot.errors import StorageFailed

log = logging.getLogger(__name__)


def uri_of(path: PurePath, query: str) -> str:
    """`Path.as_uri` would make a host of the server in a Windows network path, which SQLite refuses."""
    return f"file:{quote(os.fsencode(path), safe='')}?{query}"


def count_start(db: sqlite3.Connection) -> None:
    """Raises a counter in the file's header above that of any backup, in which it begins anew."""
    with db:
        db.execute("BEGIN IMMEDIATE")
        db.execute(f"PRAGMA schema_version = {db.execute('PRAGMA schema_version').fetchone()[0] + 1}")


class FileWatch:
    def __init__(self, path: Path) -> None:
        self._path, self._seen = path, path.stat()
        self._starts = self._starts_in_file() or 0
        self._is_reported = False

    def is_moved(self) -> bool:
        """Whether the path leads to another file, or none."""
        try:
            found = self._path.stat()
        except FileNotFoundError:
            return True
        return (found.st_dev, found.st_ino) != (self._seen.st_dev, self._seen.st_ino)

    def require_in_place(self) -> None:
        if not (self.is_moved() or self._is_overwritten()):
            self._is_reported = False
            return
        if not self._is_reported:
            self._is_reported = True
            log.error(
                "The database %s was deleted, moved or replaced while the bot ran, so every move is refused. "
                "Stop the bot first, and then put it back or restore a backup, as docs/hosting.md says.",
                self._path,
            )
        raise StorageFailed("its file was deleted, moved or replaced")

    def _is_overwritten(self) -> bool:
        """Copying a backup over the file leaves it the same file, with a lower count of starts."""
        found = self._path.stat()
        if (found.st_mtime_ns, found.st_size) == (self._seen.st_mtime_ns, self._seen.st_size):
            return False
        if (starts := self._starts_in_file()) is not None and starts < self._starts:
            return True
        self._seen = found
        return False

    def _starts_in_file(self) -> int | None:
        """None if the file can't be read without its write-ahead log, as in the middle of a checkpoint."""
        # Through SQLite, since closing a handle of our own would drop its locks.
        try:
            with closing(sqlite3.connect(uri_of(self._path.resolve(), "immutable=1"), uri=True)) as db:
                return int(db.execute("PRAGMA schema_version").fetchone()[0])
        except sqlite3.DatabaseError:
            return None
