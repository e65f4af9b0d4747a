"""The players' camps, and the base camp."""

from render.drawing.outlines import oval, rectangle, rounded
from render.drawing.palette import GOLD, INK, LAVA, SEATS, SHADOW, TIMBER, Colour, colours, mixed
from render.drawing.pen import Pen

_CANVAS = colours("f8ecc8", "dcc490", "9c8050")
_POLE, _TRODDEN = colours("5c3418", "c8a868")
#: Where the owner's shape stands on a camp.
CREST = 2, -47


def tent(pen: Pen, light: Colour, body: Colour, dark: Colour) -> None:
    """Its door faces the sun, and its ridge runs back to the right."""
    front, roof = [(-36, 20), (-12, -22), (10, 24)], [(-12, -22), (19, -29), (39, 12), (10, 24)]
    pen.fill([(-34, 22), (12, 30), (52, 16), (36, 0)], SHADOW)
    pen.ring(front, INK, 4)
    pen.fill(roof, mixed(body, dark, 0.45), 2)
    pen.fill([(-12, -22), (19, -29), (24, -19), (-6, -10)], body)
    for share in (1 / 3, 2 / 3):
        pen.line([(-12 + 31 * share, -21 - 7 * share), (10 + 29 * share, 23 - 12 * share)], dark, 1.5)
    pen.fill(front, body)
    pen.fill([(-23, 21), (-12, -9), (-3, 23)], INK)
    pen.fill([(-12, -12), (-23, 21), (-29, 13)], light)
    pen.fill([(-12, -12), (-3, 23), (2, 14)], light)
    pen.line([(10, 23), (-12, -22), (19, -29)], light, 2)
    pen.line([(-12, -22), (-12, -28)], _POLE, 3)


def camp(pen: Pen, seat: int) -> None:
    pen.fill(oval(2, 8, 46, 26), _TRODDEN)
    pen.line([(CREST[0], -20), CREST], _POLE, 4)
    tent(pen.at(0, -1, 0.96), SEATS[seat].light, SEATS[seat].body, SEATS[seat].dark)


def base_camp(pen: Pen) -> None:
    tent(pen.at(22, -30, 0.66), *_CANVAS)
    tent(pen.at(-12, -12, 0.76), *_CANVAS)
    pen.fill(rectangle(-22, 13, -9, 24), TIMBER, 1.5, _POLE)
    pen.line([(-21, 14), (-10, 23)], _POLE, 1.4)
    _fire(pen.at(20, 18))


def _fire(pen: Pen) -> None:
    pen.fill(oval(0, 1, 13, 6), _CANVAS[2])
    for way in (-1, 1):
        pen.line([(-9, 1 + 3 * way), (9, 1 - 3 * way)], _POLE, 3.5)
    flame = rounded([(-8, 1), (-7, -11), (-3, -8), (1, -21), (8, -8), (7, 1)], [5, 0, 1, 0, 5, 5])
    pen.fill(flame, LAVA)
    pen.at(0, 0, 0.55).fill(flame, GOLD)
