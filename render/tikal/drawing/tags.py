"""The labels of marked hexes."""

import re

from engine.guide.pages import AP, Role
from engine.tikal.rules.board import HEXES, Hex
from render.drawing import lettering
from render.drawing.canvas import Canvas
from render.drawing.marks import Styled
from render.drawing.outlines import Point, rectangle
from render.drawing.palette import GLOW, Colour
from render.drawing.pen import Pen

_SIZE, _UNIT_SIZE = 38, 21


def by_hex(shown: list[Styled]) -> dict[Hex, Styled]:
    """The marks whose label says more than a hex's name, each on a hex of its own if it can be."""
    tags: dict[Hex, Styled] = {}
    for mark in sorted(shown, key=lambda mark: len(mark.places)):
        if mark.label and (mark.label,) != mark.places:
            places = (HEXES[name] for name in mark.places)
            tags.setdefault(min(places, key=tags.__contains__), mark)
    return tags


def draw(canvas: Canvas, at: Point, mark: Styled, room: float) -> None:
    text = canvas.words.plain(AP(n=mark.cost)) if mark.role is Role.REACH else mark.label
    canvas.put(*at, _tag, text, room, mark.ink, mark.ground)


def _tag(pen: Pen, text: str, room: float, ink: Colour, ground: Colour) -> None:
    """A number is large, and the words beside it are small, so that a cost fits its corner of a hex."""
    parts = [part.strip() for part in re.split(r"(\d+)", text) if part.strip()]
    has_number = any(part.isdigit() for part in parts)
    small = _UNIT_SIZE if has_number else _SIZE - 6
    runs = [(part, _SIZE) if part.isdigit() else lettering.fitted(part, small, room) for part in parts]
    widths = [lettering.width(*run) + 1 for run in runs]
    pen = pen.at(0, 0, min(1, room / sum(widths)))
    x = -sum(widths) / 2
    pen.fill(rectangle(x - 4, -17, 4 - x, 17, 10), ground, 2.5, GLOW)
    for (part, size), width in zip(runs, widths, strict=True):
        pen.text(x + width / 2, 0.3 * (_SIZE - size) * has_number, part, size, ink)
        x += width
