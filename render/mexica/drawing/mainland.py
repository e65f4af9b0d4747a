"""The overgrown shore of the mainland, at the foot of the board."""

from itertools import product
from math import sin, tau

from render.drawing.canvas import WIDTH, Canvas
from render.drawing.outlines import polar
from render.drawing.palette import GOLD, Colour, mixed
from render.drawing.pen import Pen
from render.mexica.drawing.palette import DEEP, DEPTHS, LEAF, LEAF_DARK, MARIGOLD, PETAL, THICKET
from render.mexica.drawing.plants import blade
from render.mexica.drawing.views import SHORE, SHORE_TOP

#: The shore repeats after this length, which keeps the file small.
_REPEAT = 200
#: From the back: how far down a row of plants is rooted, its colour, and the place and kind of each plant.
_ROWS = (
    (62, mixed(THICKET, DEEP, 0.2), ((10, 0), (76, 2), (140, 0))),
    (96, LEAF_DARK, ((34, 1), (104, 2), (168, 0))),
    (126, mixed(LEAF_DARK, LEAF, 0.5), ((-8, 2), (88, 1))),
)


def draw(canvas: Canvas) -> None:
    canvas.backdrop((0, SHORE_TOP, WIDTH, SHORE_TOP + SHORE), _shore)


def _shore(canvas: Canvas) -> None:
    canvas.fill(canvas.view, DEEP)
    starts = range(-_REPEAT, WIDTH + _REPEAT, _REPEAT)
    for start in starts:
        canvas.put(start, SHORE_TOP, _waterline)
    for depth, colour, row in _ROWS:
        for start, (x, kind) in product(starts, row):
            canvas.put(start + x, SHORE_TOP + depth, _plant, kind, colour)
    for start, (x, y, kind) in product(starts, ((36, 84, 0), (134, 68, 1))):
        canvas.put(start + x, SHORE_TOP + y, _blossom, kind)


def _waterline(pen: Pen) -> None:
    half = _REPEAT // 2 + 2
    for depth, colour in ((14, DEPTHS[1]), (28, DEPTHS[2]), (46, THICKET)):
        edge = [(x, depth + 4 * sin(tau * x / _REPEAT + depth / 9)) for x in range(-half, half + 1, 6)]
        pen.fill([*edge, (half, SHORE), (-half, SHORE)], colour)


def _plant(pen: Pen, kind: int, colour: Colour) -> None:
    """A fan of reeds, an agave or a bush of broad leaves."""
    count, spread, length, width = ((7, 11, 52, 4), (7, 25, 44, 8), (5, 33, 38, 15))[kind]
    for place in sorted(range(-(count // 2), count // 2 + 1), key=abs, reverse=True):
        tone = mixed(colour, LEAF, 0.3) if place % 2 == 0 else colour
        blade(pen, place * spread, length - 3 * abs(place), width, tone)


def _blossom(pen: Pen, kind: int) -> None:
    for x, y, radius in ((0, 0, 4), (13, 7, 2.8)):
        for angle in range(0, 360, 60):
            pen.disc(*polar(radius, angle, x, y), 0.7 * radius, (MARIGOLD, PETAL)[kind])
        pen.disc(x, y, 0.55 * radius, GOLD)
