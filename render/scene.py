"""What a picture or a text view shows."""

from dataclasses import dataclass
from typing import Any

from engine.history import Step

#: By seat, the name of its colour.
SEAT_NAMES = ("Red", "Blue", "Yellow", "White")


@dataclass(frozen=True)
class Scene:
    #: A key of `engine.registry.GAMES`.
    game: str
    state: Any
    #: By seat. Text puts them in as they are, so a caller that needs them escaped escapes them.
    names: tuple[str, ...]
    #: The steps that led here and are to be marked: this turn's, or all since the viewer's last turn.
    trail: tuple[Step, ...] = ()
    #: Squares or hexes to light up as the choices of a picker.
    choices: tuple[str, ...] = ()
    #: A square or hex to show close up.
    zoom: str | None = None
    #: A few words that say why this is not the live board: "Plan", "Hint", "After turn 12".
    caption: str = ""
