"""Sprites that both games use: each seat's shape, the crown and labels."""

from render.drawing import lettering
from render.drawing.outlines import oval, rectangle, regular, rounded
from render.drawing.palette import INK, SEATS, Colour
from render.drawing.pen import Pen

#: By seat: a triangle, a diamond, a circle and a square.
SHAPES = (
    rounded([(0, -39), (33, 21), (-33, 21)], [8, 5, 5]),
    rounded(regular(4, 30), [4] * 4),
    oval(0, 0, 23),
    rectangle(-21, -21, 21, 21),
)
#: The sign of whoever would win a place at a scoring. It stands on (0, 0).
CROWN = [(-12, -1), (-16, -19), (-7, -10), (0, -22), (7, -10), (16, -19), (12, -1)]


def emblem(pen: Pen, seat: int, scale: float = 1, rim: Colour = INK) -> None:
    pen.at(0, 0, scale).fill(SHAPES[seat], SEATS[seat].body, 2.5 / scale, rim)


def numbered(pen: Pen, seat: int, number: int, scale: float, size: float) -> None:
    """A seat's shape with a number on it, which may be too large for it: the shape then gives way."""
    pen = pen.at(0, 3 * (seat == 0))
    emblem(pen, seat, scale)
    for x, y in regular(8, 2.5):
        pen.text(x, y, str(number), size, SEATS[seat].body)
    pen.text(0, 0, str(number), size, SEATS[seat].text)


def label(pen: Pen, text: str, size: int, colour: Colour, ground: Colour, rim: Colour = INK) -> None:
    across, down = lettering.width(text, size) / 2 + size / 3, size * 0.56
    pen.fill(rectangle(-across, -down, across, down, size / 2), ground, 2, rim)
    pen.text(0, 0, text, size, colour)
