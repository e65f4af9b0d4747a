"""The marks of the console and the help: outlines round places, and the tags that label them."""

from collections.abc import Iterable, Iterator, Sequence
from math import dist

from engine.guide.pages import Mark, Role
from render.drawing import lettering
from render.drawing.canvas import Canvas
from render.drawing.outlines import Point, between
from render.drawing.palette import GLOW, GLOW_DARK, GLOW_PALE, INK, WHITE, Colour

#: From this many AP a place is dear to reach.
_DEAR = 5
#: The thickness of an outline, and of the rim round it.
_LINES = {Role.CHOSEN: (7, 13), Role.SOURCE: (6, 10), Role.TARGET: (4, 7), Role.REACH: (4, 7)}


def colours(mark: Mark) -> tuple[Colour, Colour]:
    """Of a tag's text and ground: pale for what is on offer, dark for what is dear or already chosen."""
    is_dear = mark.role is Role.REACH and mark.label.isdecimal() and int(mark.label) >= _DEAR
    return (WHITE, GLOW_DARK) if is_dear or mark.role in (Role.CHOSEN, Role.SOURCE) else (INK, GLOW_PALE)


def text(mark: Mark) -> str:
    return lettering.drawable(mark.label, "")


def outline(canvas: Canvas, places: Iterable[Sequence[Point]], role: Role, inset: float) -> None:
    """One line round places that are given by their corners, clockwise. A source's is broken."""
    sides = list(_border(places, inset))
    if role is Role.SOURCE:
        halves = ((start, end) for side in sides for start, end in (side, side[::-1]))
        sides = [(start, between(start, end, 0.22)) for start, end in halves]
    thickness, rim = _LINES[role]
    inner, outer = (WHITE, GLOW_DARK) if role is Role.CHOSEN else (GLOW, WHITE)
    canvas.lines(sides, outer, rim)
    canvas.lines(sides, inner, thickness)


def _border(places: Iterable[Sequence[Point]], inset: float) -> Iterator[tuple[Point, Point]]:
    """The sides that only one of the places has, moved inwards."""
    turns = {
        (corners[index - 2], corners[index - 1]): corner
        for corners in places
        for index, corner in enumerate(corners)
    }
    following = {}
    for start, end in turns:
        if (end, start) not in turns:
            after = turns[start, end]
            while (after, end) in turns:
                after = turns[after, end]
            following[start, end] = end, after
    corners = {side: _moved(*side, after, inset) for side, (_, after) in following.items()}
    return ((corners[side], corners[after]) for side, after in following.items())


def _moved(before: Point, corner: Point, after: Point, inset: float) -> Point:
    (a, b), (c, d) = (
        ((start[1] - end[1]) / dist(start, end), (end[0] - start[0]) / dist(start, end))
        for start, end in ((before, corner), (corner, after))
    )
    reach = inset / (1 + a * c + b * d)
    return corner[0] + (a + c) * reach, corner[1] + (b + d) * reach


def lanes(marks: Sequence[Mark]) -> list[int]:
    """For each mark, the first lane inside a border that no earlier mark on any of its places runs in."""
    taken: list[int] = []
    for mark in marks:
        places = set(mark.places)
        used = {lane for other, lane in zip(marks, taken, strict=False) if places & set(other.places)}
        taken.append(min({0, 1, 2} - used, default=0))
    return taken
