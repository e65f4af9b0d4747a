"""Sprites that both games use: each seat's shape, routes and labels."""

from collections.abc import Sequence
from itertools import pairwise
from math import dist

from render.drawing import lettering
from render.drawing.canvas import Canvas
from render.drawing.outlines import Point, bearing, between, oval, rectangle, regular, rounded
from render.drawing.palette import CREAM, INK, SEATS, Colour
from render.drawing.pen import Pen

#: By seat: a triangle, a diamond, a circle and a square, each with room for a digit of size 44.
SHAPES = (
    rounded([(0, -46), (39, 23), (-39, 23)], [19] * 3),
    rounded(regular(4, 33), [6] * 4),
    oval(0, 0, 25.5),
    rectangle(-23, -23, 23, 23, 3),
)


def emblem(pen: Pen, seat: int, scale: float = 1, rim: Colour = INK) -> None:
    pen.at(0, 0, scale).fill(SHAPES[seat], SEATS[seat].body, max(3, 2.5 / scale), rim)


def plate(pen: Pen, width: float, height: float, colour: Colour, rim: Colour, edge: float) -> None:
    """A rounded panel whose outer size includes its rim."""
    across, down = width / 2, height / 2
    pen.fill(rectangle(-across, -down, across, down, 20), rim)
    pen.fill(rectangle(edge - across, edge - down, across - edge, down - edge, 20 - edge), colour)


def label(pen: Pen, text: str, size: int, colour: Colour, ground: Colour) -> None:
    across, down = lettering.width(text, size) / 2 + size / 3, size * 0.56
    pen.fill(rectangle(-across, -down, across, down, size / 2), ground, 2)
    pen.text(0, 0, text, size, colour)


def _footprint(pen: Pen, seat: int) -> None:
    emblem(pen, seat, 0.28, SEATS[seat].text)


def _arrowhead(pen: Pen, seat: int, angle: int) -> None:
    pen.at(0, 0, 1, angle).fill(
        [(0, -16), (17, 14), (0, 7), (-17, 14)], SEATS[seat].body, 3, SEATS[seat].text
    )


def _origin(pen: Pen, seat: int) -> None:
    pen.disc(0, 0, 13, SEATS[seat].body, 3)
    pen.disc(0, 0, 4, CREAM, 2)


def route(canvas: Canvas, seat: int, points: Sequence[Point], short: float) -> None:
    """A line of a seat's footprints, with an arrowhead that stops `short` of its end."""
    end = sum(dist(*leg) for leg in pairwise(points)) - short
    stops = [end - 24 * count for count in range(int(end // 24), 0, -1)] + [max(end, 0)]
    canvas.put(*points[0], _origin, seat)
    travelled = 0.0
    for start, goal in pairwise(points):
        length = dist(start, goal)
        while stops and length and stops[0] <= travelled + length:
            along = stops.pop(0)
            x, y = between(start, goal, (along - travelled) / length)
            if not stops:
                canvas.put(x, y, _arrowhead, seat, bearing(start, goal) // 10 * 10)
            elif along > 20:
                canvas.put(x, y, _footprint, seat)
        travelled += length
