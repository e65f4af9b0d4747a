"""Founding: with the district token on the default square, or on one that the player picks on a pad."""

from engine.guide.pages import Key, Page
from engine.mexica.guide.console.key_actions import KeyActions, staying
from engine.mexica.guide.console.legal_squares import legal_squares
from engine.mexica.guide.console.remarks import Offer, remark, stakes, texts
from engine.mexica.guide.console.square_pad import MAP, Pad
from engine.mexica.guide.default_squares import building_squares
from engine.mexica.guide.effects.blocking import BLOCKING, in_the_way
from engine.mexica.guide.effects.founding import founding_scores, points_gained
from engine.mexica.guide.effects.prices import action_tokens_spent
from engine.mexica.rules.actions import Found
from engine.mexica.rules.board import NAMES
from engine.mexica.rules.state import State
from engine.words import Text, say

FOUND_DISTRICT = say("Found this district", context="a button")
TAP_TO_FOUND = say("Tap a square for the district token.")
FOUNDING = say("Founding", context="before what founding a district would gain")
TOKEN_GOES_ON = say("the district token goes on {square}")


def offer(founded: KeyActions, label: Text) -> Offer:
    """The key for actions that end with a founding. It tells who scores, and what the token blocks."""
    before, after, found = founded.before, founded.after, founded.actions[-1]
    assert isinstance(found, Found)
    points, square = points_gained(before, after), NAMES[found.square]
    harm = building_squares(after._replace(built=after.built & ~(1 << found.square))).harm(found.square)
    return Offer(
        ((founded.key(label, stakes(points, before.seat)),),),
        founded.price,
        BLOCKING[harm].of_district_token(square=square) if harm else "",
        described=remark(
            FOUNDING,
            founding_scores(points, before.seat),
            TOKEN_GOES_ON(square=square),
            action_tokens_spent(before, founded.price),
        ),
    )


def choosing_square(state: State, corner: str, _: str) -> Page | None:
    founded = staying(state).then_found()
    if founded is None:
        return None
    squares, default = legal_squares(state).tokens, offer(founded, FOUND_DISTRICT)
    if squares.bit_count() == 1:
        return Page((*default.texts(state), *default.rows), "")
    pad = Pad("found", squares, state.noble, corner, rows=4)
    if corner == MAP:
        return pad.map()
    harms = in_the_way(state, pad.squares)
    words = texts(harms or TAP_TO_FOUND, described=(harms and TAP_TO_FOUND, pad.caption, default.described))
    rows = pad.rows(lambda at: Key(NAMES[at], "", (f"found {NAMES[at]}",)))
    return Page((*words, *rows, *default.rows), "", pad.marks, pad.focus)
