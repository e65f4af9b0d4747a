"""The ground of Tikal: unexplored canopy, tiles, and the paths between them with their stones."""

from functools import cache

from engine.tikal.rules.pieces import Terrain
from render.drawing import palette
from render.drawing.outlines import Point, polar, regular
from render.drawing.palette import Colour
from render.drawing.pen import Pen
from render.tikal.drawing.layout import APOTHEM, RADIUS

#: About the radius of a stone.
_STONE = 10.5
#: The width of a road, and how far it reaches into each hex: north and south, and aslant.
_ROAD, _ROAD_REACH = 13, (21, 40)
GROUNDS = {
    Terrain.BASE_CAMP: palette.SAND,
    Terrain.JUNGLE: palette.TUFT,
    Terrain.TEMPLE: palette.MEADOW,
    Terrain.TREASURE: palette.SAVANNA,
    Terrain.VOLCANO: palette.STONE_DARK,
}


@cache
def hexagon(inset: float) -> list[Point]:
    return regular(6, RADIUS - inset, 30)


@cache
def road(side: int) -> list[Point]:
    """Across a border, whose middle is (0, 0). One that runs north and south stops short of the name."""
    ends = [polar(_ROAD_REACH[bool(side % 3)] * way, 60 * side) for way in (1, -1)]
    corners = ((0, -90), (0, 90), (1, 90), (1, -90))
    return [polar(_ROAD / 2, 60 * side + turn, *ends[end]) for end, turn in corners]


def palms(pen: Pen, colour: Colour) -> None:
    """What grows where nothing else stands."""
    for x, y, scale in ((-17, 0, 1.25), (22, 10, 0.9)):
        palm = pen.at(x, y, scale)
        palm.line([(2, 22), (2, 6), (0, -8)], colour, 4)
        for angle in (-115, -62, 0, 62, 115):
            palm.at(0, -8, 1, angle).fill([(0, 0), (-5, -10), (0, -21 + 6 * (not angle)), (5, -10)], colour)


def stones(pen: Pen, side: int, count: int) -> None:
    """A stone for each AP, around (0, 0) on a border. The dearer, the darker, so that a glance will do.

    One is white, two are black, and more lie on a black bed.
    """
    pen = pen.at(0, 0, _STONE, 60 * side)
    if count == 1:
        pen.disc(0, 0, 0.95, palette.WHITE, 0.45)
    elif count == 2:
        pen.line([(-1.4, 0), (1.4, 0)], palette.VERGE, 2.9)
        for x in (-1.4, 1.4):
            pen.disc(x, 0, 1.05, palette.INK)
    else:
        rows = (count,) if count == 3 else (count - count // 2, count // 2)
        places = [
            (2.1 * (stone - (length - 1) / 2), 1.8 * (row - (len(rows) - 1) / 2))
            for row, length in enumerate(rows)
            for stone in range(length)
        ]
        pen.line([*places, places[0]], palette.INK, 2.5 if count == 3 else 2.2)
        for place in places:
            pen.disc(*place, 0.72, palette.WHITE)


def border(side: int, inset: float = 0) -> Point:
    """The middle of a side, from the centre of its hex."""
    return polar(APOTHEM - inset, 60 * side)
