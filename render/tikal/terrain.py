"""The ground of Tikal: unexplored canopy, tiles with their stones, and the paths between them."""

from random import Random

from engine.tikal.board import NAMES
from engine.tikal.pieces import Terrain
from render import palette
from render.canvas import Canvas
from render.palette import Colour
from render.pen import Pen
from render.shapes import oval, polar, rectangle, regular, rounded
from render.tikal.layout import APOTHEM, RADIUS, centre

GROUNDS = {
    Terrain.BASE_CAMP: palette.SAND,
    Terrain.JUNGLE: palette.LEAF,
    Terrain.TEMPLE: palette.GLADE,
    Terrain.TREASURE: palette.GLADE,
    Terrain.VOLCANO: palette.BASALT,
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
    pen.fill(hexagon(3), palette.CANOPY)
    rng = Random(variant)
    for angle in range(30, 390, 60):
        _palm(pen.at(*polar(rng.uniform(60, 68), angle), rng.uniform(1, 1.3), angle * 7), palette.CANOPY_LIT)
    pen.ring(hexagon(4), palette.CANOPY_LIT, 3)


def _palm(pen: Pen, colour: Colour) -> None:
    for angle in range(0, 360, 51):
        pen.at(0, 0, 1, angle).fill([(0, 0), (-5, -10), (-3, -17), (2, -23), (5, -11)], colour)


def ground(pen: Pen, terrain: Terrain, roads: tuple[bool, ...]) -> None:
    """A tile, with a track from its middle to each side that has a path."""
    volcano = terrain is Terrain.VOLCANO
    pen.fill(hexagon(2), palette.ASH if volcano else palette.FOREST)
    pen.fill(hexagon(7), GROUNDS[terrain])
    if not volcano:
        rng, wild = Random(terrain.value), terrain is Terrain.JUNGLE
        for angle in range(30, 390, 60):
            for turn in (-11, 11, 0):
                x, y = polar(rng.uniform(80, 84) if turn else 86, angle + turn)
                pen.disc(x, y, rng.uniform(10, 13), palette.FOREST if wild else palette.LEAF)
            trees = palette.GLADE if wild else palette.FOREST
            _palm(
                pen.at(*polar(70 if wild else 82, angle), 1.05 if wild else 0.75, rng.uniform(0, 50)), trees
            )
    for colour, thickness in ((palette.EARTH, 15), (palette.SAND, 12)):
        for side, road in enumerate(roads):
            if road:
                pen.at(0, 0, 1, 60 * side).fill(rectangle(-thickness, -APOTHEM, thickness, 0), colour)
                pen.disc(0, 0, thickness + 5, colour)
    for side, road in enumerate(roads):
        for step in range(4 * road):
            slab = rectangle(-8, -66 + 13 * step, 8, -57 + 13 * step, 3)
            pen.at(0, 0, 1, 60 * side).fill(slab, palette.PAVING)


def stones(pen: Pen, side: int, count: int, scale: float = 1) -> None:
    """The stones that lie along one side of a tile."""
    for stone in range(count):
        at = pen.at(0, 0, 1, 60 * side).at(
            (stone - (count - 1) / 2) * 22 * scale, 14 * scale - APOTHEM, scale
        )
        at.fill(oval(0, 0, 8, 9), palette.CREAM, 2)


def cost(pen: Pen, ap: int, fresh: bool) -> None:
    """What a path costs, on the border that it crosses."""
    if fresh:
        pen.disc(0, 0, 23, palette.GLOW, 3, palette.WHITE)
    else:
        pen.disc(0, 0, 18, palette.BARK, 2, palette.PAVING)
    pen.text(0, 0, str(ap), 42 if fresh else 36, palette.WHITE)


def coordinate(pen: Pen, name: str) -> None:
    pen.fill(rectangle(-23, -14, 23, 14, 8), palette.CANOPY)
    pen.text(0, 0, name, 33, palette.CREAM)
