"""A scene's marks on the island: the outlines under the pieces, and the tags on their squares."""

from math import dist

from engine.bits import lowest, mask_of, members
from engine.guide.pages import Role
from engine.mexica.rules.board import SQUARES, Square
from engine.mexica.rules.state import State
from engine.words import say
from render.drawing import lettering, marks
from render.drawing.canvas import Canvas
from render.drawing.marks import Styled
from render.drawing.outlines import rectangle
from render.drawing.palette import CREAM, GLOW, GLOW_PALE, SHADOW, WHITE, Colour, faint
from render.drawing.pen import Pen
from render.mexica.drawing.layout import HIGH, WIDE, centre, corners

AP_UNIT = say("AP", context="under a price in a picture; two or three letters")


def _squares(mark: Styled) -> int:
    return mask_of(SQUARES[name] for name in mark.places)


def _bare(state: State) -> int:
    return ~(state.built | state.occupied | state.bridges)


def middlemost(squares: int, area: int) -> Square:
    """The one of `squares` that is nearest to the middle of `area`."""
    if squares.bit_count() == 1:
        return lowest(squares)
    xs, ys = zip(*map(centre, members(area)), strict=True)
    middle = sum(xs) / len(xs), sum(ys) / len(ys)
    return min(members(squares), key=lambda square: dist(centre(square), middle))


def tagged(state: State, shown: list[Styled]) -> dict[Square, Styled]:
    """Where each tag goes: on the square that it names; else, if it can, on a bare one in no other mark."""
    once = shared = taken = 0
    for squares in map(_squares, shown):
        once, shared = once | squares, shared | once & squares
    tags = {}
    for mark in sorted(shown, key=lambda mark: (mark.label not in mark.places, len(mark.places))):
        own = 1 << SQUARES[mark.label] if mark.label in mark.places else _squares(mark)
        if mark.label and (free := own & ~taken):
            bare = free & _bare(state)
            square = middlemost(bare & ~shared or bare or free, own)
            tags[square] = mark
            taken |= 1 << square
    return tags


def _needs_outline(state: State, mark: Styled) -> bool:
    """A cost is enough for one square, and so is a target's tag if it has the square to itself."""
    if len(mark.places) > 1 or not mark.label or mark.role in (Role.CHOSEN, Role.SOURCE):
        return True
    return mark.role is Role.TARGET and not _squares(mark) & _bare(state)


def outlines(canvas: Canvas, state: State, shown: list[Styled]) -> None:
    for mark in shown:
        if mark.role is Role.CHOSEN:
            for square in members(_squares(mark)):
                canvas.put(*centre(square), _wash)
    for mark in shown:
        places = list(map(corners, members(_squares(mark))))
        if mark.role is Role.TARGET and len(places) > 1:
            # A mark of one place is cased in white. An area needs that too, to stand out from its edging.
            marks.outline(canvas, places, mark._replace(places=mark.places[:1]), 1.5)
        elif _needs_outline(state, mark):
            marks.outline(canvas, places, mark, 1.5)


def tags(canvas: Canvas, state: State, placed: dict[Square, Styled]) -> None:
    """A tag that shares its square with a piece or a bridge keeps to the foot of it."""
    unit = canvas.words.plain(AP_UNIT)
    for square, mark in placed.items():
        (x, y), is_bare = centre(square), _bare(state) >> square & 1
        if mark.role is Role.REACH and not (state.built | state.occupied) >> square & 1:
            canvas.put(x, y, _price, mark.label, unit, mark.ink, mark.ground, 1.0 if is_bare else 0.82)
        else:
            canvas.put(x, y if is_bare else y + 13, _tag, mark.label, mark.ink, mark.ground)


def _wash(pen: Pen) -> None:
    pen.fill(rectangle(-WIDE / 2, -HIGH / 2, WIDE / 2, HIGH / 2), faint(CREAM, 0.5))


def _plate(pen: Pen, across: float, down: float, ground: Colour) -> None:
    pen.at(1, 2.5).fill(plate := rectangle(-across, -down, across, down, 10), SHADOW)
    pen.fill(plate, ground, 1.5, GLOW if ground == GLOW_PALE else WHITE)


def _tag(pen: Pen, text: str, colour: Colour, ground: Colour) -> None:
    """It keeps within its square."""
    text, size = lettering.fitted(text, 31, WIDE - 8)
    _plate(pen, max(lettering.width(text, size) / 2 + 1.5, 19), 14.5, ground)
    pen.text(0, 0, text, size, colour)


def _price(pen: Pen, ap: str, unit: str, colour: Colour, ground: Colour, scale: float) -> None:
    """The cost of reaching a square. Its unit, "AP", tells it from the height of a temple."""
    _plate(pen := pen.at(0, 0, scale), 18, 22, ground)
    pen.text(0, -7, ap, 33 if len(ap) < 2 else 28, colour)
    pen.text(0, 13.5, *lettering.fitted(unit, 16, 32), colour)
