"""Where the squares lie on the map."""

from functools import cache

from engine.mexica.rules.board import COLUMNS, ROWS, STRIDE, Square
from render.drawing.outlines import Point

#: A square is a little higher than it is wide, which gives standing pieces their room.
WIDE, HIGH = 54, 60
GRID_WIDTH, GRID_HEIGHT = WIDE * len(COLUMNS), HIGH * ROWS


def point(column: float, row: float) -> Point:
    return WIDE * (column + 0.5), HIGH * (row + 0.5)


@cache
def centre(square: Square) -> Point:
    return point(square % STRIDE, square // STRIDE)


def corners(square: Square) -> list[Point]:
    """Clockwise."""
    row, column = divmod(square, STRIDE)
    return [(WIDE * (column + x), HIGH * (row + y)) for x, y in ((0, 0), (1, 0), (1, 1), (0, 1))]
