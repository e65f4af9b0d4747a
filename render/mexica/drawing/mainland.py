"""The overgrown shore of the mainland, at the foot of the board."""

from math import sin
from random import Random

from render.drawing.canvas import WIDTH, Canvas
from render.drawing.outlines import polar
from render.drawing.palette import GOLD, Colour, mixed
from render.drawing.pen import Pen
from render.mexica.drawing.palette import DEEP, DEPTHS, LEAF, LEAF_DARK, MARIGOLD, PETAL, THICKET
from render.mexica.drawing.plants import blade
from render.mexica.drawing.views import SHORE, SHORE_TOP

#: From the back: how far down a row of plants is rooted, how far apart they are, and their colour.
_ROWS = ((62, 46, mixed(THICKET, DEEP, 0.2)), (92, 62, LEAF_DARK), (122, 88, mixed(LEAF_DARK, LEAF, 0.5)))


def draw(canvas: Canvas) -> None:
    canvas.backdrop((0, SHORE_TOP, WIDTH, SHORE_TOP + SHORE), _shore)


def _shore(canvas: Canvas) -> None:
    canvas.fill(canvas.view, DEEP)
    canvas.draw(_waterline)
    rng = Random(2)
    for depth, step, colour in _ROWS:
        for x in range(10, WIDTH + step, step):
            canvas.put(x + rng.uniform(-12, 12), SHORE_TOP + depth + rng.uniform(-5, 5), _plant, rng.randrange(3), colour)
    for x in range(40, WIDTH, 105):
        canvas.put(x + rng.uniform(-30, 30), SHORE_TOP + rng.uniform(66, 100), _blossom, rng.randrange(2))


def _waterline(pen: Pen) -> None:
    for depth, colour in ((10, DEPTHS[1]), (22, DEPTHS[2]), (34, DEPTHS[3]), (46, THICKET)):
        edge = [(x, SHORE_TOP + depth + 4 * sin(x / 47 + depth / 15) + 3 * sin(x / 113)) for x in range(-10, WIDTH + 20, 10)]
        pen.fill([*edge, (WIDTH + 10, SHORE_TOP + SHORE), (-10, SHORE_TOP + SHORE)], colour)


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
