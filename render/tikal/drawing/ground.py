"""The tiles: thick slabs of cleared ground, with what grows on them."""

from typing import NamedTuple

from engine.tikal.rules.pieces import Terrain
from render.drawing.outlines import polar, rounded
from render.drawing.palette import CREAM, GOLD, Colour, colours, faint
from render.drawing.pen import Pen
from render.tikal.drawing import plants
from render.tikal.drawing.layout import hexagon
from render.tikal.drawing.plants import FRESH, blob

#: The number of ways in which the plants of a tile can stand.
PLANTINGS = 3
SEAM, _EARTH, _EARTH_DARK = colours("14301e", "7c5430", "4a301e")


class _Soil(NamedTuple):
    """Its tones, from the edge of a tile to the middle."""

    dark: Colour
    verge: Colour
    field: Colour
    middle: Colour


_GRASS = colours("488434", "68a63e", "84bc4a")
_SOILS = {
    Terrain.JUNGLE: _Soil(*_GRASS, *colours("98c856")),
    Terrain.TEMPLE: _Soil(*_GRASS, *colours("b0d068")),
    Terrain.TREASURE: _Soil(*_GRASS[:2], *colours("bcb45c", "d8bc74")),
    Terrain.BASE_CAMP: _Soil(*_GRASS[:2], *colours("ccb070", "e0c488")),
    Terrain.VOLCANO: _Soil(*colours("3c3034", "584848", "6c5852", "84604c")),
}


def edge(pen: Pen) -> None:
    """The side of a tile, which shows where no other lies before it."""
    lower = hexagon(-1)[2:]
    for drop, colour in ((17, faint(plants.DEEP.shade, 0.6)), (11, _EARTH_DARK), (6, _EARTH)):
        pen.fill([*lower, *((x + 3 * (drop > 11), y + drop) for x, y in lower[::-1])], colour)


def tile(pen: Pen, terrain: Terrain, planting: int) -> None:
    soil, face = _SOILS[terrain], rounded(hexagon(2), [7] * 6)
    pen.fill(hexagon(-1), SEAM)
    pen.fill(face, soil.dark)
    pen.at(-0.6, -1.6).fill(rounded(hexagon(3.8), [7] * 6), soil.middle)
    pen.at(0.2, -0.4).fill(rounded(hexagon(5), [7] * 6), soil.verge)
    pen.fill(blob(0, 0, 78, 72, planting, 13), soil.field)
    pen.fill(blob(0, 2, 60, 52, planting + 5, 9), soil.middle)
    if terrain is Terrain.VOLCANO:
        return
    for corner in range(1, 6):
        _undergrowth(pen, corner, corner + 2 * planting, soil)
    if terrain is Terrain.JUNGLE:
        _grove(pen, planting, soil)


def _undergrowth(pen: Pen, corner: int, seed: int, soil: _Soil) -> None:
    """The plants of one corner. The first corner has none, since the name is there."""
    x, y = hexagon(15)[corner]
    pen.fill(blob(x * 0.94 + 2, y * 0.94 + 3, 15, 11, seed), soil.verge)
    if seed % 3 == 0:
        plants.fern(pen.at(x * 0.96, y * 0.96 + 9), 23)
    else:
        a, b = polar(13, 60 * corner + (110 if seed % 2 else 190))
        plants.bush(pen.at(x + a, y + b), 8.5, FRESH, seed + 7)
        plants.bush(pen.at(x, y - 1), 13, FRESH, seed)
        if seed % 4 == 1:
            plants.blossoms(pen.at(x - 1, y - 2), 9, 4, CREAM if corner % 2 else GOLD)
    plants.tuft(pen.at(x * 0.66, y * 0.66 + 4), soil.verge)


def _grove(pen: Pen, planting: int, soil: _Soil) -> None:
    """Palms tell a jungle tile from the others."""
    groves = (((-52, 14, 30, -5), (28, 60, 27, 5)), ((54, 14, 30, 5), (-28, 60, 27, -5)), ((30, -30, 28, 5), (-54, 14, 26, -4)))
    for x, y, height, lean in groves[planting]:
        plants.palm(pen.at(x, y), height, lean, soil.verge)
