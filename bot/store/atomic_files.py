"""Writing a file so that it is there whole or not at all, and for its owner alone."""

import glob
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

_MARK = ".sacbe-unfinished-"


@contextmanager
def draft_of(target: Path) -> Iterator[Path]:
    """A path to write to, which becomes `target` if the block succeeds.

    It is in a new folder, so that neither it nor SQLite's files beside it can meet one of the host's.
    SQLite gives those files the mode of this one. Its name is not the target's, so that nobody takes it
    for that where a program syncs the folder.
    """
    target.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
    remove_drafts(target.parent, glob.escape(target.name))
    with TemporaryDirectory(prefix=f"{target.name}{_MARK}", dir=target.parent) as folder:
        draft = Path(folder) / "draft.tmp"
        draft.touch(mode=0o600)
        yield draft
        draft.replace(target)


def remove_drafts(folder: Path, targets: str) -> None:
    """Clears up after a process that was killed while it wrote files of this pattern."""
    for left in folder.glob(f"{targets}{_MARK}*"):
        shutil.rmtree(left, ignore_errors=True)
