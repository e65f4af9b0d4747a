"""The marks of what has just happened. They lie on the ground, under all that stands."""

from itertools import pairwise
from math import dist

from engine.tikal.rules.board import NEIGHBOURS, Hex
from render.drawing.canvas import Canvas
from render.drawing.outlines import arc, bearing, between, rounded, star
from render.drawing.palette import GOLD, INK, SEATS, WHITE, faint, mixed
from render.drawing.pen import Pen
from render.tikal.drawing import roads
from render.tikal.drawing.changes import Changes
from render.tikal.drawing.layout import centre, hexagon


def draw(canvas: Canvas, changes: Changes) -> None:
    for place, seat in changes.placed.items():
        canvas.put(*centre(place), _rim, seat)
    for place in sorted(changes.worked):
        canvas.put(*centre(place), _rays)
    for (source, target), seat in changes.walked.items():
        side = next(side for side, other in NEIGHBOURS[source] if other == target)
        canvas.put(*between(centre(source), centre(target), 0.5), _walk, side, seat)
    for (source, target), seat in changes.travelled.items():
        _leap(canvas, source, target, seat)


def _rim(pen: Pen, seat: int) -> None:
    outline = rounded(hexagon(4), [8] * 6)
    pen.ring(outline, INK, 10)
    pen.ring(outline, SEATS[seat].light if seat == 1 else SEATS[seat].body, 6.5)


def _rays(pen: Pen) -> None:
    pen.fill(star(14, 78, 46), faint(mixed(GOLD, WHITE, 0.55), 0.85))


def _walk(pen: Pen, side: int, seat: int) -> None:
    """An arrow along a road, across a border whose middle is (0, 0)."""
    pen, _ = roads.along(pen, side)
    arrow = [(-6, 62), (-6, -20), (-16, -17), (0, -46), (16, -17), (6, -20), (6, 62)]
    pen.fill(rounded(arrow, [6, 0, 2, 2, 2, 0, 6]), SEATS[seat].body, 2.2)


def _leap(canvas: Canvas, source: Hex, target: Hex, seat: int) -> None:
    """A bow of arrowheads from one camp to another."""
    way, since = arc(centre(source), centre(target)), 0.0
    for start, end in pairwise(way):
        for step in range(8):
            since += dist(start, end) / 8
            if since >= 26:
                since = 0
                canvas.put(*between(start, end, step / 8), _chevron, round(bearing(start, end) / 15) % 24, seat)


def _chevron(pen: Pen, heading: int, seat: int) -> None:
    pen = pen.at(0, 0, 1, 15 * heading)
    for colour, thickness in ((INK, 9), (SEATS[seat].body, 5)):
        pen.line([(-7, 4), (0, -4), (7, 4)], colour, thickness)
