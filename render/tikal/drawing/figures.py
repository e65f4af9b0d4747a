"""The players' pieces: counters in each seat's shape, the leader's hat, and guards."""

from render.drawing.outlines import Box, Point, oval, rectangle, regular, rounded
from render.drawing.palette import CREAM, GOLD, INK, SEATS, SHADOW, WHITE, Colour, colours, faint
from render.drawing.pen import Pen

#: The seats' shapes, cut so that each holds two digits and fits its corner of a hex.
_SHAPES = (
    rounded([(0, -34), (29, 15), (-29, 15)], [9, 5, 5]),
    rounded(regular(4, 27), [5] * 4),
    oval(0, 0, 21, 20),
    rectangle(-19, -18, 19, 18, 3),
)
#: By seat, the part of a counter that tells whose it is, and where a hat sits on it.
_BODIES: tuple[Box, ...] = ((-17, -17, 17, 14), (-16, -16, 16, 16), (-17, -16, 17, 16), (-18, -17, 18, 17))
_HEADS: tuple[Point, ...] = ((0, -22), (0, -20), (-5, -19), (5, -19))
_FELT, _FELT_LIGHT = colours("5c3418", "94602c")


def _counter(pen: Pen, seat: int, thickness: float = 4) -> None:
    """A thick wooden piece."""
    shape, paint = _SHAPES[seat], SEATS[seat]
    pen.at(4, thickness + 4).fill(shape, SHADOW)
    for drop in (thickness, 0):
        pen.at(0, drop).ring(shape, INK, 4.2 / min(1, pen.scale**0.3))
    pen.at(0, thickness).fill(shape, paint.dark)
    pen.fill(shape, paint.light)
    pen.within(shape).at(1.4, 2).fill(shape, paint.body)
    pen.claim(seat, _BODIES[seat])


def figures(pen: Pen, seat: int, strength: int, has_leader: bool) -> None:
    _counter(pen, seat)
    if has_leader:
        hat(pen.at(*_HEADS[seat], 1, (-6, 6, -12, 12)[seat]))
    pen.text(0, -1 * (seat == 0) + 0.5, str(strength), 37 if strength < 10 else 30, SEATS[seat].text)


def hat(pen: Pen) -> None:
    """The leader's. Its pale rim shows it on any ground."""
    brim = rounded([(-23, -6), (-10, -3), (10, -3), (23, -6), (17, 4), (-17, 4)], [2, 4, 4, 2, 8, 8])
    crown = rounded([(-12, 0), (-10, -19), (0, -16), (10, -19), (12, 0)], [0, 6, 4, 6, 0])
    for colour, thickness in ((CREAM, 7), (INK, 3)):
        pen.ring(brim, colour, thickness)
        pen.ring(crown, colour, thickness)
    pen.fill(crown, _FELT)
    pen.within(crown).fill(rectangle(-12, -19, -3, 0), _FELT_LIGHT)
    pen.fill(rectangle(-11.5, -7.5, 11.5, -3), GOLD)
    pen.fill(brim, _FELT)


def crest(pen: Pen, seat: int) -> None:
    """The shape on a temple or a tent, which tells whose it is."""
    pen = pen.at(0, 4 * (seat == 0), 0.6)
    pen.ring(_SHAPES[seat], CREAM, 14)
    pen.fill(_SHAPES[seat], SEATS[seat].body, 4)
    pen.claim(seat, _BODIES[seat])


def guard(pen: Pen, seat: int) -> None:
    """A counter with a padlock in place of a number."""
    pen = pen.at(0, 3 + 4 * (seat == 0), 0.86)
    _counter(pen, seat, 3)
    padlock(pen.at(0, -3 * (seat == 0), 0.9 if seat == 0 else 1), SEATS[seat].text, SEATS[seat].body)


def padlock(pen: Pen, colour: Colour, ground: Colour) -> None:
    pen.ring(rectangle(-6.5, -14, 6.5, 4, 7), colour, 4)
    pen.fill(rectangle(-11.5, -4, 11.5, 13, 3), colour)
    pen.disc(0, 4, 2.8, ground)


def halo(pen: Pen, seat: int) -> None:
    """It lies under figures that have just arrived."""
    pen.at(0, 2).ring(_SHAPES[seat], faint(WHITE, 0.45), 24)
    pen.at(0, 2).ring(_SHAPES[seat], WHITE, 14)


def worker(pen: Pen, seat: int) -> None:
    """The sign of the workers in reserve."""
    half = [(4, -6), (16, -2), (16, 5), (8, 4), (13, 20), (4, 20), (0, 12)]
    pen.fill(rounded([*half, *((-x, y) for x, y in half[-2::-1])], [3] * 13), SEATS[seat].light)
    pen.disc(0, -12, 8, SEATS[seat].light)
