"""The white roads, and the stones on the borders that they cross."""

from collections.abc import Iterator
from math import hypot

from engine.tikal.rules.board import NEIGHBOURS, Hex
from engine.tikal.rules.jungle import Jungle
from engine.tikal.rules.pieces import Tile
from render.drawing.canvas import Canvas
from render.drawing.outlines import bearing, oval, polar, rectangle, rounded
from render.drawing.palette import WHITE, colours
from render.drawing.pen import Pen
from render.tikal.drawing.layout import border, on

_LIME, _JOINT, _KERB, _SLATE = colours("f8f0d4", "dcc898", "a89458", "283030")
_HALF_WIDTH = 9


def ways(jungle: Jungle, place: Hex, tile: Tile) -> Iterator[tuple[int, Hex, int]]:
    """The side, neighbour and stones of each path from a hex, and of each start of one into the forest."""
    for side, other in NEIGHBOURS[place]:
        if count := jungle.stones_between(place, other) if jungle.tiles[other] else tile.stones[side]:
            yield side, other, count


def draw_stones(canvas: Canvas, jungle: Jungle, tiles: dict[Hex, Tile]) -> None:
    for place, tile in tiles.items():
        for side, other, count in ways(jungle, place, tile):
            if other not in tiles or place < other:
                canvas.put(*on(place, border(side)), stones, count)


def along(pen: Pen, side: int) -> tuple[Pen, float]:
    """A pen whose north is a side of the hex, and how far away that side is."""
    return pen.at(0, 0, 1, bearing((0, 0), border(side))), hypot(*border(side))


def road(pen: Pen, side: int) -> None:
    """From the centre of a hex to one side."""
    pen, length = along(pen, side)
    slab = rectangle(-_HALF_WIDTH, -length, _HALF_WIDTH, -10)
    pen.at(*polar(3.5, 160 - pen.angle)).fill(slab, _KERB)
    pen.fill(slab, _LIME)


def plaza(pen: Pen) -> None:
    """Where the roads of a jungle tile meet."""
    pen.fill(oval(0, 0, 19, 17), _LIME)
    pen.fill(oval(0, 0, 9, 8), _JOINT)


def stones(pen: Pen, count: int) -> None:
    """One stone is drawn as it is. A row of them is miscounted on a phone, so more are a numbered boulder."""
    if count == 1:
        pen.disc(0, 0, 10, _SLATE, 4.6, _LIME)
        return
    boulder = rounded([(-9, -15), (8, -16), (16, -4), (13, 13), (-1, 16), (-14, 12), (-16, -3)], [5] * 7)
    # The broad pale rim is the road's, and keeps the boulder from being lost among the dark thickets.
    pen.fill(boulder, _SLATE, 4.6, _LIME)
    pen.text(0, 0, str(count), 35, WHITE)
