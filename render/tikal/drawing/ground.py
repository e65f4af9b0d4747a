"""The tiles: thick slabs of cleared ground, and the thickets where they meet."""

from typing import NamedTuple

from engine.tikal.rules.pieces import Terrain
from render.drawing.outlines import oval, rounded
from render.drawing.palette import Colour, colours
from render.drawing.pen import Pen
from render.tikal.drawing import plants
from render.tikal.drawing.layout import hexagon
from render.tikal.drawing.plants import FRESH

#: The number of ways in which the plants of a tile can stand.
PLANTINGS = 3
SEAM, _EARTH, _EARTH_DARK, _FLOWER = colours("143820", "8c6034", "54361e", "f8e8a0")


class _Soil(NamedTuple):
    """Its tones, from the edge of a tile to the middle."""

    verge: Colour
    field: Colour
    middle: Colour


_SOILS = {
    Terrain.JUNGLE: _Soil(*colours("5c9c3c", "8cc050", "a0cc5c")),
    Terrain.TEMPLE: _Soil(*colours("68a840", "a0cc5c", "b8d874")),
    Terrain.TREASURE: _Soil(*colours("84a440", "bcc060", "e0cc84")),
    Terrain.BASE_CAMP: _Soil(*colours("a09848", "d0b870", "e0cc84")),
    Terrain.VOLCANO: _Soil(*colours("4c3c3c", "6c5450", "94603f")),
}
#: By planting, the palms of a jungle tile: where each stands, its height, and how far it leans.
_GROVES = (
    ((-62, 18, 30, -2), (28, 62, 30, 5)),
    ((62, 18, 30, 2), (-28, 62, 30, -5)),
    ((32, -26, 30, 5), (-62, 18, 28, -2)),
)


def edge(pen: Pen) -> None:
    """The side of a tile, which shows where no other lies before it."""
    lower = hexagon(-1)[2:]
    for drop, colour in ((13, _EARTH_DARK), (7, _EARTH)):
        pen.fill([*lower, *((x, y + drop) for x, y in lower[::-1])], colour)


def tile(pen: Pen, terrain: Terrain, planting: int) -> None:
    soil = _SOILS[terrain]
    pen.fill(hexagon(-1), SEAM)
    pen.fill(hexagon(3), soil.verge)
    pen.at(-1.5, -2.5).fill(rounded(hexagon(7.5), [6, 16, 16, 16, 16, 16]), soil.field)
    pen.fill(oval(0, 6, 64, 56), soil.middle)
    if terrain is Terrain.VOLCANO:
        return
    for x, y in (((-30, 66), (66, 8)), ((32, 68), (-68, 8)), ((-28, 66), (44, -46)))[planting]:
        plants.tuft(pen.at(x, y, 1.15), soil.verge)
    for x, y, height, lean in _GROVES[planting] if terrain is Terrain.JUNGLE else ():
        plants.palm(pen.at(x, y), height, lean, soil.verge)


def thicket(pen: Pen, form: int) -> None:
    """It grows on a corner, and hides where the tiles meet."""
    if form % 3 == 0:
        plants.fern(pen.at(0, 4), 25)
    plants.bush(pen.at(9 if form % 2 else -9, -3), 11, FRESH, form + 7)
    plants.bush(pen.at(-3 if form % 2 else 3, 3), 15, FRESH, form)
    if form % 3 == 1:
        plants.blossoms(pen.at(-2, 0), 10, 3, _FLOWER)
