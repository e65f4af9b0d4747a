"""Treasure sites: a pit ringed with old masonry, with a golden jar for each treasure that is left."""

from render.drawing.outlines import Point, oval, polar, rounded
from render.drawing.palette import CREAM, SHADOW, TIMBER, colours
from render.drawing.pen import Pen
from render.tikal.drawing import plants

_DRY_FLOOR, _WALL, _FLOOR = colours("8c6034", "54361e", "2c1c10")
_BLOCK_TOP, _BLOCK, _GOLD, _GOLD_DARK = colours("d0c498", "78704c", "ffd860", "d89820")
#: By their number, where the jars stand. Three in a heap would be taken for four.
_JARS: tuple[tuple[Point, ...], ...] = (
    (),
    ((0, -2),),
    ((-17, -2), (17, -2)),
    ((-24.5, -14), (0, -14), (24.5, -14)),
    ((-14, -17), (14, -17), (-14, 11), (14, 11)),
)


def pit(pen: Pen, treasures: int) -> None:
    y, across, down = {3: (-14, 43, 23), 4: (-3, 38, 37)}.get(treasures, (-2, 36, 25))
    pen.fill(oval(5, y + 9, across + 10, down + 8), SHADOW)
    pen.fill(oval(0, y + 5, across + 9, down + 8), _BLOCK)
    pen.fill(oval(0, y, across + 9, down + 8), _BLOCK_TOP)
    for angle in range(20, 360, 40):
        x, z = polar(1, angle)
        pen.line([(x * across, y + z * down), (x * (across + 9), y + z * (down + 8))], _BLOCK, 1)
    pen.fill(oval(0, y, across + 1, down + 1), _WALL)
    pen.fill(oval(0, y + 5, across - 2, down - 4), _FLOOR if treasures else _DRY_FLOOR)
    plants.bush(pen.at(across + 4, y - down + 2), 10, plants.FRESH, 3)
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
        jar = pen.at(x, y, 1.25 if treasures < 3 else 0.94)
        jar.fill(outline, _GOLD_DARK)
        jar.within(outline).at(-2, -1.2).fill(outline, _GOLD)
        jar.fill(oval(-4, -1, 2.2, 3.4), CREAM)
