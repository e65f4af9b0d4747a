"""Temples: a key for each height, on the default square or on one that the player picks on a pad."""

from collections.abc import Iterable

from engine.guide.pages import Key, Look, Mark, Page, Role
from engine.mexica.guide.console.key_actions import KeyActions, staying
from engine.mexica.guide.console.legal_squares import legal_squares
from engine.mexica.guide.console.remarks import Offer, remark, stakes, texts
from engine.mexica.guide.console.square_pad import MAP, Pad
from engine.mexica.guide.default_squares import building_squares
from engine.mexica.guide.effects.blocking import BLOCKING, in_the_way
from engine.mexica.guide.effects.districts import survey
from engine.mexica.guide.effects.prices import action_tokens_spent
from engine.mexica.guide.effects.temples import last_in_hand, temple_gain, temple_points
from engine.mexica.rules.board import NAMES, SQUARES, Square, names_of
from engine.mexica.rules.scoring import is_scored
from engine.mexica.rules.state import State
from engine.words import Message, Text, lines, say, sentences

TEMPLE_OF_HEIGHT = say("Temple {height}", context="a button, with the temple's height")
TEMPLE_GOES_ON = say("A temple goes on {square}.")
PAYS_NOTHING_YET = say("A temple on this land pays nothing yet.")
IF_SCORED_NOW = say("Points are if scored now.", context="those on the buttons")
OTHER_SQUARE = say("On another square…", context="a button: where a temple goes")


def offer(journey: KeyActions, label: Message, heights: Iterable[int], square: Square | None = None) -> Offer:
    """A key for each of these temples that can be built after `journey`. The `label` takes the `height`."""
    state = journey.after
    sites = building_squares(state)
    square = sites.default if square is None else square
    if square is None:
        return Offer()
    built = {height: done for height in heights if (done := journey.then(f"temple {NAMES[square]} {height}"))}
    if not built:
        return Offer()
    outcomes = {height: stakes(temple_points(state, height), state.seat) for height in built}
    goes_on, harm = TEMPLE_GOES_ON(square=NAMES[square]), sites.harm(square)
    is_idle = not is_scored(state, state.district_at(square))
    return Offer(
        tuple((done.key(label(height=height), outcomes[height]),) for height, done in built.items()),
        journey.price + max(built),
        sentences(harm and BLOCKING[harm].of_temple(square=NAMES[square]), is_idle and PAYS_NOTHING_YET),
        sentences(goes_on, any(outcomes.values()) and IF_SCORED_NOW),
        lines(*(_note(journey, height) for height in built)),
    )


def _note(journey: KeyActions, height: int) -> Text:
    state, spent = journey.after, action_tokens_spent(journey.before, journey.price + height)
    return remark(
        TEMPLE_OF_HEIGHT(height=height), temple_gain(state, height), spent, last_in_hand(state, height)
    )


def building(state: State, corner: str, chosen: str) -> Page | None:
    """The heights. With only a `corner`, it is the pad on which a square is chosen."""
    legal, default = legal_squares(state), building_squares(state).default
    if not legal.temples or default is None:
        return None
    pad = Pad("temple", legal.temples, state.noble, corner)
    if corner == MAP:
        return pad.map()
    if corner and not chosen:
        return _choosing_square(state, pad)
    square = SQUARES[chosen] if chosen in names_of(legal.temples) else default
    district = state.district_at(square)
    keys = offer(staying(state), TEMPLE_OF_HEIGHT, legal.heights, square)
    words = keys.texts(state, survey(state, district))
    elsewhere = Key(
        OTHER_SQUARE, pad.address(), look=Look.PLAIN if legal.temples != 1 << square else Look.OFF
    )
    marks = (Mark((NAMES[square],), Role.CHOSEN),)
    return Page((*words, (elsewhere,), *keys.rows), "", marks, tuple(names_of(district)))


def _choosing_square(state: State, pad: Pad) -> Page:
    prompt = say("Tap the square for the temple.")
    words = texts(prompt, described=(pad.caption, in_the_way(state, pad.squares)))
    return Page(
        (*words, *pad.rows(lambda at: Key(NAMES[at], pad.address(NAMES[at])))), "temple", pad.marks, pad.focus
    )
