"""A small JSON file beside the database, for what must be known even when the database can't be used."""

import json
import os
from contextlib import suppress
from pathlib import Path

#: The file always has this size and is written over in place, which most disks allow even when they are full.
_BYTES = 4096


class SideFile:
    def __init__(self, database: Path, ending: str) -> None:
        self.path = Path(f"{database.resolve()}.{ending}")

    def read(self) -> object:
        """None if it is missing or spoilt. Raises `OSError` if it may not be read."""
        # A first reading can meet a write that is half done.
        for _ in range(2):
            with suppress(FileNotFoundError, NotADirectoryError, ValueError):
                return json.loads(self.path.read_bytes())
        return None

    def write(self, content: object) -> bool:
        """Tells whether that worked."""
        with suppress(OSError), open(os.open(self.path, os.O_RDWR | os.O_CREAT, 0o600), "r+b") as file:
            file.write(json.dumps(content).encode().ljust(_BYTES))
            file.truncate()
            return True
        return False
