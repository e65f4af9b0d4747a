"""Stepped pyramids, with a terrace for each point of value, painted in their holder's colour."""

from typing import NamedTuple

from render.drawing.outlines import Point, rectangle, rounded
from render.drawing.palette import CREAM, GOLD, INK, SEATS, SHADOW, Colour, colours, mixed
from render.drawing.pen import Pen
from render.tikal.drawing import plants


class _Paint(NamedTuple):
    top: Colour
    front: Colour
    side: Colour


_BARE = _Paint(*colours("d4ccac", "a49c80", "666450"))
_STAIR, _RISER, _DOORWAY = colours("f4e8c4", "b8a478", "241c14")
#: How far back a terrace reaches, across and up, for each unit of its half width.
_SLANT = 0.26, 0.3


def _size(value: int) -> tuple[float, float, float]:
    """Half the width of the lowest terrace, and the heights on the hex of the foot and the summit."""
    growth = (value - 1) / 9
    return 30 + 23 * growth, 21 + 25 * growth, -15 - 17 * growth


def summit(value: int) -> Point:
    """Where the holder's shape or the guard stands."""
    return 3, _size(value)[2] - 23


def pyramid(pen: Pen, value: int, holder: int | None) -> None:
    paint = _BARE if holder is None else _Paint(SEATS[holder].light, SEATS[holder].body, SEATS[holder].dark)
    wide, foot, top = _size(value)
    terraces = max(2, value)
    rise, narrow = (foot - top) / terraces, 22 - 0.7 * value
    halves = [wide + (narrow - wide) * index / (terraces - 1) for index in range(terraces)]
    blocks = [(half, foot - rise * index, rise) for index, half in enumerate(halves)]
    blocks += [(narrow - 5, top - 1, 13), (narrow - 3, top - 14, 4)]
    pen.fill([(-wide, foot), (-wide + 8, foot + 6), (wide + 16, foot + 6), (wide + 27, foot - 12), (wide, top + 22), (0, top + 10)], SHADOW)
    for block in blocks:
        pen.ring(_silhouette(*block), mixed(paint.side, INK, 0.65), 3.6)
    for block in blocks:
        _block(pen, *block, paint)
    pen.fill(rectangle(-4.5, top - 11, 4.5, top - 1), _DOORWAY)
    _stairs(pen, foot + 3, top)
    if holder is None:
        plants.bush(pen.at(-wide + 3, foot - 4), 8, plants.FRESH, value)
        plants.fern(pen.at(wide - 2, foot + 2), 15)


def _depth(half: float) -> Point:
    return half * _SLANT[0], half * _SLANT[1]


def _silhouette(half: float, foot: float, rise: float) -> list[Point]:
    (across, up), top = _depth(half), foot - rise
    return [(-half, foot), (-half + 1, top), (-half + across, top - up), (half + across, top - up), (half + across, foot - up), (half, foot)]


def _block(pen: Pen, half: float, foot: float, rise: float, paint: _Paint) -> None:
    (across, up), top = _depth(half), foot - rise
    pen.fill(_silhouette(half, foot, rise), paint.top)
    pen.fill([(half - 1, top), (half + across, top - up), (half + across, foot - up), (half, foot)], paint.side)
    pen.fill([(-half, foot), (-half + 1, top + 2), (half - 1, top + 2), (half, foot)], paint.front)
    pen.fill(rectangle(-half, foot - 1.8, half, foot), mixed(paint.front, paint.side, 0.8))


def _stairs(pen: Pen, foot: float, top: float) -> None:
    pen.fill([(-14, foot), (-7, top), (7, top), (14, foot)], _STAIR, 1.2, _BARE.side)
    for y in range(round(top) + 4, round(foot), 5):
        half = 6 + 7 * (y - top) / (foot - top)
        pen.fill(rectangle(-half, y, half, y + 1.6), _RISER)


def value_stone(pen: Pen, value: int) -> None:
    """A dark doorway with a golden number, which no player's piece has."""
    half = 16 if value < 10 else 24
    arch = [(-half - 1, 18), (-half + 1, -13), (-half + 7, -20), (half - 7, -20), (half - 1, -13), (half + 1, 18)]
    pen.fill(rounded(arch, [2] * 6), _DOORWAY, 1.6, GOLD)
    pen.text(0, -0.5, str(value), 44 if value < 10 else 39, mixed(GOLD, CREAM, 0.6))
