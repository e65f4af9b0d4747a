"""The protocol through which the pictures know a game."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, NamedTuple

from engine.game import A, S
from engine.words import Text
from render.drawing.canvas import Canvas
from render.drawing.view import View
from render.scene import Scene

#: The headline takes the picture down to here, and the players' cards begin here.
HEADLINE, CARDS_TOP = 76, 1000


class Task(NamedTuple):
    """What a game waits for: whose turn it is, the task that is shown beside their name, and the AP left."""

    seat: int | None
    words: Text
    ap: int | None = None


@dataclass(frozen=True)
class Artist(Generic[S, A]):
    #: What the board's picture shows of the map, and what the console's does. The console's picture ends
    #: `margin` below its view's window.
    board_view: Callable[[Scene[S, A]], View]
    console_view: Callable[[Scene[S, A]], View]
    margin: int
    #: Draws the map and what must be seen with it.
    board: Callable[[Canvas, Scene[S, A], View], None]
    task: Callable[[S], Task]
    #: How far the game has got, in a few words.
    progress: Callable[[S], Text]
    #: Draws the headings of the pieces in hand at a height, and anything else that only the board has.
    headings: Callable[[Canvas, S, float], None]
    #: From (canvas, scene, seat, height): draws a seat's pieces in hand on its card.
    hand: Callable[[Canvas, Scene[S, A], int, float], None]
    #: A word on a seat's card, such as its bid; empty for none.
    remark: Callable[[S, int], Text] = lambda state, seat: ""
    #: The width that the headline leaves free at its right.
    corner: Callable[[S], int] = lambda state: 0
