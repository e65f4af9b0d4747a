"""Where the squares lie on the picture."""

from engine.mexica.rules.board import COLUMNS, ROWS, STRIDE, Square
from render.drawing.outlines import Box, Point

CELL = 70
LEFT, TOP = 65, 124
WINDOW = (LEFT, TOP, LEFT + CELL * len(COLUMNS), TOP + CELL * ROWS)
CARDS_TOP = 1152
#: The panels that float on the lake.
TOKENS: Box = (954, 124, 1546, 314)
SUPPLY: Box = (1022, 956, 1534, 1096)


def point(column: float, row: float) -> Point:
    return LEFT + CELL * (column + 0.5), TOP + CELL * (row + 0.5)


def centre(square: Square) -> Point:
    return point(square % STRIDE, square // STRIDE)
