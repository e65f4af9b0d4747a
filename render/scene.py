"""What a picture or a text view shows."""

from dataclasses import dataclass, replace
from typing import Generic

from engine.game import A_co, AnyGame, S_co
from engine.guide.pages import Alternative, Mark, Page
from engine.history import History, Step
from engine.words import Text, say

#: By seat, the name of its colour.
SEAT_NAMES = (
    say("Red", context="a player's colour"),
    say("Blue", context="a player's colour"),
    say("Yellow", context="a player's colour"),
    say("White", context="a player's colour"),
)

PREVIEW = say("Preview", context="a picture's caption")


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
    #: For the console: labelled scenes that are shown side by side in place of this one's map.
    alternatives: "tuple[tuple[str, Scene[S_co, A_co]], ...]" = ()
    #: For the console: whether the players' cards take the place of the map.
    shows_hands: bool = False

    @property
    def marked(self) -> tuple[str, ...]:
        """The places of all the marks, each once."""
        return tuple(dict.fromkeys(place for mark in self.marks for place in mark.places))


def on_page(game: AnyGame, scene: Scene, page: Page) -> Scene:
    """`scene`, as a page of the console wants it drawn."""

    def shown(wish: Page | Alternative) -> Scene:
        tried = History(game, scene.state)
        for phrase in wish.preview:
            tried = tried.then(*game.guide.read(tried.state, phrase))
        return replace(
            scene, state=tried.state, trail=scene.trail + tried.steps, marks=wish.marks, focus=wish.focus
        )

    sheet = tuple((each.label, replace(shown(each), caption=each.caption)) for each in page.alternatives)
    caption = scene.caption or (PREVIEW if page.preview else "")
    return replace(shown(page), caption=caption, alternatives=sheet, shows_hands=page.shows_hands)
