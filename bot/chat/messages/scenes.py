"""What a table's picture or text view is to show."""

from collections.abc import Sequence

from bot.model import Status, Table
from bot.tables.loaded_table import LoadedTable
from engine.history import Step
from engine.words import (
    Text,
    say,
)
from render.scene import Scene


def scene_of(loaded: LoadedTable, trail: Sequence[Step] | None = None) -> Scene:
    """The position after `trail`, with that marked. By default, the present one with the turn so far."""
    if trail is None:
        trail = loaded.history.turn_so_far()
    table, state = loaded.table, trail[-1].after if trail else loaded.state
    return Scene(table.game, state, table.names, tuple(trail), caption=_caption(table))


def _caption(table: Table) -> Text:
    if table.is_void:
        return say("Voided", context="a picture's caption")
    if table.status is Status.ABANDONED:
        return say("Abandoned", context="a picture's caption")
    return say("Paused", context="a picture's caption") if table.clock.is_paused else ""
