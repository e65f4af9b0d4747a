"""What a picture or a text view shows."""

from dataclasses import dataclass
from typing import Generic

from engine.game import A_co, S_co
from engine.guide.pages import Mark
from engine.history import Step
from engine.words import Text, say

#: By seat, the name of its colour.
SEAT_NAMES = (
    say("Red", context="a player's colour"),
    say("Blue", context="a player's colour"),
    say("Yellow", context="a player's colour"),
    say("White", context="a player's colour"),
)


@dataclass(frozen=True)
class Scene(Generic[S_co, A_co]):
    #: A key of `engine.registry.GAMES`.
    game: str
    state: S_co
    #: By seat.
    names: tuple[Text, ...]
    #: The steps that led here and are to be marked: this turn's, or all since the viewer's last turn.
    trail: tuple[Step[S_co, A_co], ...] = ()
    #: What a page of the console, or of the help, points at.
    marks: tuple[Mark, ...] = ()
    #: The places that the console's picture shows as large as it can; with none, it shows the whole board.
    focus: tuple[str, ...] = ()
    #: A square or hex to show close up.
    zoom: str | None = None
    #: A few words that say why this is not the live board: "Plan", "Hint", "After turn 12".
    caption: Text = ""

    @property
    def marked(self) -> tuple[str, ...]:
        """The places of all the marks, each once."""
        return tuple(dict.fromkeys(place for mark in self.marks for place in mark.places))
