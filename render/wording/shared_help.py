"""What the help pages of every game share."""

from collections.abc import Mapping
from dataclasses import replace

from engine.game import A, Game, OptionValue, S
from engine.guide.pages import Mark
from engine.history import History
from engine.words import say
from render.scene import SEAT_NAMES, Scene

CONTROLS = say(
    "Tap any button under the board, and your **console** opens: a private message with the picture and the "
    "next choices, each with its price. **Undo** takes back a tap. A red button is final. Your turn lasts "
    "until you tap **End turn** (`/end`), even at 0 AP."
)
AIDS = say(
    "- `/board` shows the board, also close up or as text. `/settings view:text` puts everything in words.\n"
    "- `/score` says who would score what, and why.\n"
    "- `/history` tells the game so far.\n"
    "- `/plan` lets you try a turn in private, and `/hint` suggests one."
)
READING_THE_PICTURE = say("Reading the picture", context="a help page's title")
EXAMPLE = say("Example", context="a picture's caption")


def diagram(
    game: Game[S, A],
    *turns: str,
    zoom: str | None = None,
    marks: tuple[Mark, ...] = (),
    options: Mapping[str, OptionValue] | None = None,
) -> Scene:
    """A two-player game after some turns, each a few entries split by ";". The last turn is marked."""
    log = ";".join(turns).split(";")
    history = History.replay(game, 2, options or {}, log)
    scene = Scene(game.key, history.state, SEAT_NAMES[:2], zoom=zoom, marks=marks, caption=EXAMPLE)
    return replace(scene, trail=history.steps[-len(turns[-1].split(";")) :])
