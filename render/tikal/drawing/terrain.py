"""The ground of Tikal: unexplored canopy, tiles, and the paths between them with their stones."""

from functools import cache

from engine.tikal.rules.pieces import Terrain
from render.drawing import palette
from render.drawing.outlines import Point, polar, rectangle, regular
from render.drawing.pen import Pen
from render.tikal.drawing.layout import APOTHEM, RADIUS

#: The width of a path's road.
_ROAD = 16
#: For the dearest paths, by their number: the radius of the stones, and where they lie, as on a die.
_STONES: dict[int, tuple[float, tuple[Point, ...]]] = {
    4: (4.8, ((-7.3, -7.3), (7.3, -7.3), (-7.3, 7.3), (7.3, 7.3))),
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


def stones(pen: Pen, side: int, count: int) -> None:
    """On a border whose middle is (0, 0). Small dots are hard to count, so each cost has its own outline."""
    across = pen.at(0, 0, 1, 60 * side)
    if count == 1:
        pen.disc(0, 0, 11, palette.WHITE, 5)
    elif count == 2:
        for x in (-10.3, 10.3):
            across.disc(x, 0, 8.6, palette.INK, 1.2, palette.WHITE)
    elif count == 3:
        places = regular(3, 9.7)
        for radius, colour in ((9.6, palette.INK), (5, palette.WHITE)):
            for place in places:
                pen.disc(*place, radius, colour)
    else:
        pen, (radius, dots) = pen if count == 4 else across, _STONES[count]
        slab = rectangle(-15.5, -15.5, 15.5, 15.5, 6) if count == 4 else rectangle(-20, -19, 20, 19, 15)
        pen.fill(slab, palette.INK, 2, palette.ROAD)
        for place in dots:
            pen.disc(*place, radius, palette.WHITE)


def border(side: int, inset: float = 0) -> Point:
    """The middle of a side, from the centre of its hex."""
    return polar(APOTHEM - inset, 60 * side)
