"""Mexica's pieces. A square is 70 across."""

from render.drawing.outlines import oval, rectangle, regular, rounded, star
from render.drawing.palette import (
    BARK,
    CANAL,
    CREAM,
    EARTH,
    GLOW,
    GLOW_PALE,
    GOLD,
    INK,
    JADE,
    JADE_DARK,
    OCHRE,
    SEATS,
    STONE,
    TIMBER,
    WHITE,
)
from render.drawing.pen import Pen
from render.drawing.seat_shapes import SHAPES, emblem

#: By seat: its shape, as large as a square allows over a temple's steps.
_SHRINES = (
    rounded([(0, -42), (37, 18), (-37, 18)], [26, 9, 9]),
    rounded([(0, -34), (35, -5), (0, 26), (-35, -5)], [7] * 4),
    oval(0, -5, 27),
    rectangle(-25, -31, 25, 18, 2),
)


def temple(pen: Pen, seat: int, height: int) -> None:
    """Its owner's shape with a large digit, on a step for each height. It keeps within its square."""
    body, trim, ink = SEATS[seat]
    rise = (9, 5.5, 4.4, 3.6)[height - 1]
    for step in range(height):
        across, floor = 21 + 4 * (height - 1 - step), 34 - rise * step
        pen.fill(rectangle(-across, floor - rise + 1, across, floor), trim, 1)
    pen = pen.at(0, 14.4 - rise * height)
    pen.fill(_SHRINES[seat], body, 2.5)
    pen.text(0, (-4, -5, -5, -6)[seat], str(height), 58, ink, trim if seat == 0 else body)


def spare_temple(pen: Pen, seat: int, height: int) -> None:
    for tier in range(height):
        across = 17 - 3.5 * tier
        pen.fill(rectangle(-across, 8 - 10 * tier, across, 16 - 10 * tier, 2), SEATS[seat].body, 1.5, STONE)


def noble(pen: Pen, seat: int, north_south: bool | None) -> None:
    """A seat's shape as a face in a feather crown, on a white sun that lets the ends of a bridge show."""
    pen = pen.at(0, 2)
    pen.disc(0, 0, 42, WHITE, 3.5)
    if north_south is not None:
        bridge(pen.at(0, 0, 1.14), north_south)
        pen.disc(0, 0, 38, WHITE)
    for angle in (-44, 44, -22, 22, 0):
        pen.at(0, 0, 1, angle).fill(oval(0, -27, 5.5, 13), JADE, 1.5, JADE_DARK)
    face, ink = pen.at(0, (7, 5, 7, 6)[seat], 0.9), SEATS[seat].text
    face.fill(SHAPES[seat], SEATS[seat].body, 3.5)
    for x in (-8, 8):
        face.disc(x, -2, 3.6, ink)
    face.line([(-6, 10), (0, 11), (6, 10)], ink, 2.5)
    pen.fill(rectangle(-13, -21, 13, -14, 3), GOLD, 2)


def token(pen: Pen, size: int) -> None:
    pen.fill(regular(8, 33, 22.5), GOLD, 2)
    pen.fill(regular(8, 29.5, 22.5), JADE_DARK)
    pen.text(0, 0, str(size), 46 if size < 10 else 41, WHITE)


def district_size(pen: Pen, size: int, founded: bool, leaders: tuple[int, ...]) -> None:
    """A district's token, or its bare size, over a ribbon in the colours of those who lead there."""
    if founded and leaders:
        pen.fill([(-32, 6), (-32, -19), (-19, -33), (19, -33), (32, -19), (32, 6)], JADE_DARK, 2, GOLD)
        pen.text(0, -14, str(size), 45 if size < 10 else 42, WHITE)
    elif founded:
        token(pen, size)
    else:
        above = pen.at(0, -15, 0.92) if leaders else pen
        above.text(0, 0, str(size), 50 if size < 100 else 40, JADE_DARK)
    if leaders:
        _ribbon(pen.at(0, 19), leaders)


def _ribbon(pen: Pen, seats: tuple[int, ...]) -> None:
    pen.fill(rectangle(-33, -14, 33, 14), INK, 2)
    share = 66 / len(seats)
    for index, seat in enumerate(seats):
        part = pen.at(share * (index + 0.5) - 33, 0)
        part.fill(rectangle(-share / 2, -14, share / 2, 14), SEATS[seat].body)
        shape = part.at(0, 3 if seat == 0 else 0, min(0.4, share / 68))
        shape.fill(SHAPES[seat], SEATS[seat].text)


def small_size(pen: Pen, size: int, leaders: tuple[int, ...]) -> None:
    pen.disc(0, 0, 19, CREAM, 2)
    district_size(pen.at(0, 0, 0.66), size, False, leaders)


def bridge(pen: Pen, north_south: bool) -> None:
    pen = pen.at(0, 0, 1, 0 if north_south else 90)
    pen.fill(rectangle(-19, -41, 19, 41, 3), TIMBER, 2)
    for y in range(-30, 31, 10):
        pen.line([(-18, y), (18, y)], EARTH, 1.6)
    for x in (-20, 20):
        pen.line([(x, -37), (x, 37)], BARK, 6)
        for y in (-38, 38):
            pen.disc(x, y, 3.5, TIMBER, 2)


def sun(pen: Pen) -> None:
    """The palace's emblem."""
    pen.fill(star(8, 30, 18), GOLD, 2, BARK)
    pen.disc(0, 0, 13, JADE, 2, BARK)
    pen.disc(0, 0, 5, GOLD, 1.5, BARK)


def action_token(pen: Pen) -> None:
    pen.disc(0, 0, 17, JADE, 2, CREAM)
    pen.fill([(4, -13), (-8, 3), (-1, 3), (-4, 13), (8, -3), (1, -3)], JADE_DARK)


def canal_tile(pen: Pen, squares: int) -> None:
    pen.fill(rectangle(-14 * squares, -14, 14 * squares, 14, 4), CANAL)
    for square in range(squares):
        x = 28 * square - 14 * (squares - 1)
        pen.line([(x - 8, 2), (x - 3, -2), (x + 3, 2), (x + 8, -2)], WHITE, 2)


def spare_bridge(pen: Pen) -> None:
    bridge(pen.at(0, 0, 0.6), False)


def change(pen: Pen, seat: int, across: int, down: int) -> None:
    """A frame round the squares that a seat has changed."""
    x, y = 35 * across - 1, 35 * down - 1
    pen.ring(rectangle(-x, -y, x, y, 10), SEATS[seat].text, 12)
    pen.ring(rectangle(-x, -y, x, y, 10), SEATS[seat].body, 7)
    emblem(pen.at(2 - x, 2 - y), seat, 0.3, SEATS[seat].text)


def choice(pen: Pen, name: str) -> None:
    """A lit square, with its name if there is nothing on it."""
    outline = rectangle(-30, -30, 30, 30, 10)
    if name:
        pen.fill(outline, GLOW_PALE, 3, GLOW)
        pen.text(0, 0, name, 36 if len(name) < 3 else 30, INK)
    else:
        pen.at(0, 0, 1.1).ring(outline, WHITE, 10)
        pen.at(0, 0, 1.1).ring(outline, GLOW, 6)


def fret(pen: Pen) -> None:
    """The pattern on the palace's start squares."""
    pen.line([(-19, 19), (-19, -19), (19, -19), (19, 19), (-7, 19), (-7, -7), (7, -7), (7, 7)], GOLD, 4)
    pen.ring(rectangle(-29, -29, 29, 29), OCHRE, 2)
