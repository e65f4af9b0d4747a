"""The players' pieces: counters in each seat's shape, the leader's hat, and guards."""

from render.drawing.outlines import Box, Point, oval, rectangle, regular, rounded
from render.drawing.palette import INK, SEATS, SHADOW, WHITE, Colour, colours
from render.drawing.pen import Pen

#: The seats' shapes, cut so that each holds two digits and fits its corner of a hex.
_SHAPES = (
    rounded([(0, -36), (29.5, 15.5), (-29.5, 15.5)], [9, 5, 5]),
    rounded(regular(4, 27), [5] * 4),
    oval(0, 0, 21, 20),
    rectangle(-19, -18, 19, 18, 3),
)
#: By seat, the part of a counter that tells whose it is, and where a hat sits on it.
_BODIES: tuple[Box, ...] = ((-14, -14, 14, 13), (-13, -13, 13, 13), (-17, -16, 17, 16), (-18, -17, 18, 17))
_HEADS: tuple[Point, ...] = ((8, -18), (-9, -18), (-8, -17), (8, -17))
_PALE_RED, _FELT, _HATBAND = colours("ffa488", "241408", "8c4820")


def _counter(pen: Pen, seat: int, thickness: float = 4) -> None:
    """A thick wooden piece."""
    shape, paint = _SHAPES[seat], SEATS[seat]
    pen.at(5, thickness + 5).fill(shape, SHADOW)
    for drop in (thickness, 0):
        pen.at(0, drop).ring(shape, INK, 5.2)
    pen.at(0, thickness).fill(shape, paint.dark)
    pen.fill(shape, paint.body)
    if seat == 0:
        # Without colour, red is too dark a ground for a dark digit.
        pen.at(0, -1.5, 0.78).fill(shape, _PALE_RED)
    pen.claim(seat, _BODIES[seat])


def figures(pen: Pen, seat: int, strength: int, has_leader: bool) -> None:
    _counter(pen, seat)
    if has_leader:
        hat(pen.at(*_HEADS[seat], 0.9, (18, -18, -14, 14)[seat]))
    pen.text(
        0, 0.5 - (seat == 0) + 2 * has_leader, str(strength), 38 if strength < 10 else 30, SEATS[seat].text
    )


def hat(pen: Pen) -> None:
    """The leader's. It is dark all over and has a white rim, so that a phone shows it on any ground."""
    brim = rounded([(-22, -8), (-10, -4), (10, -4), (22, -8), (17, 3.5), (-17, 3.5)], [2, 4, 4, 2, 8, 8])
    crown = rounded([(-12.5, 0), (-11, -21), (0, -17.5), (11, -21), (12.5, 0)], [0, 6, 4, 6, 0])
    for colour, thickness in ((WHITE, 8.5), (_FELT, 3)):
        pen.ring(brim, colour, thickness)
        pen.ring(crown, colour, thickness)
    pen.fill(crown, _FELT)
    pen.fill(rectangle(-12, -8, 12, -4.5), _HATBAND)
    pen.fill(brim, _FELT)


def crest(pen: Pen, seat: int) -> None:
    """The shape on a temple or a tent, which tells whose it is."""
    pen = pen.at(0, 5 * (seat == 0), 0.68 if seat < 2 else 0.64)
    pen.fill(_SHAPES[seat], SEATS[seat].body, 5.5)
    if seat == 0:
        pen.at(0, -1.5, 0.6).fill(_SHAPES[seat], _PALE_RED)
    pen.claim(seat, _BODIES[seat])


def guard(pen: Pen, seat: int) -> None:
    """A counter with a padlock in place of a number."""
    pen = pen.at(0, 3 + 4 * (seat == 0), 0.86)
    _counter(pen, seat, 3)
    padlock(pen.at(0, -3 * (seat == 0), 0.82 if seat == 0 else 1), SEATS[seat].text, SEATS[seat].body)


def padlock(pen: Pen, colour: Colour, ground: Colour) -> None:
    pen.ring(rectangle(-6.5, -14, 6.5, 4, 7), colour, 4)
    pen.fill(rectangle(-11.5, -4, 11.5, 13, 3), colour)
    pen.disc(0, 4, 2.8, ground)


def halo(pen: Pen, seat: int) -> None:
    """It lies under figures that have just arrived."""
    pen.at(0, 2).ring(_SHAPES[seat], WHITE, 13)


def worker(pen: Pen, seat: int) -> None:
    """The sign of the workers in reserve."""
    half = [(4, -6), (16, -2), (16, 5), (8, 4), (13, 20), (4, 20), (0, 12)]
    pen.fill(rounded([*half, *((-x, y) for x, y in half[-2::-1])], [3] * 13), SEATS[seat].light)
    pen.disc(0, -12, 8, SEATS[seat].light)
