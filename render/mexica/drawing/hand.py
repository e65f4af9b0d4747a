"""A player's card: their temples in hand, their action tokens, and where their noble is."""

from engine.mexica.rules import pieces
from engine.mexica.rules.actions import Action
from engine.mexica.rules.board import NAMES
from engine.mexica.rules.state import State
from render.drawing.canvas import Canvas
from render.drawing.headline import jade_bead
from render.drawing.outlines import Box
from render.drawing.palette import CARVING, CREAM, MUTED, SEATS, WHITE
from render.drawing.pen import Pen
from render.mexica.drawing.nobles import portrait
from render.mexica.drawing.temples import crown
from render.scene import Scene

HEIGHT = 54
_STEP = 88


def draw(canvas: Canvas, scene: Scene[State, Action], seat: int, box: Box) -> None:
    state, (left, top, right, bottom) = scene.state, box
    y = (top + bottom) / 2 + 2
    for index, (height, count) in enumerate(zip(pieces.HEIGHTS, state.stock[seat], strict=True)):
        x = left + 22 + _STEP * index
        if not count:
            canvas.put(x, y + 1, _used_up)
        else:
            canvas.put(x, y + 1, _temple, seat, height)
            canvas.write(x + 22, y + 2, f"×{count}", 33, WHITE, "left")
    saved = state.action_tokens[seat]
    canvas.put(left + 374, y + 1, jade_bead, 13)
    canvas.write(left + 390, y + 2, f"×{saved}", 33, WHITE if saved else MUTED, "left")
    if (square := state.nobles[seat]) is not None:
        canvas.put(right - 93, y + 2, portrait, seat)
        canvas.write(right - 63, y + 2, NAMES[square], 33, CREAM, "left", 64)


def _temple(pen: Pen, seat: int, height: int) -> None:
    crown(pen.at(0, 0, 0.88), seat, height, SEATS[seat].light)


def _used_up(pen: Pen) -> None:
    """The empty place of a height that is used up."""
    pen.line([(-9, 2), (9, 2)], CARVING, 4)
