"""The white roads, and the stones on the borders that they cross."""

from math import hypot

from render.drawing.outlines import bearing, oval, polar, rectangle, regular, rounded
from render.drawing.palette import WHITE, colours
from render.drawing.pen import Pen
from render.tikal.drawing.layout import border

_LIME, _JOINT, _KERB, _BED, _FLANK = colours("f8f0d4", "dcc898", "a89458", "241c14", "c8c0b0")
_HALF_WIDTH = 9
#: The distance between two stones. More than so many are not counted at a glance, and become a number.
_PITCH, _MOST_STONES = 20, 3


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


def stones(pen: Pen, side: int, count: int) -> None:
    """They lie along a border whose middle is (0, 0), on a dark bed that keeps them apart."""
    if count > _MOST_STONES:
        pen.fill(rounded(regular(6, 17.5, 30), [4] * 6), _BED, 2, WHITE)
        pen.text(0, 0, str(count), 31, WHITE)
        return
    row, _ = along(pen, side)
    half = _PITCH * (count - 1) / 2
    row.fill(rectangle(-half - 11.5, -11, half + 11.5, 11, 13), _BED)
    for index in range(count):
        stone = row.at(_PITCH * index - half, 0, 1, pen.angle - row.angle)
        stone.fill(oval(0, 0, 7.4), _FLANK)
        stone.fill(oval(-0.4, -0.7, 7, 6.7), WHITE)
