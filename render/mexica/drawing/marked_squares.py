"""A scene's marks on the island: the outlines under the pieces, and the labels over them."""

from math import dist

from engine.bits import lowest, mask_of, members
from engine.guide.pages import Role
from engine.mexica.rules.board import SQUARES, Square
from engine.mexica.rules.state import State
from engine.words import say
from render.drawing import marks
from render.drawing.canvas import Canvas
from render.drawing.marks import Styled
from render.mexica.drawing import sprites
from render.mexica.drawing.layout import centre, corners


def _squares(mark: Styled) -> int:
    return mask_of(SQUARES[name] for name in mark.places)


def _bare(state: State) -> int:
    return ~(state.built | state.occupied | state.bridges)


def middlemost(squares: int, area: int) -> Square:
    """The one of `squares` that is nearest to the middle of `area`."""
    if squares.bit_count() == 1:
        return lowest(squares)
    xs, ys = zip(*map(centre, members(area)), strict=True)
    middle = sum(xs) / len(xs), sum(ys) / len(ys)
    return min(members(squares), key=lambda square: dist(centre(square), middle))


def labelled(state: State, shown: list[Styled]) -> dict[Square, Styled]:
    """Where each label goes: if it can, on a bare square that is in no other mark."""
    once = shared = taken = 0
    for squares in map(_squares, shown):
        once, shared = once | squares, shared | once & squares
    labels = {}
    for mark in sorted(shown, key=lambda mark: len(mark.places)):
        if mark.label and (free := _squares(mark) & ~taken):
            bare = free & _bare(state)
            square = middlemost(bare & ~shared or bare or free, _squares(mark))
            labels[square] = mark
            taken |= 1 << square
    return labels


def _needs_outline(state: State, mark: Styled) -> bool:
    """A cost is enough for one square, and so is a target's label if it has the square to itself."""
    if len(mark.places) > 1 or not mark.label or mark.role in (Role.CHOSEN, Role.SOURCE):
        return True
    return mark.role is Role.TARGET and not _squares(mark) & _bare(state)


def outlines(canvas: Canvas, state: State, shown: list[Styled]) -> None:
    for mark in shown:
        if _needs_outline(state, mark):
            marks.outline(canvas, map(corners, members(_squares(mark))), mark, 1.5)


def labels(canvas: Canvas, state: State, placed: dict[Square, Styled]) -> None:
    """A label on a piece or a bridge is small, and keeps to a corner."""
    for square, mark in placed.items():
        x, y = centre(square)
        aside, scale = (0, 1.0) if _bare(state) >> square & 1 else (15, 0.72)
        if mark.role is Role.REACH:
            unit = canvas.words.plain(say("AP", context="under a price in a picture; two or three letters"))
            canvas.put(x + aside, y - aside, sprites.price, mark.label, unit, mark.ink, mark.ground, scale)
        else:
            canvas.put(x + aside, y - aside, sprites.tag, mark.label, mark.ink, mark.ground, scale)
