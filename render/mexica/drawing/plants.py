"""What grows on the land and in the shallows. It is low and faint, so that none of it looks like a piece."""

from render.drawing.outlines import oval, polar, rounded
from render.drawing.palette import CREAM, GOLD, Colour, faint, mixed
from render.drawing.pen import Pen
from render.mexica.drawing.palette import (
    GRASS,
    GRASS_LIGHT,
    LEAF,
    LEAF_DARK,
    LEAF_LIGHT,
    MARIGOLD,
    PETAL,
    PLANK_DARK,
    RIPPLE,
    TUFT,
)

MEADOW_KINDS = 12


def blade(pen: Pen, angle: float, length: float, width: float, colour: Colour) -> None:
    """A pointed leaf or feather that grows from (0, 0)."""
    outline = [(0, 0), (-width, -0.55 * length), (0, -length), (width, -0.55 * length)]
    pen.at(0, 0, 1, angle).fill(rounded(outline, [0, length, 0, length]), colour)


def meadow(pen: Pen, kind: int) -> None:
    """One of the `MEADOW_KINDS` of growth on a square of open land."""
    side = 1 if kind % 2 else -1
    if kind < 4:
        _tuft(pen.at(9 * side, -6 + 7 * kind))
        _tuft(pen.at(-10 * side, 14 - 8 * kind, 0.75))
    elif kind < 7:
        for x, y in ((-8, 3), (1, -5), (7, 6)):
            _flower(pen.at(x * side + 4 * side, y + 7 * (kind - 5)), (CREAM, PETAL, GOLD)[kind - 4])
    elif kind < 9:
        _agave(pen.at(5 * side, 8 + 5 * side))
    elif kind < 11:
        _shrub(pen.at(4 * side, 5 * side), side > 0)
    else:
        _cactus(pen.at(-3, 14))


def _tuft(pen: Pen) -> None:
    for angle, length in ((-34, 9), (0, 12), (32, 9)):
        blade(pen, angle, length, 2.4, TUFT)


def _flower(pen: Pen, colour: Colour) -> None:
    pen.disc(0.8, 1.6, 3.4, TUFT)
    for angle in range(0, 360, 72):
        pen.disc(*polar(2.1, angle), 1.6, colour)
    pen.disc(0, 0, 1.2, MARIGOLD)


def _agave(pen: Pen) -> None:
    pen.fill(oval(3, 0, 13, 4), faint(TUFT, 0.6))
    for angle in (-75, 75, -26, 26):
        blade(pen, angle, 16, 3.8, mixed(LEAF, TUFT, 0.4))
    for angle in (-50, 50, 0):
        blade(pen, angle, 17, 3.6, mixed(LEAF_LIGHT, RIPPLE, 0.15))


def _shrub(pen: Pen, is_in_flower: bool) -> None:
    clumps = ((-8, 2, 6.5), (8, 3, 6), (0, -2, 8.5))
    pen.fill(oval(4, 7, 16, 5), faint(TUFT, 0.6))
    for x, y, radius in clumps:
        pen.disc(x, y, radius, mixed(LEAF, TUFT, 0.6))
    for x, y, radius in clumps:
        pen.disc(x - 1.2, y - 1.8, radius - 2, mixed(LEAF_LIGHT, GRASS, 0.3))
    for x, y in ((-9, 0), (-2, -6), (3, -1), (9, 2)):
        pen.disc(x, y, 1.6, PETAL if is_in_flower else GRASS_LIGHT)


def _cactus(pen: Pen) -> None:
    """A prickly pear in fruit."""
    pen.fill(oval(5, 0, 11, 3.5), faint(TUFT, 0.6))
    for x, y, angle, scale in ((-5.5, -15, -35, 0.8), (5.5, -16, 28, 0.9), (0, -6, 0, 1)):
        pad = pen.at(x, y, scale, angle)
        pad.fill(oval(0, 0, 5, 6.8), LEAF_LIGHT, 0.9, LEAF)
        if angle:
            pad.disc(0, -8, 2.2, MARIGOLD)


def lilies(pen: Pen, kind: int) -> None:
    pen = pen.at(0, 0, 1, (0, 170, 20)[kind])
    for x, y, radius in ((-9, -4, 8), (8, 4, 6.5), (-5, 11, 4.5)):
        pad = [(x, y), *oval(x, y, radius, 0.75 * radius)[7:], *oval(x, y, radius, 0.75 * radius)[:3]]
        pen.fill(pad, LEAF if radius < 8 else mixed(LEAF, LEAF_LIGHT, 0.5))
    for angle in range(0, 360, 60):
        blade(pen.at(-8, -6), angle, 5.5, 2.8, CREAM if kind == 1 else PETAL)
    pen.disc(-8, -6, 1.4, GOLD)


def reeds(pen: Pen, kind: int) -> None:
    pen = pen.at(0, 12)
    pen.ring(oval(0, 0, 13, 3.5), faint(RIPPLE, 0.35), 1.5)
    for x, angle, length in ((-6, -26, 20), (6, 24, 22), (-2, -8, 28), (3, 9, 25)):
        blade(pen.at(x, 0), angle, length, 2.8, LEAF_LIGHT if length > 24 else LEAF)
    for angle in (-15, 3) if kind else (16,):
        pen.line([(0, 0), polar(24, angle)], LEAF_DARK, 1.3)
        pen.line([polar(22, angle), polar(29, angle)], PLANK_DARK, 3.6)
