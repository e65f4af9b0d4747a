"""From a phrase to the legal actions that it stands for."""

from dataclasses import replace
from enum import Enum

from engine.bits import lowest, mask_of, members
from engine.common import END
from engine.errors import Ambiguous, Illegal
from engine.guide.phrases import Phrase, the_one
from engine.mexica.guide.default_squares import building_squares
from engine.mexica.guide.effects.bridges import DIRECTIONS
from engine.mexica.guide.effects.temples import affordable_heights
from engine.mexica.guide.effects.travel import means_of, routes_of
from engine.mexica.guide.typed.grammar import GRAMMAR
from engine.mexica.rules.actions import (
    SAVE,
    Action,
    Boat,
    Bridge,
    Canal,
    Found,
    Start,
    Teleport,
    Temple,
    Walk,
)
from engine.mexica.rules.board import EMBLEM, NAMES, STARTS, Square
from engine.mexica.rules.building import bridge_sites
from engine.mexica.rules.checks import check, check_destination
from engine.mexica.rules.pieces import HEIGHTS
from engine.mexica.rules.refusals import Rule
from engine.mexica.rules.state import Phase, State
from engine.words import either, say

SAME_SQUARE_TWICE = say("A double canal takes two different squares.")
WHICH_START = say("Which start square: {choices}?")
WHICH_SOURCE = say(
    "Which square does the bridge leave? Write it like “{example}”.", example="bridge E5 ns from K9"
)
WHICH_DIRECTION = say("Which way should it run: {choices}?", context="a bridge")
HOW_HIGH = say("How high: {choices}?", context="a temple")
BUILD_ANYWAY = say("Every free square here is in someone's way. Will you build there anyway? Name {squares}.")


class Shortcut(Enum):
    """Why a phrase that leaves a route, a direction, a height or a square open can't be completed."""

    TOO_FAR = say(
        "The cheapest way to {square}, {means}, costs {cost} AP; you have {ap} AP and {tokens} in action "
        "tokens. Stop somewhere nearer, or go on next turn."
    )
    ROUNDABOUT = say("{refusal} “{phrase}” finds the cheapest way there, for {cost} AP.")
    NO_BANKS = say("A bridge needs dry squares on two opposite sides, and {square} has no such pair.")
    NO_ROOM = say("This district has no empty square to build on, outside the palace.")
    NO_TEMPLES = say("You have no temple left in hand.")


_MOVES: dict[str, type[Walk | Boat | Teleport]] = {"walk": Walk, "boat": Boat, "teleport": Teleport}
#: Stands in for a square yet to be chosen. The rules judge all else about a building before its square.
_ANYWHERE = lowest(EMBLEM)


def read(state: State, text: str) -> list[Action]:
    phrase = GRAMMAR.read(text)
    if phrase.verb != "start":
        check(state, END)  # Legal exactly while a turn is being played, so this says what is due instead.
    if phrase.verb == "go":
        return _route(state, phrase.places[0])
    action = _action(state, phrase)
    try:
        check(state, action)
    except Illegal as refusal:
        if isinstance(action, Walk | Boat | Teleport):
            _point_to_route(state, action.square, refusal)
        raise
    return [action]


def _action(state: State, phrase: Phrase) -> Action:
    square = next(iter(phrase.places), None)
    match phrase.verb:
        case "start":
            return Start(_start(state) if square is None else square)
        case "canal":
            if len(set(phrase.places)) < len(phrase.places):
                raise GRAMMAR.misformed("canal", SAME_SQUARE_TWICE)
            return Canal(mask_of(phrase.places))
        case "bridge":
            return _bridge(state, phrase)
        case "temple":
            height = _height(state) if phrase.number is None else phrase.number
            return Temple(_site(state, Temple(_ANYWHERE, height)) if square is None else square, height)
        case "found":
            return Found(_site(state, Found(_ANYWHERE)) if square is None else square)
        case "save":
            return SAVE
        case "end":
            return END
    return _MOVES[phrase.verb](phrase.places[0])


def _start(state: State) -> Square:
    if state.phase is not Phase.START:
        return lowest(STARTS)
    return the_one(members(STARTS & ~state.occupied), WHICH_START, NAMES.__getitem__)


def _route(state: State, square: Square) -> list[Action]:
    check_destination(state, square)
    routes = routes_of(state)
    way, price = routes.to(square), routes.cost(square)
    if price > state.budget:
        raise Illegal(
            Shortcut.TOO_FAR,
            square=NAMES[square],
            means=means_of(way).value,
            cost=price,
            ap=state.ap,
            tokens=state.action_tokens[state.seat],
        )
    return way


def _point_to_route(state: State, square: Square, refusal: Illegal) -> None:
    """Raises `refusal` with a hint, if `go` would get there."""
    routes = routes_of(state)
    if routes.within(state.budget) >> square & 1:
        phrase, cost = f"go {NAMES[square]}", routes.cost(square)
        raise Illegal(Shortcut.ROUNDABOUT, refusal=refusal.message, phrase=phrase, cost=cost) from refusal


def _bridge(state: State, phrase: Phrase) -> Bridge:
    if len(phrase.places) == 2 and not phrase.has_source:
        raise Ambiguous(WHICH_SOURCE)
    square, source = phrase.places[-1], phrase.places[0] if phrase.has_source else None
    named = [way == "ns" for way in sorted(set(phrase.words), reverse=True)]
    ways = named or [way for way in DIRECTIONS if bridge_sites(state, way) >> square & 1]
    if not ways and (state.canals & ~state.bridges) >> square & 1:
        raise Illegal(Shortcut.NO_BANKS, square=NAMES[square])
    return Bridge(square, the_one(ways or [True], WHICH_DIRECTION, DIRECTIONS.__getitem__), source)


def _height(state: State) -> int:
    held = [height for height in HEIGHTS if state.stock[state.seat][height - 1]]
    if not held:
        raise Illegal(Shortcut.NO_TEMPLES)
    return the_one(affordable_heights(state) or held[:1], HOW_HIGH, int)


def _site(state: State, building: Temple | Found) -> Square:
    """The default square for a building. If that would be in someone's way, the player is asked."""
    sites = building_squares(state)
    if (square := sites.harmless) is not None:
        return square
    free = sorted(filter(sites.allows, sites.squares))
    if not sites.squares:
        try:
            check(state, building)
        except Illegal as refusal:
            if refusal.rule is not Rule.PALACE:
                raise
        raise Illegal(Shortcut.NO_ROOM)
    check(state, replace(building, square=(free or sites.squares)[0]))
    raise Ambiguous(BUILD_ANYWAY(squares=either(NAMES[square] for square in free)))
