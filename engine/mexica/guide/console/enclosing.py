"""Enclose: the outlines that this turn can close, side by side on a sheet."""

from string import ascii_uppercase

from engine.guide.pages import AP, Alternative, Key, Look, Mark, Page, Role, rows_of
from engine.mexica.guide.console import outline_page
from engine.mexica.guide.console.area_spelling import read_area
from engine.mexica.guide.console.closable_outlines import Outline, sheets_of
from engine.mexica.guide.console.legal_squares import legal_squares
from engine.mexica.guide.console.remarks import remark, stakes, texts
from engine.mexica.guide.effects.canals import singles_spent
from engine.mexica.guide.effects.founding import founding_scores, points_gained
from engine.mexica.guide.effects.prices import action_tokens_spent
from engine.mexica.rules.board import names_of
from engine.mexica.rules.landmarks import landmark
from engine.mexica.rules.state import State
from engine.words import Text, dotted, say

OUTLINE = say("Outline {name}", context="a button: an area that canals could enclose, called by a letter")
NO_OUTLINE = say("No outline was found that this turn can close.")
ONLY_CLOSED = say("What is only closed, a rival could found first.")
MORE_OUTLINES = say("More outlines…", context="a button")
DRAW_OWN = say("Draw your own…", context="a button: a district")
LAY_CANALS = say("Lay canals…", context="a button")
SIZE = say("Size {size}", context="under the small picture of a district")
CLOSED_FOR = say("{price} to close", context="under the small picture of a district: 3 AP to close")
SUMMARY = say("Outline {name}, of size {size}, on {squares}")


def choosing(state: State, sheet: str = "", _: str = "") -> Page | None:
    if not legal_squares(state).tiles:
        return None
    sheets, drawing = sheets_of(state), Key(DRAW_OWN, "draw")
    if not sheets:
        return Page((NO_OUTLINE, (drawing, Key(LAY_CANALS, "canal"))), "")
    number = next((number for number in range(len(sheets)) if str(number) == sheet), 0)
    outlines = dict(zip(ascii_uppercase, sheets[number], strict=False))
    keys = [_key(name, outline) for name, outline in outlines.items()]
    # Further outlines mostly lie away from the noble, so a lesson keeps them until it has taught moving.
    more = [Key(MORE_OUTLINES, f"enclose:{number + 1}", verbs=("go",))] if sheets[number + 1 :] else []
    words = texts(
        not all(outline.founding for outline in outlines.values()) and ONLY_CLOSED,
        described=(_summary(state, name, outline) for name, outline in outlines.items()),
    )
    return Page(
        (*words, *rows_of(keys, 3), (drawing, *more)),
        f"enclose:{number - 1}" if number else "",
        alternatives=tuple(_alternative(state, name, outline) for name, outline in outlines.items()),
    )


def closing(state: State, corner: str, shape: str) -> Page | None:
    return outline_page.of_area(state, read_area(corner, shape)) or choosing(state)


def closing_otherwise(state: State, corner: str, shape: str) -> Page | None:
    """The outline with its other set of tiles."""
    return outline_page.of_area(state, read_area(corner, shape), is_second=True) or choosing(state)


def _key(name: str, outline: Outline) -> Key:
    look = Look.MAIN if outline.founding else Look.PLAIN
    return Key(OUTLINE(name=name), outline_page.address(outline.area), look=look)


def _alternative(state: State, name: str, outline: Outline) -> Alternative:
    size, place = SIZE(size=outline.size), landmark(state, outline.area)
    if founding := outline.founding:
        caption = dotted(size, AP(n=founding.price), stakes(points_gained(state, founding.after), state.seat))
    else:
        caption = dotted(size, CLOSED_FOR(price=AP(n=len(outline.tiles))))
    marks = (Mark(tuple(names_of(outline.area)), Role.CHOSEN), Mark((place,), Role.TARGET, place))
    return Alternative(
        name, caption, outline.preview, marks, tuple(names_of(outline.area | sum(outline.tiles)))
    )


def _summary(state: State, name: str, outline: Outline) -> Text:
    whole = outline.whole
    assert whole is not None
    if outline.founding:
        deed = say("found it for {price} AP", context="to found a district", price=whole.price)
        scores = founding_scores(points_gained(state, whole.after), state.seat)
    else:
        deed, scores = say("only close it, for {price} AP", context="an outline", price=whole.price), ""
    where = SUMMARY(name=name, size=outline.size, squares=" ".join(names_of(outline.area)))
    return remark(
        where, deed, scores, action_tokens_spent(state, whole.price), singles_spent(state, whole.after)
    )
