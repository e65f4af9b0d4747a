"""Stepped pyramids, which grow with their value and are painted in their holder's colour."""

from itertools import product
from typing import NamedTuple

from render.drawing.outlines import Point, rectangle, rounded
from render.drawing.palette import CREAM, GOLD, INK, SEATS, SHADOW, Colour, colours, mixed
from render.drawing.pen import Pen
from render.tikal.drawing import plants


class _Paint(NamedTuple):
    top: Colour
    front: Colour
    side: Colour


_BARE = _Paint(*colours("e8dcb4", "b8a878", "78704c"))
#: By seat. Red's is deeper than its pieces, since without colour that red is the tone of bare stone.
_PAINTS = (
    _Paint(*colours("f86448", "cc3828", "8c2018")),
    *(_Paint(seat.light, seat.body, seat.dark) for seat in SEATS[1:]),
)
_STAIR, _RISER, _DOORWAY = colours("f4e8c4", "b8a478", "241c14")
#: How far back a terrace reaches, both across and up, for each unit of its half width.
_SLANT = 0.2


def _size(value: int) -> tuple[float, float, float]:
    """Half the width of the lowest terrace, and the heights on the hex of the foot and the summit."""
    growth = (value - 1) / 9
    return 33 + 27 * growth, 28 + 24 * growth, -17 - 13 * growth


def summit(value: int) -> Point:
    """Where the holder's shape or the guard stands, which is always clear of the doorway."""
    return 5, min(_size(value)[2] - 24, -48)


def pyramid(pen: Pen, value: int, holder: int | None) -> None:
    paint = _BARE if holder is None else _PAINTS[holder]
    wide, foot, top = _size(value)
    terraces = 2 + round(0.7 * value)
    rise, narrow = (foot - top) / terraces, 20 - 0.4 * value
    halves = [wide + (narrow - wide) * index / (terraces - 1) for index in range(terraces)]
    blocks = [(half, foot - rise * index, rise) for index, half in enumerate(halves)]
    shrine = [(narrow - 4, top - 1, 11), (narrow - 2, top - 12, 4)]
    pen.fill(
        [
            (-wide, foot),
            (-wide + 8, foot + 6),
            (wide + 16, foot + 6),
            (wide + 27, foot - 12),
            (wide, top + 22),
            (0, top + 10),
        ],
        SHADOW,
    )
    for block in blocks + shrine:
        for x, y in product((-1.8, 1.8), repeat=2):
            pen.at(x, y).fill(_silhouette(*block), mixed(paint.side, INK, 0.7))
    for block in blocks:
        _block(pen, *block, paint)
    for block in shrine:
        _block(pen, *block, _BARE)
    pen.fill(rectangle(-4.5, top - 10, 4.5, top - 1), _DOORWAY)
    _stairs(pen, foot + 3, top)
    if holder is None:
        plants.bush(pen.at(-wide + 3, foot - 3), 9, plants.FRESH, value)


def _silhouette(half: float, foot: float, rise: float) -> list[Point]:
    back, top = half * _SLANT, foot - rise
    return [
        (-half, foot),
        (-half, top),
        (-half + back, top - back),
        (half + back, top - back),
        (half + back, foot - back),
        (half, foot),
    ]


def _block(pen: Pen, half: float, foot: float, rise: float, paint: _Paint) -> None:
    back, top = half * _SLANT, foot - rise
    pen.fill(_silhouette(half, foot, rise), paint.top)
    pen.fill([(half, top), (half + back, top - back), (half + back, foot - back), (half, foot)], paint.side)
    pen.fill(rectangle(-half, top + 1.5, half, foot), paint.front)
    pen.fill(rectangle(-half, foot - 1.2, half, foot), paint.side)


def _stairs(pen: Pen, foot: float, top: float) -> None:
    pen.fill(rectangle(-10, top, 10, foot), _STAIR, 1.2, _BARE.side)
    for y in range(round(top) + 4, round(foot), 5):
        pen.fill(rectangle(-10, y, 10, y + 0.8), _RISER)


def doorway(pen: Pen, value: int) -> None:
    """A dark doorway with a golden number, which no player's piece has."""
    half = 16 if value < 10 else 24
    arch = [
        (-half - 1, 19),
        (-half + 1, -14),
        (-half + 7, -21),
        (half - 7, -21),
        (half - 1, -14),
        (half + 1, 19),
    ]
    pen.fill(rounded(arch, [2] * 6), _DOORWAY)
    pen.text(0, -0.5, str(value), 43 if value < 10 else 38, mixed(GOLD, CREAM, 0.7))
