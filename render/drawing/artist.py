"""The protocol through which the pictures know a game."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, NamedTuple

from engine.game import A, S
from engine.words import Text
from render.drawing.canvas import Canvas
from render.drawing.outlines import Box
from render.drawing.palette import Colour
from render.drawing.view import View
from render.scene import Scene

#: The headline takes the picture down to here.
HEADLINE = 112


class Task(NamedTuple):
    """What a game waits for: whose turn it is, the task that is shown beside their name, and the AP left."""

    seat: int | None
    #: Empty if it is simply their turn.
    words: Text
    ap: int | None = None


@dataclass(frozen=True)
class Artist(Generic[S, A]):
    #: What the board's picture shows of the map, and what the console's does. The players' cards, or the
    #: line of scores, begin `margin` below the view's window.
    board_view: Callable[[Scene[S, A]], View]
    console_view: Callable[[Scene[S, A]], View]
    margin: int
    #: The view that shows a scene's focus as large as it can in a small window, for a sheet of alternatives.
    small_view: Callable[[Scene[S, A], Box], View]
    #: Draws the map in the view's window, and nothing outside it.
    map: Callable[[Canvas, Scene[S, A], View], None]
    #: Draws what must be seen with the map and lies over or round it, such as coordinates. The flag says
    #: whether this is the whole board, and not the console's picture.
    surround: Callable[[Canvas, Scene[S, A], View, bool], None]
    #: The colours of the frieze under the headline: its ground and its pattern.
    frieze: tuple[Colour, Colour]
    task: Callable[[S], Task]
    #: How far the game has got, in a few words.
    progress: Callable[[S], Text]
    #: A few words if a scoring is or may be near; else nothing.
    warning: Callable[[S], Text]
    #: Draws a seat's pieces in hand into a box on its card.
    hand: Callable[[Canvas, Scene[S, A], int, Box], None]
    #: The height of that box.
    hand_height: int
    #: A word on a seat's card, such as its bid; empty for none.
    remark: Callable[[S, int], Text] = lambda state, seat: ""
