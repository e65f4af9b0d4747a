"""One line for whatever keeps a subcommand from reading the database, or from writing its result."""

from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from bot.cli.terminal import fail
from bot.errors import StorageFailed, Unusable


@contextmanager
def reading(path: Path) -> Iterator[None]:
    if not path.is_file():
        fail(f"There is no database at {path}. SACBE_DATABASE says where it is; `sacbe run` creates it.")
    try:
        yield
    except (Unusable, StorageFailed) as cause:
        fail(f"Can't use the database {path}: {cause}.")


@contextmanager
def writing(target: Path) -> Iterator[None]:
    try:
        if not target.name:
            fail(f"{target} is a disk, a share or a folder. Add a new name, as in {target / 'copy'}.")
        if target.exists():
            fail(f"{target} already exists, and is left as it is. Give a new name.")
        yield
    except OSError as error:
        fail(f"Can't write {target}: {error.strerror or error}.")
