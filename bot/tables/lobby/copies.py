"""An imported copy of one's own running game must not be a way round that game's ban on hints."""

from bot.tables.errors import Refused
from bot.tables.loaded_table import LoadedTable
from engine.history import History

#: Games that have nothing to do with each other can share their first few positions.
_COMMON_OPENING = 8


def is_copy(imported: History, running: History) -> bool:
    """Whether they meet in a position, whatever was cut from the record, added to it or reordered in it."""
    if imported.game is not running.game or not running.steps:
        return False
    telling = running.steps[min(_COMMON_OPENING, len(running.steps)) - 1 :]
    return not {step.after for step in telling}.isdisjoint(step.after for step in imported.steps)


def require_no_copy(loaded: LoadedTable) -> None:
    """Before the computer plays or advises at a table."""
    if loaded.running_originals:
        raise Refused(
            "This is a copy of a running game of one of its players, in which hints are off. Until that game "
            "is over, the computer neither plays nor gives hints on a copy. /plan lets you try out a turn."
        )
