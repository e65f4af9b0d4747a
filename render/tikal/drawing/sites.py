"""Treasure sites: a pit among fallen stones, with a golden jar for each treasure that is left."""

from render.drawing.outlines import Point, oval, rectangle, rounded
from render.drawing.palette import CREAM, GOLD, TIMBER, colours
from render.drawing.pen import Pen
from render.tikal.drawing.plants import blob

_SPOIL, _SPOIL_DARK, _WALL, _FLOOR = colours("c89858", "8c6034", "6c4424", "3c2418")
_BLOCK_TOP, _BLOCK, _GOLD_DARK = colours("e8dcb4", "9c9068", "c88418")
#: By their number, where the jars stand. Three in a heap would be taken for four.
_JARS: tuple[tuple[Point, ...], ...] = (
    (),
    ((0, -4),),
    ((-15, -4), (15, -4)),
    ((-24, -9), (0, -9), (24, -9)),
    ((-13, -18), (13, -18), (-13, 9), (13, 9)),
)


def pit(pen: Pen, treasures: int) -> None:
    y, across, down = {3: (-8, 44, 26), 4: (-3, 38, 37)}.get(treasures, (-2, 37, 26))
    pen.fill(blob(2, y + 5, across + 11, down + 10, 2, 15), _SPOIL_DARK)
    pen.fill(blob(0, y + 1, across + 11, down + 9, 2, 15), _SPOIL)
    pen.fill(rectangle(-across, y - down, across, y + down, 32), _WALL)
    pen.fill(
        rectangle(2 - across, y - down + 10, across - 1, y + down, 30), _FLOOR if treasures else _SPOIL_DARK
    )
    for x, foot, height in (
        (across - 8, y - down + 2, 7),
        (across + 3, y - down + 12, 7),
        (2 - across, y + down + 6, 7),
    ):
        pen.fill(rectangle(x - 8, foot - height - 5, x + 8, foot), _BLOCK, 1, _WALL)
        pen.fill(rectangle(x - 8, foot - height - 5, x + 8, foot - height), _BLOCK_TOP)
    if not treasures:
        _ladder(pen.at(-8, 14, 1, 10))


def _ladder(pen: Pen) -> None:
    for y in range(-42, 0, 10):
        pen.line([(-8, y), (8, y)], TIMBER, 3)
    for x in (-8, 8):
        pen.line([(x, 0), (x, -50)], CREAM, 3)


def jars(pen: Pen, treasures: int) -> None:
    half = [(7, -13), (4, -7), (11, -3), (10, 7), (4, 12)]
    outline = rounded([*half, *((-x, y) for x, y in half[::-1])], [1, 2, 5, 5, 1, 1, 5, 5, 2, 1])
    for x, y in _JARS[treasures]:
        jar = pen.at(x, y, 1.2 if treasures < 3 else 0.96)
        jar.fill(outline, _GOLD_DARK)
        jar.within(outline).at(-2.5, -1.5).fill(outline, GOLD)
        jar.fill(oval(-4, -1, 2.2, 3.4), CREAM)
