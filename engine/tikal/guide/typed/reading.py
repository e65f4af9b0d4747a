"""From a phrase to the legal actions that it stands for."""

import re
from enum import Enum

from engine.bits import lowest
from engine.common import END
from engine.errors import Illegal, Refusal, Unreadable
from engine.guide.phrases import Phrase, the_one
from engine.guide.typed_text import folded
from engine.tikal.guide.effects.draws import outcomes
from engine.tikal.guide.effects.groups import DEFAULT_TARGET, Group
from engine.tikal.guide.effects.work_on_a_hex import WORKS, Work, legal_works, stocked_sites
from engine.tikal.guide.typed.grammar import GRAMMAR
from engine.tikal.guide.typed.group_moves import GroupRule, move_group, source_for
from engine.tikal.rules.actions import (
    PASS,
    Action,
    Bid,
    Camp,
    Deploy,
    Move,
    Place,
    Recover,
    Swap,
    Take,
    Travel,
)
from engine.tikal.rules.board import BASE_CAMP, NAMES, Hex
from engine.tikal.rules.checks import check
from engine.tikal.rules.jungle import TURNINGS
from engine.tikal.rules.notation import spell
from engine.tikal.rules.pieces import TREASURE_NAMES, TREASURES
from engine.tikal.rules.state import RESERVE, Phase, State
from engine.words import either, say

POINTS_MISSING = say("The number of points is missing.")
NAME_TWO_TREASURES = say("A swap names two treasures, yours and then theirs.")
WHICH_TILE = say("Which tile: {choices}?")
ON_WHICH_HEX = say("On which hex: {choices}?")
WHICH_TURNING = say("Which turning on {hex}: {choices}?")
WHICH_DRAW = say("First choose what the draw brings: {choices}.")
WITH_WHOM = say("With whom: {choices}?")
#: A `Player` could be shown as a name, and the answer must be typed as a number.
SEAT = say("seat {number}")


class Shortcut(Enum):
    ROUNDABOUT = say("{refusal} “{phrase}” finds the cheapest way there.")
    NO_TEMPLE = say("You have no figure on an unguarded temple. Move one there first.")
    NO_SITE = say("You have no figure on a site with treasure left. Move one there first.")
    NO_CLEARING = say(
        "You have no figure on jungle or an emptied treasure site without a camp. Move one there."
    )
    NO_PARTNER = say("Only a single treasure can be taken, and no rival holds exactly one {kind}.")


_MOVING_VERBS = ("deploy", "send", "move", "travel", "go")


def read(state: State, text: str) -> list[Action]:
    if possible := outcomes(state):
        return [_chosen_draw(possible, text)]
    phrase = GRAMMAR.read(text)
    if phrase.verb not in ("place", "bid", "pass", "take"):
        # Ending the turn is legal exactly while AP are being spent, so its refusal says what is due instead.
        check(state, END)
    if phrase.verb in _MOVING_VERBS:
        return _movement(state, phrase)
    action = _action(state, phrase)
    check(state, action)
    return [action]


def _chosen_draw(possible: list[Action], text: str) -> Action:
    """The verb may be left out, and a tile may be called a tile."""
    named = re.sub(r"draw|find|tile|\W", "", folded(text).lower())
    for outcome in possible:
        if spell(outcome).split()[1] == named:
            return outcome
    raise Unreadable(WHICH_DRAW(choices=either(map(spell, possible))))


def _action(state: State, phrase: Phrase) -> Action:
    match phrase.verb, phrase.number:
        case "place", _:
            return _placement(state, phrase)
        case "swap", _:
            return _swap(state, phrase)
        case "bid", None:
            raise GRAMMAR.misformed("bid", POINTS_MISSING)
        case "bid", int(points):
            return Bid(points)
        case "take", None:
            return Take(the_one(state.on_show, WHICH_TILE, int) if state.phase is Phase.TAKE else 0)
        case "take", int(tile):
            return Take(tile)
        case "pass", _:
            return PASS
        case "end", _:
            return END
    work = WORKS[phrase.verb]
    return work(phrase.places[0] if phrase.places else _workplace(state, work))


