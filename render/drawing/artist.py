"""The protocol through which the pictures know a game."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Generic, NamedTuple

from engine.game import A, S
from render.drawing.canvas import Canvas
from render.scene import Scene

#: The headline takes the picture down to here.
HEADLINE = 76


class Task(NamedTuple):
    """What a game waits for: whose turn it is, the words after their name, and the AP being spent."""

    seat: int | None
    words: str
    ap: int | None = None


@dataclass(frozen=True)
class Artist(Generic[S, A]):
    #: Draws everything between the headline and the players' cards.
    board: Callable[[Canvas, Scene[S, A]], None]
    #: Where the cards begin.
    cards_top: int
    #: From (canvas, scene, seat, left, top): draws a seat's pieces in hand on its card.
    hand: Callable[[Canvas, Scene[S, A], int, float, float], None]
    task: Callable[[S], Task]
    #: A word on a seat's card, such as its bid; empty for none.
    remark: Callable[[S, int], str] = lambda state, seat: ""
