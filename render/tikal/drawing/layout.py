"""Where the hexes lie on the picture."""

from engine.tikal.rules.board import ROWS, Hex
from render.drawing.outlines import Point

#: From the centre of a hex to a corner, and to the middle of a side.
RADIUS, APOTHEM = 106, 92
CARDS_TOP = 1104
WINDOW = (0, 76, 1356, 1100)


def centre(place: Hex) -> Point:
    column, row = divmod(place, ROWS)
    return 122 + RADIUS * 3 // 2 * column, 174 + APOTHEM * (2 * row + column % 2)
