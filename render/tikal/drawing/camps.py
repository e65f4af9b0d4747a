"""The players' camps, and the base camp."""

from render.drawing.outlines import oval, rounded
from render.drawing.palette import GOLD, INK, LAVA, SEATS, SHADOW, Colour, colours, mixed
from render.drawing.pen import Pen

_CANVAS = colours("fcf0d4", "e8d8a8", "8c6c3c")
(_POLE,) = colours("54361e")
#: Where the owner's shape stands on a camp.
CREST = 5, -49


def tent(pen: Pen, light: Colour, body: Colour, dark: Colour) -> None:
    """Its door faces the sun, and its ridge runs back to the right."""
    front, roof = [(-36, 20), (-12, -22), (10, 24)], [(-12, -22), (19, -29), (39, 12), (10, 24)]
    pen.fill([(-34, 22), (12, 30), (52, 16), (36, 0)], SHADOW)
    pen.ring(front, INK, 4)
    pen.fill(roof, mixed(body, dark, 0.45), 2)
    pen.fill([(-12, -22), (19, -29), (24, -19), (-6, -10)], body)
    pen.fill(front, body)
    pen.fill([(-23, 21), (-12, -9), (-3, 23)], INK)
    pen.fill([(-12, -12), (-23, 21), (-29, 13)], light)
    pen.fill([(-12, -12), (-3, 23), (2, 14)], light)
    pen.line([(10, 23), (-12, -22), (19, -29)], light, 2)
    pen.line([(-12, -22), (-12, -28)], _POLE, 3)


def camp(pen: Pen, seat: int) -> None:
    tent(pen.at(0, 0, 1.04), SEATS[seat].light, SEATS[seat].body, SEATS[seat].dark)
    pen.line([(CREST[0], -26), CREST], _POLE, 4)


def base_camp(pen: Pen) -> None:
    tent(pen.at(22, -36, 0.72), *_CANVAS)
    tent(pen.at(-8, -10, 0.88), *_CANVAS)
    _fire(pen.at(30, 14))


def _fire(pen: Pen) -> None:
    pen.fill(oval(0, 1, 13, 6), _CANVAS[2])
    for way in (-1, 1):
        pen.line([(-9, 1 + 3 * way), (9, 1 - 3 * way)], _POLE, 3.5)
    flame = rounded([(-8, 1), (-7, -11), (-3, -8), (1, -21), (8, -8), (7, 1)], [5, 0, 1, 0, 5, 5])
    pen.fill(flame, LAVA)
    pen.at(0, 0, 0.55).fill(flame, GOLD)
