"""The labels of marked hexes."""

import re

from engine.guide.pages import AP, Role
from engine.tikal.rules.board import HEXES, Hex
from render.drawing import lettering
from render.drawing.canvas import Canvas
from render.drawing.marks import Styled
from render.drawing.outlines import rounded
from render.drawing.palette import GLOW, Colour
from render.drawing.pen import Pen
from render.drawing.seat_shapes import label
from render.tikal.drawing.layout import centre

#: On an explored hex, a tag is a band across the top, with the hex's name at its left and its text at its
#: right. A tag that stood apart was taken for that of the neighbour whose name is near it.
_BAND = rounded([(-52, -79), (58, -79), (78, -43), (-66, -43)], [8, 9, 7, 7])
#: The width that the text has.
_ROOM = 44
_SIZE, _UNIT_SIZE = 40, 18


def by_hex(shown: list[Styled]) -> dict[Hex, Styled]:
    """The marks whose label says more than a hex's name, each on a hex of its own if it can be."""
    tags: dict[Hex, Styled] = {}
    for mark in sorted(shown, key=lambda mark: len(mark.places)):
        if mark.label and (mark.label,) != mark.places:
            places = (HEXES[name] for name in mark.places)
            tags.setdefault(min(places, key=tags.__contains__), mark)
    return tags


def band(pen: Pen, ground: Colour) -> None:
    """It is drawn before the shape on a temple or a tent, and passes behind it."""
    pen.fill(_BAND, ground, 2.2, GLOW)


def draw(canvas: Canvas, place: Hex, mark: Styled, is_explored: bool) -> None:
    text = canvas.words.plain(AP(n=mark.cost)) if mark.role is Role.REACH else mark.label
    x, y = centre(place)
    if is_explored:
        canvas.put(x, y, _in_the_corner, text, mark.ink)
    else:
        canvas.put(x, y + 28, label, *lettering.fitted(text, 34, 120), mark.ink, mark.ground, GLOW)


def _in_the_corner(pen: Pen, text: str, ink: Colour) -> None:
    """A number is large, and the words beside it are small, so that a cost covers nothing."""
    parts = [part.strip() for part in re.split(r"(\d+)", text) if part.strip()]
    small = _UNIT_SIZE if len(parts) > 1 else _SIZE - 8
    runs = [(part, _SIZE) if part.isdigit() else lettering.fitted(part, small, _ROOM) for part in parts]
    widths = [lettering.width(*run) for run in runs]
    pen, x = pen.at(49, -47.5, min(1, _ROOM / sum(widths))), -sum(widths) / 2
    for (part, size), width in zip(runs, widths, strict=True):
        pen.text(x + width / 2, -0.35 * size, part, size, ink)
        x += width
