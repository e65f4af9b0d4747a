"""Several figures going the cheapest way together, from a hex or from the reserve."""

from enum import Enum
from typing import NamedTuple

from engine.bits import members
from engine.errors import Illegal
from engine.guide.descriptions import counted
from engine.guide.phrases import the_one
from engine.tikal.rules.actions import Action
from engine.tikal.rules.board import NAMES, Hex
from engine.tikal.rules.cheapest_routes import routes, way
from engine.tikal.rules.checks import check_enterable
from engine.tikal.rules.pieces import LEADER_STRENGTH
from engine.tikal.rules.refusals import Rule
from engine.tikal.rules.state import RESERVE, Party, State


class GroupRule(Enum):
    NOBODY = "At least one figure must go."
    TOO_FEW = "That takes {wanted}, and you have {held} {where}."
    WITH_LEADER = "That takes {wanted}, and you have {held} {where}. Add “leader” to make it one of them."
    NO_WAY = "No path of stones leads to {target} from {source}. A new tile or a camp may open one."
    TOO_FAR = (
        "The cheapest way to {target} from {source} costs {each} AP a figure, {cost} in all, and you have "
        "{ap}. Send fewer, or stop somewhere nearer."
    )
    NONE_OUT = "You have no figure on the map that could go to {target}; “send {target}” brings a new one."
    NOT_ENOUGH = "No other hex has {wanted} of yours. Move them from one hex at a time."
    LEADER_AWAY = "Your leader is not on the map; “send {target} leader” brings it from the reserve."
    LEADER_GONE = "Your leader left the map when you posted a guard, and moves no more."


class Group(NamedTuple):
    workers: int
    leader: bool

    @property
    def size(self) -> int:
        return self.workers + self.leader

    @property
    def strength(self) -> int:
        return self.workers + LEADER_STRENGTH * self.leader

    def __str__(self) -> str:
        workers = counted(self.workers, "worker")
        if not self.leader:
            return workers
        return f"leader and {workers}" if self.workers else "leader"


LONE_WORKER, LONE_LEADER = Group(1, False), Group(0, True)


def group_at(party: Party, source: int) -> Group:
    return Group(party.reserve if source == RESERVE else party.workers[source], party.leader == source)


def move_group(state: State, source: int, target: Hex, group: Group | None) -> list[Action]:
    """The legal actions that take `group` there. None stands for one figure: a worker, if there is one."""
    party = state.parties[state.seat]
    group = _meant(party, source, group)
    _check_group(party, source, group)
    check_enterable(state, target)
    if source == target:
        raise Illegal(Rule.SAME_HEX, hex=NAMES[source])
    found = routes(state, source)
    ends = {"source": "the reserve" if source == RESERVE else NAMES[source], "target": NAMES[target]}
    if target not in found:
        raise Illegal(GroupRule.NO_WAY, **ends)
    each = found[target].cost
    if each * group.size > state.left:
        raise Illegal(GroupRule.TOO_FAR, each=each, cost=each * group.size, ap=state.left, **ends)
    return way(found, target, True) * group.leader + way(found, target) * group.workers


def source_for(state: State, target: Hex, group: Group | None) -> Hex:
    """The only hex from which `group` can be meant to come; if it can from none, the nearest."""
    party = state.parties[state.seat]
    check_enterable(state, target)
    if group and group.leader:
        if party.leader < 0:
            rule = GroupRule.LEADER_AWAY if party.leader == RESERVE else GroupRule.LEADER_GONE
            raise Illegal(rule, target=NAMES[target])
        return party.leader
    wanted = group.workers if group else 0
    sources = [at for at in members(party.present & ~(1 << target)) if party.workers[at] >= wanted]
    if not sources:
        rule = GroupRule.NOT_ENOUGH if wanted > 1 else GroupRule.NONE_OUT
        raise Illegal(rule, wanted=str(group), target=NAMES[target])
    # Every way costs the same in both directions.
    found = routes(state, target)
    nearest = [at for at in found if at in sources]
    able = sorted(at for at in nearest if found[at].cost * max(wanted, 1) <= state.left)
    return the_one(able or (nearest or sources)[:1], "From which hex", NAMES.__getitem__)


def _meant(party: Party, source: int, group: Group | None) -> Group:
    if group is not None:
        return group
    return LONE_LEADER if group_at(party, source) == LONE_LEADER else LONE_WORKER


def _check_group(party: Party, source: int, group: Group) -> None:
    there, in_reserve = group_at(party, source), source == RESERVE
    if group.leader and not there.leader:
        raise Illegal(Rule.LEADER_OUT) if in_reserve else Illegal(Rule.NO_LEADER_THERE, hex=NAMES[source])
    if group.workers > there.workers:
        raise Illegal(
            GroupRule.WITH_LEADER if group.size == there.size else GroupRule.TOO_FEW,
            wanted=counted(group.workers, "worker"),
            held=there.workers or "none",
            where="in reserve" if in_reserve else f"on {NAMES[source]}",
        )
