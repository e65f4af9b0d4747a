"""Mexica's pieces. A square is 70 across."""

from render.emblems import SHAPES, badge, emblem
from render.palette import (
    BARK,
    CREAM,
    EARTH,
    GLOW,
    GLOW_PALE,
    GOLD,
    INK,
    JADE,
    JADE_DARK,
    OCHRE,
    RIPPLE,
    SEATS,
    SHALLOWS,
    STONE,
    STONE_DARK,
    TIMBER,
    WHITE,
)
from render.pen import Pen
from render.shapes import oval, rectangle, regular, star


def _steps(pen: Pen, height: int, rise: float, inset: float) -> float:
    """The tiers of a temple, with a stair up the front. Returns where they end."""
    tiers = [(32 - inset * tier, 32 - rise * tier) for tier in range(height)]
    for across, foot in tiers:
        pen.fill(rectangle(-across, foot - rise, across, foot), STONE, 2)
    for across, foot in tiers:
        pen.fill(rectangle(across - 8, foot - rise, across, foot), STONE_DARK)
        pen.line([(-across, foot), (across, foot)], BARK, 1.6)
    pen.fill(rectangle(-6, 32 - rise * height, 6, 32), CREAM, 1, BARK)
    return 32 - rise * height


def temple(pen: Pen, seat: int, height: int) -> None:
    """A stepped pyramid with a tier for each height, crowned by its owner's shape."""
    top = _steps(pen, height, (10, 8, 7, 6.5)[height - 1], 3.5)
    badge(pen.at(0, top - 19, 0.94), seat, height)


def spare_temple(pen: Pen, seat: int, height: int) -> None:
    for tier in range(height):
        across = 17 - 3.5 * tier
        pen.fill(rectangle(-across, 8 - 10 * tier, across, 16 - 10 * tier, 2), SEATS[seat].body, 1.5, STONE)


def noble(pen: Pen, seat: int, on_bridge: bool) -> None:
    """A figure in a feather headdress, on a dark medallion that lets the ends of a bridge show."""
    pen = pen.at(0, 0, 0.84 if on_bridge else 1)
    pen.disc(0, 1, 32, INK, 3, WHITE)
    for angle in (-64, 64, -32, 32, 0):
        feather = pen.at(0, -16, 1, angle)
        feather.fill(oval(0, -17, 5.5, 12), JADE, 1.5)
        feather.line([(0, -10), (0, -22)], JADE_DARK, 1.2)
    pen.at(0, (13, 10, 10, 10)[seat], 0.7).fill(SHAPES[seat], SEATS[seat].body, 5, SEATS[seat].text)
    pen.disc(0, -18, 8, TIMBER, 2)
    pen.fill(rectangle(-9, -27, 9, -21, 2), GOLD, 1)


def token(pen: Pen, size: int) -> None:
    pen.fill(regular(8, 33, 22.5), GOLD, 2)
    pen.fill(regular(8, 29.5, 22.5), JADE_DARK)
    pen.text(0, 0, str(size), 46 if size < 10 else 40, WHITE)


def district_size(pen: Pen, size: int, founded: bool, leaders: tuple[int, ...]) -> None:
    """A district's token, or its bare size, over the shapes of those who lead there."""
    above = pen.at(0, -8 if leaders else 0, 0.94 if leaders else 1)
    if founded:
        token(above, size)
    else:
        above.text(0, 0, str(size), 50 if size < 100 else 40, JADE_DARK)
    for index, seat in enumerate(leaders):
        step = 30 if len(leaders) < 3 else 21
        emblem(
            pen.at((index - (len(leaders) - 1) / 2) * step, 29 if seat == 0 else 25),
            seat,
            0.48,
            SEATS[seat].text,
        )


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
    pen.fill(rectangle(-14 * squares, -14, 14 * squares, 14, 4), SHALLOWS, 2, RIPPLE)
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
    emblem(pen.at(2 - x, 2 - y), seat, 0.34, SEATS[seat].text)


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
