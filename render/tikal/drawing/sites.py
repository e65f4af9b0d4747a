"""Treasure sites: an opened vault, with a golden jar for each treasure that is left."""

from render.drawing.outlines import Point, oval, rectangle, rounded
from render.drawing.palette import GOLD, SHADOW, SILVER, TIMBER, WHITE, colours, mixed
from render.drawing.pen import Pen
from render.tikal.drawing import plants

_RIM, _RIM_SIDE, _JOINT, _WALL, _FLOOR, _GOLD_DARK = colours(
    "d4ccac", "8c8468", "565040", "5c3c24", "2c1c14", "c88418"
)
_DRY_WALL, _DRY_FLOOR = colours("6c4828", "946c3c")
#: By their number, where the jars stand. Three in a heap would be taken for four.
_JARS: tuple[tuple[Point, ...], ...] = (
    (),
    ((0, -6),),
    ((-14, -6), (14, -6)),
    ((-24, -12), (0, -12), (24, -12)),
    ((-14, -21), (14, -21), (-14, 7), (14, 7)),
)


def site(pen: Pen, treasures: int) -> None:
    half, top, bottom = {3: (38, -33, 6), 4: (30, -37, 22)}.get(treasures, (30, -27, 13))
    rim = rectangle(-half - 6, top - 5, half + 6, bottom + 4, 8)
    pen.at(5, 9).fill(rim, SHADOW)
    pen.at(0, 5).fill(rim, _RIM_SIDE, 1.6, _JOINT)
    pen.ring(rim, _JOINT, 3)
    pen.fill(rim, _RIM)
    for x in (-half / 2, 0, half / 2):
        pen.line([(x, top - 5), (x, bottom + 8)], _JOINT, 1.3)
    for share in (1 / 3, 2 / 3):
        y = top + (bottom - top) * share
        pen.line([(-half - 6, y), (half + 6, y)], _JOINT, 1.3)
    pen.fill(rectangle(-half, top, half, bottom, 4), _WALL if treasures else _DRY_WALL)
    pen.fill(rectangle(-half + 3, top + 9, half, bottom, 4), _FLOOR if treasures else _DRY_FLOOR)
    plants.fern(pen.at(half + 4, top + 2), 16)
    for x, y in _JARS[treasures]:
        _jar(pen.at(x, y, 1.15 if treasures < 3 else 0.96))
    if not treasures:
        _ladder(pen.at(-10, 4, 1, 10))


def _jar(pen: Pen) -> None:
    half = [(7, -13), (4, -7), (11, -3), (10, 7), (4, 12)]
    outline = rounded([*half, *((-x, y) for x, y in half[::-1])], [1, 2, 5, 5, 1, 1, 5, 5, 2, 1])
    pen.fill(outline, _GOLD_DARK)
    pen.within(outline).at(-2.5, -1.5).fill(outline, GOLD)
    pen.fill(oval(-4, -1, 2.2, 3.4), mixed(GOLD, WHITE, 0.8))


def _ladder(pen: Pen) -> None:
    for x in (-7, 7):
        pen.line([(x, 0), (x, -42)], mixed(TIMBER, SILVER, 0.3), 3)
    for y in range(-36, 0, 9):
        pen.line([(-7, y), (7, y)], TIMBER, 2.6)
