"""Temples and district tokens: out of the way, or on a square of the player's choice."""

from engine.guide.pages import AP, Block, Key, Look, Page
from engine.mexica.guide.console.key_actions import KeyActions, staying
from engine.mexica.guide.console.legal_squares import legal_squares
from engine.mexica.guide.console.remarks import remark
from engine.mexica.guide.console.square_pad import MAP, Pad, named
from engine.mexica.guide.default_squares import Harm, building_squares
from engine.mexica.guide.effects.blocking import BLOCKING
from engine.mexica.guide.effects.districts import survey
from engine.mexica.guide.effects.founding import (
    founding_points,
    founding_scores,
    guests_scores,
    points_gained,
)
from engine.mexica.guide.effects.prices import action_tokens_spent
from engine.mexica.guide.effects.temples import affordable_heights, last_in_hand, temple_gain
from engine.mexica.rules.actions import Found
from engine.mexica.rules.board import NAMES, SQUARES, Square, names_of
from engine.mexica.rules.scoring import is_scored
from engine.mexica.rules.state import State
from engine.words import Message, Text, either, lines, say, semicolons, sentences

TEMPLE_OF_HEIGHT = say("Temple {height}", context="a button, with the temple's height")
TEMPLE_GOES_ON = say("A temple goes on {square}.")
PAYS_NOTHING_YET = say("This land pays nothing yet.")
TAP_TO_BUILD = say("Or tap the square to build it on, for {price}.", context="a temple")
TAP_TO_FOUND = say("Tap the square for the district token.")
FOUND_HERE = say("Found", context="to found a district: before what that would gain")
FOUNDING = say("Founding", context="before what founding a district would gain")


def temples(journey: KeyActions, label: Message, square: Square | None = None) -> list[Block]:
    """A key for each temple that can be built after `journey`, under a text on what each does.

    The `label` takes the temple's `height`.
    """
    state = journey.after
    sites = building_squares(state)
    square = sites.default if square is None else square
    if square is None:
        return []
    where = BLOCKING[harm].of_temple if (harm := sites.harm(square)) else TEMPLE_GOES_ON
    is_idle = not is_scored(state, state.district_at(square))
    notes, keys = [sentences(where(square=NAMES[square]), is_idle and PAYS_NOTHING_YET)], []
    for height in affordable_heights(state):
        if built := journey.then(f"temple {NAMES[square]} {height}"):
            notes.append(_temple_note(journey, height))
            keys.append(built.key(label(height=height)))
    return [lines(*notes), tuple(keys)] if keys else []


def _temple_note(journey: KeyActions, height: int) -> Text:
    state, spent = journey.after, action_tokens_spent(journey.before, journey.price + height)
    return remark(
        TEMPLE_OF_HEIGHT(height=height), temple_gain(state, height), spent, last_in_hand(state, height)
    )


def founding_facts(founding: KeyActions) -> Text:
    """For actions that end with a founding: who scores, where the district token goes, and what it blocks."""
    before, after, found = founding.before, founding.after, founding.actions[-1]
    assert isinstance(found, Found)
    harm = building_squares(after._replace(built=after.built & ~(1 << found.square))).harm(found.square)
    return semicolons(
        founding_scores(points_gained(before, after), before.seat),
        say("the district token goes on {square}", square=NAMES[found.square]),
        harm and BLOCKING[harm].of_district_token,
    )


def building(state: State, corner: str, chosen: str) -> Page | None:
    legal = legal_squares(state)
    if not legal.temples:
        return None
    default = building_squares(state).default
    assert default is not None
    pad = Pad("temple", legal.temples, state.noble, corner, rows=4)
    if corner == MAP:
        return pad.map()
    square = SQUARES[chosen] if chosen in names_of(legal.temples) else default
    surveyed = survey(state, state.district_at(state.noble))
    offer = temples(staying(state), TEMPLE_OF_HEIGHT, square)
    # The picture is the same whichever square is chosen: the pad shows which.
    focus = tuple(names_of(pad.window.mask | 1 << default))
    marks = named(legal.temples & pad.window.mask | 1 << default)
    if legal.temples.bit_count() == 1:
        return Page((surveyed, *offer), "", marks, focus)
    if len(legal.heights) == 1:
        [height] = legal.heights
        prompt = sentences(TAP_TO_BUILD(price=AP(n=height)), _harms(state, pad))
        rows = pad.rows(lambda at: Key(NAMES[at], "", (f"temple {NAMES[at]} {height}",), _look(at, square)))
    else:
        prompt = say("Or first tap another square for it.", context="a temple")
        rows = pad.rows(lambda at: Key(NAMES[at], pad.address(at), look=_look(at, square)))
    return Page((surveyed, *offer, sentences(prompt, pad.caption), *rows), "", marks, focus)


def founding(state: State, corner: str, _: str) -> Page | None:
    squares = legal_squares(state).tokens
    if squares.bit_count() < 2:
        return None
    pad = Pad("found", squares, state.noble, corner)
    if corner == MAP:
        return pad.map()
    points = founding_points(state)
    if guests := guests_scores(points, state.seat):
        scores = say(
            "Founding is free, and scores {points} at once, and {guests} by being there.", guests=guests
        )
    else:
        scores = say("Founding is free, and scores {points} at once.")
    text = sentences(TAP_TO_FOUND, scores(points=points[state.seat]), _harms(state, pad))
    rows = pad.rows(lambda at: Key(NAMES[at], "", (f"found {NAMES[at]}",)))
    return Page((lines(text, pad.caption), *rows), "", pad.marks, pad.focus)


def _look(square: Square, chosen: Square) -> Look:
    return Look.MAIN if square == chosen else Look.PLAIN


def _harms(state: State, pad: Pad) -> Text:
    """The squares of the pad on which a building is in the way."""
    harm = building_squares(state).harm
    squares = {kind: [NAMES[at] for at in pad.squares if harm(at) is kind] for kind in Harm}
    return sentences(*(BLOCKING[kind].on_squares(squares=either(at)) for kind, at in squares.items() if at))