def _movement(state: State, phrase: Phrase) -> list[Action]:
    entry = _entry(phrase)
    if entry is None:
        return _group_move(state, phrase)
    try:
        check(state, entry)
    except Illegal as refusal:
        try:
            _group_move(state, phrase)
        except Refusal:
            raise refusal from None
        verb = "send" if isinstance(entry, Deploy) else "go"
        shortcut = " ".join([verb, *(NAMES[place] for place in phrase.places), *["leader"] * entry.leader])
        raise Illegal(Shortcut.ROUNDABOUT, refusal=refusal.message, phrase=shortcut) from refusal
    return [entry]


def _entry(phrase: Phrase) -> Deploy | Move | Travel | None:
    """The entry of the log that the phrase spells, if it spells one."""
    if phrase.number is not None or len(set(phrase.words)) > 1:
        return None
    leader = "leader" in phrase.words
    match phrase.verb, phrase.places:
        case "deploy", [place]:
            return Deploy(place, leader)
        case "move", [source, target]:
            return Move(source, target, leader)
        case "travel", [source, target]:
            return Travel(source, target, leader)
    return None


def _group_move(state: State, phrase: Phrase) -> list[Action]:
    group, target = _group(phrase), phrase.places[-1] if phrase.places else DEFAULT_TARGET
    if phrase.verb in ("deploy", "send"):
        return move_group(state, RESERVE, target, group)
    source = phrase.places[0] if len(phrase.places) == 2 else source_for(state, target, group)
    return move_group(state, source, target, group)


def _group(phrase: Phrase) -> Group | None:
    """A number counts the leader too, unless the phrase says that it counts workers."""
    count, leader = 1 if phrase.number is None else phrase.number, "leader" in phrase.words
    if not count:
        raise Illegal(GroupRule.NOBODY)
    if count == 1 and not phrase.words:
        return None
    return Group(count if "worker" in phrase.words else count - leader, leader)


def _placement(state: State, phrase: Phrase) -> Place:
    if state.phase is not Phase.PLACE or state.tile is None:
        return Place(BASE_CAMP, 0)
    placements = state.jungle.placements(state.tile)
    hexes = phrase.places or sorted({place for place, _ in placements})
    place = the_one(hexes, ON_WHICH_HEX, NAMES.__getitem__)
    if phrase.number is not None:
        return Place(place, phrase.number)
    turnings = [turning for at, turning in placements if at == place] or [0]
    if len({TURNINGS[state.tile][turning] for turning in turnings}) == 1:
        return Place(place, turnings[0])
    return Place(place, the_one(turnings, WHICH_TURNING(hex=NAMES[place]), int))


def _swap(state: State, phrase: Phrase) -> Swap:
    if len(phrase.words) != 2:
        raise GRAMMAR.misformed("swap", NAME_TWO_TREASURES)
    give, take = map(TREASURES.index, phrase.words)
    if phrase.number is not None:
        return Swap(phrase.number - 1, give, take)
    rivals = state.clockwise(state.seat)[1:]
    holders = sorted(seat for seat in rivals if state.parties[seat].treasures[take] == 1)
    if not holders:
        raise Illegal(Shortcut.NO_PARTNER, kind=TREASURE_NAMES[take])
    check(state, Swap(holders[0], give, take))
    return Swap(the_one(holders, WITH_WHOM, lambda seat: SEAT(number=seat + 1)), give, take)


def _workplace(state: State, work: type[Work]) -> Hex:
    """The hex for work whose phrase names none. If several are legal, this asks which.

    If none is, it is a fitting hex with a figure on it, so that the refusal says what stands in the way.
    """
    if open_to := [action.hex for action in legal_works(state, work)]:
        return the_one(sorted(open_to), ON_WHICH_HEX, NAMES.__getitem__)
    jungle = state.jungle
    stocked = stocked_sites(state)
    if work is Camp:
        ground, rule = (jungle.clearings | jungle.sites) & ~stocked & ~state.camped, Shortcut.NO_CLEARING
    elif work is Recover:
        ground, rule = stocked, Shortcut.NO_SITE
    else:
        ground, rule = jungle.temples & ~state.guarded, Shortcut.NO_TEMPLE
    if not (manned := ground & state.parties[state.seat].present):
        raise Illegal(rule)
    return lowest(manned)
