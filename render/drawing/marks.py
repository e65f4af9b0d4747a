"""The marks of the console and the help: outlines round places, and the tags that label them."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from itertools import cycle
from math import dist
from typing import NamedTuple

from engine.guide.pages import Mark, Role
from engine.words import Translator
from render.drawing import lettering
from render.drawing.canvas import Canvas
from render.drawing.outlines import Point, between
from render.drawing.palette import GLOW, GLOW_DARK, GLOW_PALE, INK, WHITE, Colour, colours

#: For outlines that may overlap.
AREAS = colours("d01098", "202020", "c85000", "7030d0", "007868", "901010")
#: From this many AP a place is dear to reach.
_DEAR = 5
#: The thickness of an outline, and so the width of its lane.
_LANE = 3.6


class Styled(NamedTuple):
    """A mark as it is drawn."""

    places: tuple[str, ...]
    role: Role
    #: The text of its tag, which is the cost for a place in reach.
    label: str
    cost: int
    #: Of its tag's text and ground, and of its outline.
    ink: Colour
    ground: Colour
    line: Colour
    #: How many outlines run between its own and the border.
    lane: int


def styled(words: Translator, marks: Iterable[Mark]) -> list[Styled]:
    """Tags are pale for what is on offer, and dark for what is dear or already chosen.

    Areas on offer may overlap, so each has a colour, which its tag shares, and a lane of its own.
    """
    done: list[Styled] = []
    hues, lanes = cycle(AREAS), defaultdict[str, list[int]](list)
    for places, role, text, cost in marks:
        label = str(cost) if role is Role.REACH else words.plain(text)
        if role is Role.TARGET and len(places) > 1:
            inks = WHITE, (hue := next(hues)), hue
        elif role is Role.CHOSEN:
            inks = WHITE, GLOW_DARK, WHITE
        elif role is Role.SOURCE or (role is Role.REACH and cost >= _DEAR):
            inks = WHITE, GLOW_DARK, GLOW
        else:
            inks = INK, GLOW_PALE, GLOW
        used = {lane for place in places for lane in lanes[place]}
        lane = min(set(range(len(AREAS))) - used, default=0)
        for place in places:
            lanes[place].append(lane)
        done.append(Styled(places, role, lettering.drawable(label, ""), cost, *inks, lane))
    return done


def outline(canvas: Canvas, places: Iterable[Sequence[Point]], mark: Styled, inset: float) -> None:
    """One line round places that are given by their corners, clockwise. A source's is broken."""
    sides = list(_border(places, inset + _LANE * mark.lane))
    if mark.role is Role.SOURCE:
        halves = ((start, end) for side in sides for start, end in (side, side[::-1]))
        sides = [(start, between(start, end, 0.2)) for start, end in halves]
    if mark.role is Role.CHOSEN:
        canvas.segments(sides, GLOW_DARK, 14)
    elif mark.role is Role.SOURCE:
        canvas.segments(sides, GLOW_DARK, 11)
    elif len(mark.places) == 1:
        canvas.segments(sides, WHITE, 7)
    canvas.segments(sides, mark.line, 6 if mark.role is Role.CHOSEN else _LANE)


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
