"""Puts the temples, tokens and nobles on their squares, from north to south."""

from collections.abc import Callable, Sequence
from typing import TypeAlias

from engine.bits import lowest
from engine.mexica.rules.board import Square
from engine.mexica.rules.state import State
from render.drawing.canvas import Canvas
from render.drawing.pen import Pen
from render.mexica.drawing import temples
from render.mexica.drawing.districts import District
from render.mexica.drawing.layout import centre
from render.mexica.drawing.nobles import noble
from render.mexica.drawing.tokens import token

#: What paints a piece, and its arguments.
_Piece: TypeAlias = tuple[Callable[..., None], tuple[object, ...]]


def draw(canvas: Canvas, state: State, districts: Sequence[District], tagged: int) -> None:
    """A piece on one of the `tagged` squares steps back, to leave room for the tag."""
    pieces: dict[Square, _Piece] = {
        at: (temples.temple, each) for at, each in temples.standing(state).items()
    }
    for district in districts:
        if district.is_founded:
            pieces[lowest(district.squares & state.markers)] = token, (district.size, district.leaders)
    for seat, square in enumerate(state.nobles):
        if square is not None:
            pieces[square] = noble, (seat, bool(state.bridges >> square & 1))
    for square, (paint, arguments) in sorted(pieces.items()):
        if tagged >> square & 1:
            canvas.put(*centre(square), _stepped_back, paint, arguments)
        else:
            canvas.put(*centre(square), paint, *arguments)


def _stepped_back(pen: Pen, paint: Callable[..., None], arguments: tuple[object, ...]) -> None:
    paint(pen.at(0, -15.5, 0.54), *arguments)
