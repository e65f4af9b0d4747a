"""The ground of Tikal: unexplored canopy, tiles with their stones, and the paths between them."""

from random import Random

from engine.tikal.rules.board import NAMES
from engine.tikal.rules.pieces import Terrain
from render.drawing import palette
from render.drawing.canvas import Canvas
from render.drawing.outlines import polar, rectangle, regular, rounded
from render.drawing.palette import Colour
from render.drawing.pen import Pen
from render.tikal.drawing.layout import APOTHEM, RADIUS, centre

GROUNDS = {
    Terrain.BASE_CAMP: palette.PAVING_DARK,
    Terrain.JUNGLE: palette.TUFT,
    Terrain.TEMPLE: palette.MEADOW,
    Terrain.TREASURE: palette.SAVANNA,
    Terrain.VOLCANO: palette.STONE_DARK,
}


def hexagon(inset: float) -> list[tuple[float, float]]:
    return rounded(regular(6, RADIUS - inset, 30), [9] * 6)


def canopy(canvas: Canvas) -> None:
    for place, name in enumerate(NAMES):
        canvas.put(*centre(place), _unexplored, place % 3, on=palette.TABLE)
        canvas.put(*centre(place), _far_name, name, on=palette.CANOPY)


def _far_name(pen: Pen, name: str) -> None:
    pen.text(0, 0, name, 48, palette.GLADE)


def _unexplored(pen: Pen, variant: int) -> None:
    pen.fill(hexagon(4), palette.CANOPY)
    rng = Random(variant)
    for angle in range(30 + 60 * (variant % 2), 390, 120):
        _palm(pen.at(*polar(62, angle), rng.uniform(1.1, 1.4), angle * 7), palette.CANOPY_LIT)
    pen.ring(hexagon(6), palette.CANOPY_LIT, 3)


def _palm(pen: Pen, colour: Colour) -> None:
    for angle in range(0, 360, 51):
        pen.at(0, 0, 1, angle).fill([(0, 0), (-5, -10), (-3, -17), (2, -23), (5, -11)], colour)


def _fern(pen: Pen) -> None:
    for angle in (-76, 76, -40, 40, 0):
        pen.at(0, 9, 1, angle).fill([(0, 0), (-4, -12), (0, -22), (4, -12)], palette.LEAF)


def _tree(pen: Pen, turn: int) -> None:
    pen.disc(1, 2, 21, palette.FOREST)
    _palm(pen.at(0, 0, 1.3, turn), palette.LEAF)
    pen.disc(0, 0, 3, palette.MEADOW)


def ground(pen: Pen, terrain: Terrain) -> None:
    volcano = terrain is Terrain.VOLCANO
    pen.fill(hexagon(4), palette.BASALT if volcano else palette.LEAF)
    pen.fill(hexagon(8), GROUNDS[terrain])
    if terrain is Terrain.JUNGLE:
        for angle in (30, 90, 270, 330):
            _tree(pen.at(*polar(64, angle)), angle * 3)
    elif not volcano:
        for x, y, scale in ((-73, 0, 0.9), (73, 0, 0.9)):
            _fern(pen.at(x, y, scale))


def road(pen: Pen, side: int) -> None:
    """A paved road from the middle of a tile to one side."""
    way = pen.at(0, 0, 1, 60 * side)
    way.fill(rectangle(-13, -APOTHEM, 13, -12), palette.STONE_DARK)
    way.fill(rectangle(-11, -APOTHEM, 11, -12), palette.SAND)
    for y in range(-68, -20, 16):
        way.fill(rectangle(-8, y, 8, y + 13, 3), palette.PAVING)


def crossroads(pen: Pen) -> None:
    pen.disc(0, 0, 19, palette.SAND, 2, palette.STONE_DARK)
    pen.disc(0, 0, 13, palette.PAVING)


def stones(pen: Pen, side: int, count: int, radius: float, inset: float) -> None:
    """The stones that lie along one side of a tile, on a dark bed."""
    pen, y = pen.at(0, 0, 1, 60 * side), inset - APOTHEM
    places = [((stone - (count - 1) / 2) * 2.6 * radius, y) for stone in range(count)]
    if places:
        pen.line(places, palette.INK, 3 * radius)
    for place in places:
        pen.disc(*place, radius, palette.WHITE)


def cost(pen: Pen, ap: int, fresh: bool) -> None:
    """What a path costs, on the border that it crosses: a slab in no seat's shape or colour."""
    slab = [(-27, 0), (-16, -21), (16, -21), (27, 0), (16, 21), (-16, 21)]
    if fresh:
        pen.fill(slab, palette.GLOW_PALE, 4, palette.GLOW)
    else:
        pen.fill(slab, palette.MIST)
    pen.text(0, 0, str(ap), 52, palette.INK)


def coordinate(pen: Pen, name: str, ground: Colour) -> None:
    pen.fill(rectangle(-26, -15, 26, 15, 12), ground)
    pen.text(0, 0, name, 39, palette.INK)
