"""Where the hexes lie on the map, and where each thing stands on a hex.

Roads cross the middles of a hex's sides, so all else has a corner: the name and a tag the upper two, and
the four seats the others. A temple, site or camp has the middle.
"""

from functools import cache

from engine.tikal.rules.board import ROWS, Hex
from render.drawing.outlines import Point

#: From the centre of a hex to a corner, and to the middle of its top.
RADIUS, APOTHEM = 96, 84
#: The canopy above the first row, over which the tiles that are not yet placed lie.
TOP_MARGIN = 76
HEIGHT = TOP_MARGIN + 11 * APOTHEM + 18

#: From the centre of a hex: its name, and by seat the figures.
NAME = -33, -56
SPOTS = ((-57, -3), (59, -2), (-26, 47), (26, 47))


@cache
def centre(place: Hex) -> Point:
    column, row = divmod(place, ROWS)
    return 111 + RADIUS * 3 // 2 * column, TOP_MARGIN + APOTHEM * (2 * row + column % 2 + 1)


def on(place: Hex, offset: Point) -> Point:
    x, y = centre(place)
    return x + offset[0], y + offset[1]


def hexagon(inset: float = 0) -> list[Point]:
    """The corners round (0, 0), clockwise from the upper left."""
    share = 1 - inset / APOTHEM
    around = ((-1, -1), (1, -1), (2, 0), (1, 1), (-1, 1), (-2, 0))
    return [(RADIUS / 2 * across * share, APOTHEM * down * share) for across, down in around]


def corners(place: Hex) -> list[Point]:
    """They are whole numbers, so that neighbours agree on them."""
    return [on(place, corner) for corner in hexagon()]


@cache
def border(side: int) -> Point:
    """The middle of a side, from the centre of its hex."""
    (left, top), (right, bottom) = hexagon()[side], hexagon()[(side + 1) % 6]
    return (left + right) / 2, (top + bottom) / 2
