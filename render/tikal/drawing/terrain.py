"""The ground of Tikal: unexplored canopy, tiles, and the paths between them with their stones."""

from engine.tikal.rules.pieces import Terrain
from render.drawing import palette
from render.drawing.outlines import Point, polar, regular, rounded
from render.drawing.palette import Colour
from render.drawing.pen import Pen
from render.tikal.drawing.layout import APOTHEM, RADIUS

_GROUNDS = {
    Terrain.BASE_CAMP: palette.SAND,
    Terrain.JUNGLE: palette.TUFT,
    Terrain.TEMPLE: palette.MEADOW,
    Terrain.TREASURE: palette.SAVANNA,
    Terrain.VOLCANO: palette.STONE_DARK,
}


def hexagon(inset: float) -> list[Point]:
    return rounded(regular(6, RADIUS - inset, 30), [9] * 6)


def canopy(pen: Pen) -> None:
    pen.fill(hexagon(5), palette.CANOPY)


def ground(pen: Pen, terrain: Terrain) -> None:
    """Its pale verge joins those of its neighbours, so that nothing on a border is dark but the stones."""
    pen.fill(regular(6, RADIUS + 2, 30), palette.VERGE)
    pen.fill(hexagon(6), _GROUNDS[terrain])


def palms(pen: Pen, colour: Colour) -> None:
    """What grows where nothing else stands."""
    for x, y, scale in ((-17, 0, 1.25), (22, 10, 0.9)):
        palm = pen.at(x, y, scale)
        palm.line([(2, 22), (2, 6), (0, -8)], colour, 4)
        for angle in (-115, -62, 0, 62, 115):
            palm.at(0, -8, 1, angle).fill([(0, 0), (-5, -10), (0, -21 + 6 * (not angle)), (5, -10)], colour)


def path(pen: Pen, side: int, count: int, radius: float) -> None:
    """The stones between two hexes, one for each AP. (0, 0) is on the border."""
    rows = (count,) if count < 4 else (count - count // 2, count // 2)
    radius *= 0.88 if len(rows) > 1 else 1
    pen, step = pen.at(0, 0, 1, 60 * side), 2.7 * radius
    places = [
        (step * (stone - (stones - 1) / 2), step * (row - (len(rows) - 1) / 2))
        for row, stones in enumerate(rows)
        for stone in range(stones)
    ]
    pen.line([*places, places[0]], palette.VERGE, 2.7 * radius)
    for place in places:
        pen.disc(*place, radius, palette.INK)


def border(side: int, inset: float = 0) -> Point:
    """The middle of a side, from the centre of its hex."""
    return polar(APOTHEM - inset, 60 * side)
