"""The tiles: thick slabs of cleared ground, and the thickets where they meet."""

from typing import NamedTuple

from engine.tikal.rules.board import NEIGHBOURS, Hex
from engine.tikal.rules.jungle import Jungle
from engine.tikal.rules.pieces import Terrain, Tile
from render.drawing.canvas import Canvas
from render.drawing.palette import CREAM, Colour, colours, mixed
from render.drawing.pen import Pen
from render.tikal.drawing import plants, roads
from render.tikal.drawing.layout import APOTHEM, RADIUS, centre, corners, hexagon
from render.tikal.drawing.plants import FRESH

#: The number of ways in which the plants of a tile can stand.
_PLANTINGS = 3
_SEAM, _EARTH, _EARTH_DARK, _FLOWER = colours("143820", "8c6034", "54361e", "f08c50")


class _Soil(NamedTuple):
    field: Colour
    bevel: Colour
    #: The patch of earth in the middle, if there is one.
    bare: Colour | None = None


_SOILS = {
    Terrain.JUNGLE: _Soil(*colours("84c04c", "589c3c")),
    Terrain.TEMPLE: _Soil(*colours("acd464", "74ac44")),
    Terrain.TREASURE: _Soil(*colours("bcc060", "8c9c40", "e4cc84")),
    Terrain.BASE_CAMP: _Soil(*colours("d0b870", "a08c48", "e4cc84")),
    Terrain.VOLCANO: _Soil(*colours("80604f", "54403c")),
}
#: By planting, where a tuft of grass stands.
_TUFTS = ((-30, 68), (30, 68), (-26, 68))
#: By planting, the palms of a jungle tile: where each stands, its height, and how far it leans.
_GROVES = (
    ((-62, 18, 30, -2), (28, 62, 30, 5)),
    ((62, 18, 30, 2), (-28, 62, 30, -5)),
    ((32, -26, 30, 5), (-62, 18, 28, -2)),
)


def draw(canvas: Canvas, jungle: Jungle, tiles: dict[Hex, Tile], is_near: bool) -> None:
    """An enlarged map has few tiles, and so its file can afford more plants on each."""
    for place in tiles:
        if sum(side in (2, 3, 4) and other in tiles for side, other in NEIGHBOURS[place]) < 3:
            canvas.put_scenery(*centre(place), edge)
    for place, tile in tiles.items():
        canvas.put_scenery(*centre(place), slab, tile.terrain, _planting(centre(place)[1]), is_near)
    for place, tile in tiles.items():
        for side, _, _ in roads.ways(jungle, place, tile):
            canvas.put_scenery(*centre(place), roads.road, side)
    for x, y in sorted({corner for place in tiles for corner in corners(place)}):
        # A thicket on some hex's upper left corner leans away from the name there.
        leans = (x - corners(0)[0][0]) % (1.5 * RADIUS) == 0
        canvas.put_scenery(x - 4 * leans, y - 3 * leans, _thicket, _planting(y) + _PLANTINGS * leans)


def _planting(y: float) -> int:
    """All that lies level is planted alike, since a row of pixels that repeats adds little to the file."""
    return int(y // APOTHEM) % _PLANTINGS


def edge(pen: Pen) -> None:
    """The side of a tile, which shows where no other lies before it."""
    lower = hexagon(-1)[2:]
    for drop, colour in ((13, _EARTH_DARK), (7, _EARTH)):
        pen.fill([*lower, *((x, y + drop) for x, y in lower[::-1])], colour)


def slab(pen: Pen, terrain: Terrain, planting: int, is_near: bool = False) -> None:
    soil, face = _SOILS[terrain], hexagon(3)
    pen.fill(hexagon(-1), _SEAM)
    pen.fill(face, soil.field)
    # The three sides that face away from the sun have a bevel.
    pen.fill([*face[1:5], *hexagon(8.5)[4:0:-1]], soil.bevel)
    if soil.bare:
        pen.fill(plants.blob(0, 4, 68, 60, planting, 9), soil.bare)
    if is_near and terrain is not Terrain.VOLCANO:
        _meadow(pen, soil, planting)
    if terrain is not Terrain.VOLCANO:
        plants.tuft(pen.at(*_TUFTS[planting], 1.2), soil.bevel)
    for x, y, height, lean in _GROVES[planting] if terrain is Terrain.JUNGLE else ():
        plants.palm(pen.at(x, y), height, lean, soil.bevel)


def _meadow(pen: Pen, soil: _Soil, planting: int) -> None:
    if not soil.bare:
        pen.fill(plants.blob(0, 4, 66, 58, planting, 10), mixed(soil.field, CREAM, 0.18))
    for corner, (x, y) in enumerate(hexagon(19)[1:], planting):
        if corner % 3:
            plants.bush(pen.at(1.08 * x + 7, 1.08 * y), 8, FRESH, corner)
        else:
            plants.blossoms(pen.at(x, y), 10, 4, CREAM)
        plants.tuft(pen.at(0.74 * x, 0.74 * y + 6), soil.bevel)


def _thicket(pen: Pen, form: int) -> None:
    """It grows on a corner, and hides where the tiles meet."""
    plants.bush(pen, 18 if form < _PLANTINGS else 16, FRESH, form)
    if form % 3 == 1:
        plants.blossoms(pen.at(-1, -2), 11, 3, _FLOWER)
