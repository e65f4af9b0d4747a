"""Typed moves of one or more figures along the cheapest way, from a hex or from the reserve."""

from enum import Enum

from engine.bits import members
from engine.errors import Illegal
from engine.guide.phrases import the_one
from engine.tikal.guide.effects.groups import Group, default_group, group_at
from engine.tikal.rules.actions import Action
from engine.tikal.rules.board import NAMES, Hex
from engine.tikal.rules.cheapest_routes import routes
from engine.tikal.rules.checks import check_enterable
from engine.tikal.rules.refusals import Rule
from engine.tikal.rules.state import RESERVE, Party, State
from engine.words import say

FROM_WHICH_HEX = say("From which hex: {choices}?")


class GroupRule(Enum):
    NOBODY = say("At least one figure must go.")
    TOO_FEW = say(
        "That takes {n} worker, and you have {held} on {hex}.",
        "That takes {n} workers, and you have {held} on {hex}.",
    )
    NONE_THERE = say(
        "That takes {n} worker, and you have none on {hex}.",
        "That takes {n} workers, and you have none on {hex}.",
    )
    TOO_FEW_IN_RESERVE = say(
        "That takes {n} worker, and you have {held} in reserve.",
        "That takes {n} workers, and you have {held} in reserve.",
    )
    NONE_IN_RESERVE = say(
        "That takes {n} worker, and you have none in reserve.",
        "That takes {n} workers, and you have none in reserve.",
    )
    WITH_LEADER = say(
        "{refusal} Add “{word}” to make it one of them.", context="of the leader", word="leader"
    )
    NO_WAY = say("No path of stones leads to {target} from {source}. A new tile or a camp may open one.")
    NO_WAY_FROM_RESERVE = say(
        "No path of stones leads to {target} from the reserve. A new tile or a camp may open one."
    )
    TOO_FAR = say(
        "The cheapest way to {target} from {source} costs {each} AP a figure, {cost} in all, and you have "
        "{ap}. Send fewer, or stop somewhere nearer."
    )
    TOO_FAR_FROM_RESERVE = say(
        "The cheapest way to {target} from the reserve costs {each} AP a figure, {cost} in all, and you have "
        "{ap}. Send fewer, or stop somewhere nearer."
    )
    NONE_OUT = say("You have no figure on the map that could go to {target}; “{phrase}” brings a new one.")
    NOT_ENOUGH = say(
        "No other hex has {n} worker of yours. Move them from one hex at a time.",
        "No other hex has {n} workers of yours. Move them from one hex at a time.",
    )
    LEADER_AWAY = say("Your leader is not on the map; “{phrase}” brings it from the reserve.")
    LEADER_GONE = say("Your leader left the map when you posted a guard, and moves no more.")


def move_group(state: State, source: int, target: Hex, group: Group | None) -> list[Action]:
    """The legal actions that take `group` there. With None, the default figure goes."""
    party = state.parties[state.seat]
    group = group or default_group(party, source)
    _check_group(party, source, group)
    check_enterable(state, target)
    if source == target:
        raise Illegal(Rule.SAME_HEX, hex=NAMES[source])
    found = routes(state, source)
    is_new = source == RESERVE
    ends = {"target": NAMES[target]} | ({} if is_new else {"source": NAMES[source]})
    if target not in found:
        raise Illegal(GroupRule.NO_WAY_FROM_RESERVE if is_new else GroupRule.NO_WAY, **ends)
    each = found[target].cost
    if each * group.size > state.left:
        rule = GroupRule.TOO_FAR_FROM_RESERVE if is_new else GroupRule.TOO_FAR
        raise Illegal(rule, each=each, cost=each * group.size, ap=state.left, **ends)
    return group.actions(found, target)


def source_for(state: State, target: Hex, group: Group | None) -> Hex:
    """The hex that `group` comes from when a phrase names none. If several could send it, this asks which.

    If the AP are too few from any hex, it is the nearest, so that the refusal tells the lowest price.
    """
    party = state.parties[state.seat]
    check_enterable(state, target)
    if group and group.leader:
        if party.leader < 0:
            rule = GroupRule.LEADER_AWAY if party.leader == RESERVE else GroupRule.LEADER_GONE
            raise Illegal(rule, phrase=f"send {NAMES[target]} leader")
        return party.leader
    wanted = group.workers if group else 0
    sources = [at for at in members(party.present & ~(1 << target)) if party.workers[at] >= wanted]
    if not sources:
        rule = GroupRule.NOT_ENOUGH if wanted > 1 else GroupRule.NONE_OUT
        raise Illegal(rule, n=wanted, target=NAMES[target], phrase=f"send {NAMES[target]}")
    # Every way costs the same in both directions.
    found = routes(state, target)
    nearest = [at for at in found if at in sources]
    able = sorted(at for at in nearest if found[at].cost * max(wanted, 1) <= state.left)
    return the_one(able or (nearest or sources)[:1], FROM_WHICH_HEX, NAMES.__getitem__)


def _check_group(party: Party, source: int, group: Group) -> None:
    there, in_reserve = group_at(party, source), source == RESERVE
    if group.leader and not there.leader:
        raise Illegal(Rule.LEADER_OUT) if in_reserve else Illegal(Rule.NO_LEADER_THERE, hex=NAMES[source])
    if group.workers > there.workers:
        refusal = _too_few(source, group.workers, there.workers)
        raise Illegal(GroupRule.WITH_LEADER, refusal=refusal.message) if group.size == there.size else refusal


def _too_few(source: int, wanted: int, held: int) -> Illegal:
    if source == RESERVE:
        return Illegal(
            GroupRule.TOO_FEW_IN_RESERVE if held else GroupRule.NONE_IN_RESERVE, n=wanted, held=held
        )
    return Illegal(
        GroupRule.TOO_FEW if held else GroupRule.NONE_THERE, n=wanted, held=held, hex=NAMES[source]
    )
