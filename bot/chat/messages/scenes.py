"""What a table's picture or text view is to show."""

from collections.abc import Sequence
from dataclasses import replace

from bot.chat.messages import markup
from bot.model import Status
from bot.tables.loaded_table import LoadedTable
from engine.history import Step
from render.scene import Scene


def scene_of(loaded: LoadedTable, trail: Sequence[Step] | None = None) -> Scene:
    """The position after `trail`, with that marked. By default, the present one with the turn so far."""
    if trail is None:
        trail = loaded.history.turn_so_far()
    table, state = loaded.table, trail[-1].after if trail else loaded.state
    caption = "Abandoned" if table.status is Status.ABANDONED else "Paused" * table.clock.is_paused
    caption = "Voided" if table.is_void else caption
    return Scene(table.game, state, table.names, tuple(trail), caption=caption)


def for_chat(scene: Scene) -> Scene:
    """The scene with names that are safe in a message."""
    return replace(scene, names=tuple(map(markup.plain, scene.names)))
