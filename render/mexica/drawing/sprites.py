"""Mexica's pieces. A square is 54 across."""

from render.drawing import lettering
from render.drawing.outlines import oval, rectangle, star
from render.drawing.palette import (
    BARK,
    GLOW,
    GLOW_PALE,
    GOLD,
    INK,
    JADE,
    JADE_DARK,
    PLANK,
    SEATS,
    STONE,
    WHITE,
    Colour,
)
from render.drawing.pen import Pen
from render.drawing.seat_shapes import SHAPES, emblem, numbered

#: By the number of a district's leaders: how far apart their shapes are, and their scale.
_LEADERS = {1: (54, 0.52), 2: (30, 0.48), 3: (24, 0.4), 4: (20, 0.34)}
_CIRCLE = 2
#: Stands for the neutral temples among the leaders of a district.
NEUTRAL = -1
#: A stepped block, which is no seat's shape.
_STEPS = [(-16, -24), (16, -24), (16, 2), (25, 2), (25, 24), (-25, 24), (-25, 2), (-16, 2)]


def temple(pen: Pen, seat: int, height: int) -> None:
    """Its owner's shape with its height. It keeps within its square."""
    if seat == _CIRCLE:
        # Without colour, a thin circle round a large digit is taken for a triangle.
        pen.disc(0, 0, 27, INK)
    numbered(pen, seat, height, (0.84, 0.94, 0.88, 0.98)[seat], (44, 48, 42, 50)[seat])


def neutral_temple(pen: Pen, height: int) -> None:
    """Paler than any land, and than the temples of the two players."""
    pen.fill(_STEPS, WHITE, 3)
    pen.fill(rectangle(-25, 14, 25, 24), STONE)
    if height:
        pen.text(0, 0, str(height), 48, INK)


def noble(pen: Pen, seat: int, on_bridge: bool) -> None:
    """A seat's shape as a face under green feathers: on a white sun, or small enough to share a square."""
    if not on_bridge:
        pen.disc(0, 0, 29, WHITE, 2.5)
    pen = pen.at(0, 3, 0.62) if on_bridge else pen.at(0, 4, 0.84)
    for angle in (-52, 52, -26, 26, 0):
        pen.at(0, 0, 1, angle).fill(oval(0, -25, 6, 14), JADE, 2, JADE_DARK)
    face, ink = pen.at(0, 3 * (seat == 0), 0.98), SEATS[seat].text
    emblem(face, seat)
    for x in (-7.5, 7.5):
        face.disc(x, -3, 4, ink)
    face.line([(-8, 8), (0, 11), (8, 8)], ink, 3.5)


def token(pen: Pen, size: int, leaders: tuple[int, ...]) -> None:
    """A black plaque that fills its square, in no seat's shape."""
    pen.fill(rectangle(-27, -27, 27, 27, 9), INK)
    if leaders:
        _led(pen, size, leaders)
    else:
        pen.ring(rectangle(-23, -23, 23, 23, 6), GOLD, 2)
        pen.text(0, 0, str(size), 42 if size < 10 else 37, WHITE)


def bare_size(pen: Pen, size: int, leaders: tuple[int, ...]) -> None:
    if leaders:
        pen.fill(rectangle(-27, 0, 27, 28, 6), INK)
        _led(pen, size, leaders, JADE_DARK)
    else:
        pen.text(0, 0, str(size), 34 if size >= 100 else 42, JADE_DARK)


def _led(pen: Pen, size: int, seats: tuple[int, ...], colour: Colour = WHITE) -> None:
    """A size over a shape for each leader, and no other sign, so that two signs are always a tie."""
    pen.text(0, -15, str(size), 35, colour)
    step, scale = _LEADERS[len(seats)]
    across = step * len(seats) / 2
    pen.fill(rectangle(-across, -2, across, 29, 5), INK)
    for index, seat in enumerate(seats):
        leader(pen.at(step * (index + 0.5) - across, 13), seat, scale)


def leader(pen: Pen, seat: int, scale: float) -> None:
    """The shape of a district's leader, for a dark ground. Blue alone needs a pale rim."""
    if seat == NEUTRAL:
        pen.at(0, 0, scale).fill(_STEPS, WHITE)
        return
    pen = pen.at(0, 6 * scale * (seat == 0), scale * (0.88, 0.94, 1.08, 1.06)[seat])
    pen.fill(SHAPES[seat], SEATS[seat].body, 3, WHITE if seat == 1 else INK)


def crossing(pen: Pen, seat: int, north_south: bool) -> None:
    """A bridge and its noble, side by side in one square, so that the whole arrow shows."""
    x, y = (14, 0) if north_south else (0, -14)
    bridge(pen.at(-x, -y), north_south)
    noble(pen.at(x, y), seat, True)


def bridge(pen: Pen, north_south: bool) -> None:
    """A pale deck between dark rails, twice as long as it is wide, pointed at both ends."""
    pen = pen.at(0, 0, 1, 0 if north_south else 90)
    pen.fill([(0, -37), (13, -27), (13, 27), (0, 37), (-13, 27), (-13, -27)], PLANK, 2.5)
    for x in (-14, 14):
        pen.line([(x, -26), (x, 26)], INK, 5)
    pen.line([(0, -18), (0, 18)], BARK, 4)
    for way in (-1, 1):
        pen.fill([(0, 28 * way), (-8, 15 * way), (8, 15 * way)], BARK)


def sun(pen: Pen) -> None:
    """The palace's emblem."""
    pen.fill(star(8, 22, 13), GOLD)
    pen.disc(0, 0, 7, BARK)


def change(pen: Pen, seat: int, across: int, down: int) -> None:
    """A frame round the squares that a seat has changed."""
    x, y = 27 * across, 27 * down
    pen.ring(rectangle(-x, -y, x, y, 8), SEATS[seat].text, 8)
    pen.ring(rectangle(-x, -y, x, y, 8), SEATS[seat].body, 5)


def footprint(pen: Pen, seat: int) -> None:
    pen.disc(0, 0, 4, SEATS[seat].body, 1.5, SEATS[seat].text)


def arrowhead(pen: Pen, seat: int, angle: int) -> None:
    pen.at(0, 0, 1, angle).fill([(0, -10), (10, 9), (0, 4), (-10, 9)], SEATS[seat].body, 2, SEATS[seat].text)


def tag(pen: Pen, text: str, colour: Colour, ground: Colour, scale: float) -> None:
    """A mark's label."""
    pen, (text, size) = pen.at(0, 0, scale), lettering.fitted(text, 32, 44 if len(text) < 4 else 110)
    across = max(lettering.width(text, size) / 2 + 3, 18)
    pen.fill(rectangle(-across, -17, across, 17, 9), ground, 1.5, GLOW if ground == GLOW_PALE else WHITE)
    pen.text(0, 0, text, size, colour)


def price(pen: Pen, ap: str, unit: str, colour: Colour, ground: Colour, scale: float) -> None:
    """The cost of reaching a square. Its unit, "AP", tells it from the height of a temple."""
    pen = pen.at(0, 0, scale)
    pen.fill(rectangle(-19, -23, 19, 23, 12), ground)
    pen.text(0, -8, ap, 34 if len(ap) < 2 else 29, colour)
    pen.text(0, 14, *lettering.fitted(unit, 17, 36), colour)
