"""Sprites that both games use: each seat's shape, and labels."""

from render.drawing import lettering
from render.drawing.outlines import oval, rectangle, regular, rounded
from render.drawing.palette import CREAM, GOLD, INK, SEATS, TABLE, Colour
from render.drawing.pen import Pen

#: By seat: a triangle, a diamond, a circle and a square.
SHAPES = (
    rounded([(0, -39), (33, 21), (-33, 21)], [8, 5, 5]),
    rounded(regular(4, 30), [4] * 4),
    oval(0, 0, 23),
    rectangle(-21, -21, 21, 21),
)


def emblem(pen: Pen, seat: int, scale: float = 1, rim: Colour = INK) -> None:
    """A seat's shape, lit from the upper left."""
    pen, colours = pen.at(0, 0, scale), SEATS[seat]
    pen.fill(SHAPES[seat], colours.dark, 2.2 / scale, rim)
    pen.within(SHAPES[seat]).at(-1.5, -3).fill(SHAPES[seat], colours.body)


def medallion(pen: Pen, seat: int, radius: float) -> None:
    """A seat's shape on a dark disc with a golden rim."""
    pen.disc(0, 0, radius - 3, TABLE, 3, GOLD)
    emblem(pen.at(0, radius / 9 * (seat == 0)), seat, radius / (52 if seat == 0 else 46), CREAM)


def label(pen: Pen, text: str, size: int, colour: Colour, ground: Colour, rim: Colour = INK) -> None:
    across, down = lettering.width(text, size) / 2 + size / 3, size * 0.56
    pen.fill(rectangle(-across, -down, across, down, size / 2), ground, 2, rim)
    pen.text(0, 0, text, size, colour)
