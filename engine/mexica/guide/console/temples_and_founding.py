"""Temples and district tokens: out of the way, or on a square of the player's choice."""

from engine.bits import lowest
from engine.errors import listed
from engine.guide.pages import Key, Look, Page, Row
from engine.mexica.guide.console import effects
from engine.mexica.guide.console.default_squares import building_squares, default_square
from engine.mexica.guide.console.key_actions import Errand, staying
from engine.mexica.guide.console.legal_squares import legal_squares
from engine.mexica.guide.console.remarks import lines, remark, sentences
from engine.mexica.guide.console.square_pad import MAP, Pad, named
from engine.mexica.guide.default_squares import Harm, affordable_heights
from engine.mexica.rules.actions import Found
from engine.mexica.rules.board import NAMES, SQUARES, Square, names_of
from engine.mexica.rules.scoring import is_scored
from engine.mexica.rules.state import State
from engine.mexica.rules.transitions import advance


def temples(journey: Errand, label: str, square: Square | None = None) -> list[str | Row]:
    """A key for each temple that can be built after `journey`, under a text on what each does."""
    state = journey.after
    square = default_square(state) if square is None else square
    if square is None:
        return []
    harm = effects.harm(state, square)
    idle = "" if is_scored(state, state.district_at(square)) else "This land pays nothing yet."
    notes = [sentences(f"A temple goes on {NAMES[square]}{harm and f', where it {harm}'}.", idle)]
    keys = []
    for height in affordable_heights(state):
        if errand := journey.then(f"temple {NAMES[square]} {height}"):
            notes.append(_temple_note(journey, height))
            keys.append(errand.key(f"{label} {height}"))
    return [lines(*notes), tuple(keys)] if keys else []


def _temple_note(journey: Errand, height: int) -> str:
    state = journey.after
    stock = state.stock[state.seat]
    last = f"the last {'temple' if sum(stock) == 1 else 'of this height'}" if stock[height - 1] == 1 else ""
    spent = effects.tokens_spent(journey.before, journey.price + height)
    return remark(f"Temple {height}", effects.temple_gain(state, height), spent, last)


def token_harm(founding: Errand) -> str:
    """What the token is in the way of, with which an errand ends."""
    after = founding.after
    token = after.markers & ~founding.before.markers
    harm = effects.harm(after._replace(built=after.built & ~token), lowest(token))
    return harm and f"it {harm}"


def building(state: State, corner: str, chosen: str) -> Page | None:
    legal = legal_squares(state)
    if not legal.temples:
        return None
    default = default_square(state)
    assert default is not None
    pad = Pad("temple", legal.temples, state.noble, corner, rows=4)
    if corner == MAP:
        return pad.map()
    square = SQUARES[chosen] if chosen in names_of(legal.temples) else default
    survey = effects.survey(state, state.district_at(state.noble))
    offer = temples(staying(state), "Temple", square)
    # The picture is the same whichever square is chosen: the pad shows which.
    focus = tuple(names_of(pad.window.mask | 1 << default))
    marks = named(legal.temples & pad.window.mask | 1 << default)
    if legal.temples.bit_count() == 1:
        return Page((survey, *offer), "", marks, focus)
    if len(legal.heights) == 1:
        [height] = legal.heights
        prompt = sentences(f"Or tap the square to build it on, for {height} AP.", _harms(state, pad))
        rows = pad.rows(lambda at: Key(NAMES[at], "", (f"temple {NAMES[at]} {height}",), _look(at, square)))
    else:
        prompt = "Or first tap another square for it."
        rows = pad.rows(lambda at: Key(NAMES[at], pad.address(at), look=_look(at, square)))
    return Page((survey, *offer, sentences(prompt, pad.caption), *rows), "", marks, focus)


def founding(state: State, corner: str, _: str) -> Page | None:
    squares = legal_squares(state).tokens
    if squares.bit_count() < 2:
        return None
    pad = Pad("found", squares, state.noble, corner)
    if corner == MAP:
        return pad.map()
    scores = effects.founding_scores(state, advance(state, Found(lowest(squares))))
    text = sentences(
        f"Tap the square for the district token. Founding is free, and {scores}.", _harms(state, pad)
    )
    rows = pad.rows(lambda at: Key(NAMES[at], "", (f"found {NAMES[at]}",)))
    return Page((lines(text, pad.caption), *rows), "", pad.marks, pad.focus)


def _look(square: Square, chosen: Square) -> Look:
    return Look.MAIN if square == chosen else Look.PLAIN


def _harms(state: State, pad: Pad) -> str:
    """The squares of the pad on which a building is in the way."""
    harm = building_squares(state).harm
    squares = {kind: [NAMES[at] for at in pad.squares if harm(at) is kind] for kind in Harm}
    return sentences(*(f"On {listed(at, 'or')} it {kind.value}." for kind, at in squares.items() if at))
