"""An imported copy of one's own running game must not be a way round that game's ban on hints."""

from contextlib import suppress

from bot.tables.errors import Refused
from bot.tables.loaded_table import LoadedTable
from engine.errors import Refusal
from engine.history import History
from engine.words import say

#: Games that have nothing to do with each other can share their first few positions.
_COMMON_OPENING = 8

IS_A_COPY = say(
    "This is a copy of a running game of one of its players, in which hints are off. Until that game is "
    "over, the computer neither plays nor advises on a copy. /plan lets you try out a turn."
)


def is_copy(imported: History, running: History) -> bool:
    """Whether they meet in a position, whatever was cut from the record, added to it or reordered in it."""
    if imported.game is not running.game or not running.steps:
        return False
    # Its options may have been changed too, so it is also replayed with those of the running game.
    replayed = running.cut(0)
    with suppress(Refusal):
        for step in imported.steps[: 2 * len(running.steps)]:
            replayed = replayed.then(step.action)
    telling = {step.after for step in running.steps[min(_COMMON_OPENING, len(running.steps)) - 1 :]}
    return not telling.isdisjoint(step.after for step in imported.steps + replayed.steps)


def require_no_copy(loaded: LoadedTable) -> None:
    """Refuses to let the computer play or advise at a table that copies a running game."""
    if loaded.running_originals:
        raise Refused(IS_A_COPY)
