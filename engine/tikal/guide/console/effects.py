"""Words for what stands on a hex, and for what an errand gains and gives up."""

from engine.errors import listed
from engine.guide.descriptions import counted
from engine.tikal.guide import descriptions
from engine.tikal.guide.console.crews import Crew, Loss, losses
from engine.tikal.guide.console.errands import Errand
from engine.tikal.guide.console.layout import player, sentences
from engine.tikal.guide.group_moves import LONE_WORKER, Group, group_at
from engine.tikal.rules.actions import Camp, Dig, Guard, Recover
from engine.tikal.rules.board import NAMES, Hex
from engine.tikal.rules.pieces import DEPLOY_AP
from engine.tikal.rules.scoring import holder, strengths, strongest_rival
from engine.tikal.rules.state import RESERVE, State


def is_contested(state: State, place: Hex) -> bool:
    return bool((state.jungle.temples & ~state.guarded) >> place & 1)


def scene(state: State, place: Hex) -> str:
    """A hex, and who is on it."""
    sight = f"{NAMES[place]}: {descriptions.sight(state, place)}"
    if not is_contested(state, place):
        own = group_at(state.parties[state.seat], place)
        return sentences(sight, f"{player(state.seat)} has {figures(own)} there" if own.size else "")
    claims = [f"{player(seat)} {claim}" for seat, claim in enumerate(strengths(state, place)) if claim]
    if not claims:
        return sentences(sight, "nobody is on it")
    owner = holder(state, place)
    held = "tied" if owner is None else f"held by {player(owner)}"
    return sentences(f"{sight}, {held}", f"strength: {', '.join(claims)}")


def who(group: Group) -> str:
    """For a label."""
    return "worker" if group == LONE_WORKER else str(group)


def figures(group: Group) -> str:
    """For a sentence."""
    return f"{'the ' * group.leader}{group}"


def source_name(source: int) -> str:
    return "reserve" if source == RESERVE else NAMES[source]


def takes_the_lead(state: State, target: Hex, crew: Crew) -> bool:
    mine = state.parties[state.seat].strength(target)
    return is_contested(state, target) and mine <= strongest_rival(state, target) < mine + crew.group.strength


def going(state: State, target: Hex, crew: Crew) -> str:
    """Who goes from where, with what is gained and lost."""
    parts = listed(f"{figures(group)} from {source_name(source)}" for source, group in crew.parts)
    claim = _claim(state, target, crew)
    return sentences(
        f"{parts}: {claim}" if claim else parts, *(lost(state, it) for it in losses(state, crew))
    )


def _claim(state: State, target: Hex, crew: Crew) -> str:
    if not is_contested(state, target):
        return ""
    mine = state.parties[state.seat].strength(target) + crew.group.strength
    theirs = strongest_rival(state, target)
    if mine == theirs:
        return f"ties at {mine}"
    if takes_the_lead(state, target, crew):
        return f"takes the lead, {mine} to {theirs}"
    return f"{'leads' if mine > theirs else 'trails'} {mine} to {theirs}"


def lost(state: State, loss: Loss) -> str:
    temple = f"temple {state.values[loss.temple]} on {NAMES[loss.temple]}"
    if loss.holder is not None:
        return f"{'gives up' if loss.held else 'leaves the tied'} {temple} to {player(loss.holder)}"
    return f"gives up {temple}{', which is then tied' if strongest_rival(state, loss.temple) else ''}"


def lost_in_brief(state: State, crew: Crew) -> str:
    """The end of a label that has no text beside it."""
    return "".join(
        f", {'gives up' if loss.held else 'breaks tie on'} {NAMES[loss.temple]}"
        for loss in losses(state, crew)
    )


def work_name(errand: Errand) -> str:
    """ "dig twice and guard"."""
    works = errand.works
    verbs = (
        type(work).__name__.lower() + " twice" * (works.count(work) > 1) for work in dict.fromkeys(works)
    )
    return listed(verbs)


def used_up(state: State, errand: Errand) -> Group:
    """The figures that a guard takes out of the game, the guard itself included."""
    there, coming = group_at(state.parties[state.seat], errand.target), errand.crew.group
    return Group(there.workers + coming.workers, there.leader or coming.leader)


def work_effect(state: State, errand: Errand) -> str:
    """Of its last piece of work."""
    value = state.values[errand.target]
    match errand.works[-1]:
        case Dig():
            return f"a dig raises the temple to {value + 1}"
        case Recover():
            return f"recovering draws a treasure, leaves {counted(value - 1, 'treasure')} and can't be undone"
        case Camp():
            return f"a camp lets figures come from the reserve or another camp for {DEPLOY_AP} AP"
        case Guard():
            return (
                f"a guard keeps the temple for good, and takes {figures(used_up(state, errand))} out of play"
            )
