"""Words for what stands on a hex, and for what an errand gains and gives up."""

from engine.errors import listed
from engine.guide.pages import Key
from engine.tikal.guide.console.choosing_figures import Crew, Loss, is_contested, losses, takes_the_lead
from engine.tikal.guide.console.move_and_work import Errand
from engine.tikal.guide.console.page_space import player, sentences
from engine.tikal.guide.effects import hexes_and_tiles
from engine.tikal.guide.typed.group_moves import LONE_WORKER, Group, group_at
from engine.tikal.guide.typed.reading import Work
from engine.tikal.rules.actions import Camp, Dig, Guard, Recover
from engine.tikal.rules.board import NAMES, Hex
from engine.tikal.rules.pieces import DEPLOY_AP
from engine.tikal.rules.scoring import holder, strengths, strongest_rival
from engine.tikal.rules.state import RESERVE, State


def scene(state: State, place: Hex) -> str:
    """A hex, and who is on it."""
    sight = f"{NAMES[place]}: {hexes_and_tiles.sight(state, place)}"
    if not is_contested(state, place):
        own = group_at(state.parties[state.seat], place)
        return sentences(sight, f"{player(state.seat)} has {figures(own)} there" if own.size else "")
    claims = [f"{player(seat)} {it}" for seat, it in enumerate(strengths(state, place)) if it]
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


def going(state: State, target: Hex, crew: Crew) -> str:
    """Who goes from where, with what is gained and lost."""
    parts = listed(f"{figures(group)} from {source_name(source)}" for source, group in crew.parts)
    gained = claim(state, target, crew)
    given_up = (_lost(state, loss) for loss in losses(state, crew))
    return sentences(f"{parts}: {gained}" if gained else parts, *given_up)


def claim(state: State, target: Hex, crew: Crew) -> str:
    """How the mover stands on a temple once the crew is there."""
    if not is_contested(state, target):
        return ""
    mine = state.parties[state.seat].strength(target) + crew.group.strength
    theirs = strongest_rival(state, target)
    if mine == theirs:
        return f"ties at {mine}"
    if takes_the_lead(state, target, crew):
        return f"takes the lead, {mine} to {theirs}"
    return f"{'leads' if mine > theirs else 'trails'} {mine} to {theirs}"


def _lost(state: State, loss: Loss) -> str:
    temple = f"temple {state.values[loss.temple]} on {NAMES[loss.temple]}"
    if loss.holder is not None:
        return f"{'gives up' if loss.held else 'leaves the tied'} {temple} to {player(loss.holder)}"
    return f"gives up {temple}{', which is then tied' if strongest_rival(state, loss.temple) else ''}"


def lost_in_brief(state: State, crew: Crew) -> str:
    """For where there is no room for a text; empty if nothing is lost."""
    lost = [("" if loss.held else "tie on ") + NAMES[loss.temple] for loss in losses(state, crew)]
    return f"gives up {listed(lost)}" if lost else ""


def work_name(errand: Errand) -> str:
    """Such as "dig twice"."""
    works = errand.works
    return listed(
        type(work).__name__.lower() + " twice" * (works.count(work) > 1) for work in dict.fromkeys(works)
    )


def work_effect(state: State, work: Work) -> str:
    value = state.values[work.hex]
    match work:
        case Dig():
            return f"a dig raises it to {value + 1}"
        case Recover():
            return "recovering draws one treasure, and can't be undone"
        case Camp():
            return f"a camp brings figures from the reserve or another camp for {DEPLOY_AP} AP each"
        case Guard():
            return "a guard keeps it for good, but its owner's figures there never move again"


def guard_loss(state: State, errand: Errand) -> str:
    """The figures that its guard takes out of the game, itself included; empty if it posts none."""
    if not any(isinstance(work, Guard) for work in errand.works):
        return ""
    there, coming = group_at(state.parties[state.seat], errand.target), errand.crew.group
    return f"uses up {figures(Group(there.workers + coming.workers, there.leader or coming.leader))}"


def whole_key(state: State, errand: Errand) -> Key:
    """A key whose label tells all, as it has no text beside it. Its crew is at most one figure."""
    target, crew, works = errand
    if crew.parts:
        ((source, group),) = crew.parts
        mover = "leader" if group.leader else "new worker" if source == RESERVE else f"{NAMES[source]} worker"
        words = [f"{mover} to {NAMES[target]}", work_name(errand) if works else ""]
    else:
        words = [f"{work_name(errand)} {NAMES[target]}"]
    return errand.key(state, *words, guard_loss(state, errand), lost_in_brief(state, crew))
