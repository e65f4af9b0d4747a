"""The ground of Tikal: unexplored canopy, tiles, and the paths between them with their stones."""

from functools import cache

from engine.tikal.rules.pieces import Terrain
from render.drawing import palette
from render.drawing.outlines import Point, polar, rectangle, regular
from render.drawing.pen import Pen
from render.tikal.drawing.layout import APOTHEM, RADIUS

#: How far a path's slab reaches into each of its hexes and to either side, and the width of its road.
_REACH, _ACROSS, _ROAD = 19, 20, 16
#: By their number: the radius of a path's stones, and where they lie, as on a die.
_STONES: dict[int, tuple[float, tuple[Point, ...]]] = {
    1: (9, ((0, 0),)),
    2: (6.5, ((-9, 0), (9, 0))),
    3: (5.6, ((-9, 6), (9, 6), (0, -9))),
    4: (5.3, ((-8.5, -8), (8.5, -8), (-8.5, 8), (8.5, 8))),
    5: (4.4, ((-10.5, -9.5), (10.5, -9.5), (0, 0), (-10.5, 9.5), (10.5, 9.5))),
    6: (4.3, tuple((x, y) for x in (-12, 0, 12) for y in (-7.5, 7.5))),
}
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
    """From the middle of one hex to that of the next, across a border whose middle is (0, 0)."""
    ends = [polar(APOTHEM * way, 60 * side) for way in (1, -1)]
    corners = ((0, -90), (0, 90), (1, 90), (1, -90))
    return [polar(_ROAD / 2, 60 * side + turn, *ends[end]) for end, turn in corners]


def palms(pen: Pen) -> None:
    """The sign of a jungle tile that is not yet on the map."""
    for x, y, scale in ((-17, 0, 1.25), (22, 10, 0.9)):
        palm = pen.at(x, y, scale)
        palm.line([(2, 22), (2, 6), (0, -8)], palette.LEAF, 4)
        for angle in (-115, -62, 0, 62, 115):
            palm.at(0, -8, 1, angle).fill(
                [(0, 0), (-5, -10), (0, -21 + 6 * (not angle)), (5, -10)], palette.LEAF
            )


def slab(pen: Pen, side: int, count: int) -> None:
    """A black slab across a border, whose middle is (0, 0), with a white stone for each AP."""
    pen, (radius, places) = pen.at(0, 0, 1, 60 * side), _STONES[count]
    pen.fill(rectangle(-_ACROSS, -_REACH, _ACROSS, _REACH, 15), palette.INK, 2, palette.ROAD)
    for place in places:
        pen.disc(*place, radius, palette.WHITE)


def border(side: int, inset: float = 0) -> Point:
    """The middle of a side, from the centre of its hex."""
    return polar(APOTHEM - inset, 60 * side)
