"""The eight kinds of treasure, each told apart by its outline as well as its colour."""

from render.drawing.outlines import oval, polar, rectangle, rounded, star
from render.drawing.palette import (
    CREAM,
    GOLD,
    INK,
    JADE,
    JADE_DARK,
    LAVA,
    SILVER,
    TIMBER,
    WHITE,
    colours,
    mixed,
)
from render.drawing.pen import Pen

_FLINT, _CLAY, _UMBER, _PAPER, _RED, _TURQUOISE, _PEARL, _ROSE, _AMETHYST = colours(
    "8898b0", "dc7040", "6c3018", "d8c090", "c03828", "48b0e8", "fcdce0", "e08898", "b490e0"
)


def _blade(pen: Pen) -> None:
    pen = pen.at(0, 0, 1, 35)
    pen.fill(rounded([(0, -27), (10, -9), (6, 8), (-6, 8), (-10, -9)], [0, 8, 0, 0, 8]), _FLINT)
    pen.fill(rounded([(0, -27), (0, 8), (-6, 8), (-10, -9)], [0, 0, 0, 8]), SILVER)
    pen.line([(0, 10), (0, 21)], TIMBER, 7)
    pen.line([(-8, 8), (8, 8)], GOLD, 4.5)


def _bowl(pen: Pen) -> None:
    for x in (-10, 10):
        pen.line([(x, 8), (1.2 * x, 16)], mixed(_CLAY, _UMBER, 0.4), 5)
    pen.fill(rounded(rectangle(-19, -9, 19, 13), [0, 0, 16, 16]), _CLAY)
    pen.line([(x, 4 if x % 10 else -1) for x in range(-15, 16, 5)], CREAM, 2)
    pen.fill(oval(0, -9, 17, 4), _UMBER, 2, CREAM)


def _codex(pen: Pen) -> None:
    for index, x in enumerate((-18, -6, 6)):
        tilt = 3 if index % 2 else -3
        pen.fill(
            [(x, -15 - tilt), (x + 12, -15 + tilt), (x + 12, 15 + tilt), (x, 15 - tilt)],
            _PAPER if index % 2 else CREAM,
        )
        for y, colour in ((-8, _RED), (0, _UMBER), (8, _UMBER)):
            pen.line([(x + 3.5, y - tilt / 2), (x + 8.5, y + tilt / 2)], colour, 3)


def _idol(pen: Pen) -> None:
    shade = mixed(_AMETHYST, INK, 0.4)
    half = [(14, -2), (14, 9), (8, 9), (11, 21), (2, 21), (0, 14)]
    pen.fill(rounded([*half, *((-x, y) for x, y in half[-2::-1])], [3] * 11), _AMETHYST)
    pen.line([(-8, 8), (8, 8)], shade, 2)
    pen.fill(rectangle(-9, -17, 9, -2, 4), _AMETHYST, 1, shade)
    pen.fill([(-9, -15), (-12, -22), (-4, -19), (0, -24), (4, -19), (12, -22), (9, -15)], GOLD)
    for eye in (-4, 4):
        pen.disc(eye, -9, 2, INK)


def _jade(pen: Pen) -> None:
    pen.fill([(-10, -15), (10, -15), (19, -4), (0, 19), (-19, -4)], JADE)
    pen.fill([(-10, -15), (3, -15), (-7, -4), (-19, -4)], mixed(JADE, WHITE, 0.65))
    pen.fill([(7, -4), (19, -4), (0, 19)], mixed(JADE, JADE_DARK, 0.55))
    pen.fill([(-7, -4), (7, -4), (0, 19)], mixed(JADE, JADE_DARK, 0.2))


def _mask(pen: Pen) -> None:
    face = rounded(rectangle(-14, -19, 14, 20), [5, 5, 15, 15])
    for x in (-15, 15):
        pen.disc(x, 1, 4, GOLD)
    pen.fill(face, _TURQUOISE)
    pen.fill(rectangle(-14, -19, 14, -13, 3), GOLD)
    for across, down in ((-6.5, -4), (6.5, -4), (0, 11)):
        pen.fill(oval(across, down, 4.6, 3.2), INK)


def _shell(pen: Pen) -> None:
    pen.fill(rectangle(-8, 11, 8, 18, 2), _ROSE)
    for angle in (-40, 40, -20, 20, 0):
        rib = pen.at(0, 15, 1, angle)
        length = 32 - abs(angle) / 7
        rib.fill(rounded([(0, 0), (-6.5, -length), (6.5, -length)], [0, 7, 7]), _PEARL, 1, _ROSE)


def _sun(pen: Pen) -> None:
    pen.fill(star(10, 21, 12), LAVA)
    pen.disc(0, 0, 11, GOLD)
    for angle in (-60, 60):
        pen.disc(*polar(4.8, angle), 1.7, _UMBER)
    pen.line([(-3, 4), (0, 5.5), (3, 4)], _UMBER, 1.6)


#: In the order of `engine.tikal.rules.pieces.TREASURES`.
_KINDS = (_blade, _bowl, _codex, _idol, _jade, _mask, _shell, _sun)


def treasure(pen: Pen, kind: int, scale: float) -> None:
    _KINDS[kind](pen.at(0, 0, scale))
