"""Which digs, recoveries, guards and camps are offered, the likeliest first."""

from collections.abc import Callable, Iterable

from engine.bits import members
from engine.tikal.guide.console import choosing_figures, move_offers
from engine.tikal.guide.console.move_and_work import Errand
from engine.tikal.guide.effects.nearness import Nearness
from engine.tikal.guide.effects.work_on_a_hex import Work, legal_works, stocked_sites
from engine.tikal.rules import pieces
from engine.tikal.rules.actions import Camp, Dig, Guard, Recover
from engine.tikal.rules.scoring import holder
from engine.tikal.rules.state import State


def digs(state: State) -> list[Errand]:
    """The mover's own temples, the highest first; then temples to claim and dig; then all others."""
    own: list[Errand] = []
    others: list[Errand] = []
    for once in _on_the_spot(state, Dig):
        twice = once._replace(works=once.works * 2)
        is_own = holder(state, once.target) == state.seat
        (own if is_own else others).extend([once, twice] if twice.is_possible(state) else [once])
    claiming = (claim._replace(works=(Dig(claim.target),)) for claim in move_offers.claims(state))
    return [*own, *_possible(state, claiming), *others]


def guards(state: State) -> list[Errand]:
    """The highest temples first. A guard is too weighty to be posted by a key that also moves figures."""
    return _on_the_spot(state, Guard)


def recoveries(state: State) -> list[Errand]:
    """The cheapest first, but after all others those that give up a temple, since none can be undone."""
    errands = _with_one_figure(state, Recover, stocked_sites(state))
    return sorted(errands, key=lambda it: (it.crew.given_up, it.crew.price, it.crew.group.leader))


def camps(state: State) -> list[Errand]:
    """Those that bring the most valuable temples and sites nearer are first."""
    if state.left < pieces.CAMP_AP or state.parties[state.seat].camps.bit_count() >= pieces.CAMPS:
        return []
    ground = (state.jungle.clearings | state.jungle.sites) & ~stocked_sites(state) & ~state.camped
    nearness = Nearness(state)
    return sorted(_with_one_figure(state, Camp, ground), key=lambda it: nearness.rank_of_camp(it.target))


#: By the verb that is typed for the work.
OFFERS: dict[str, Callable[[State], list[Errand]]] = {
    "dig": digs,
    "guard": guards,
    "recover": recoveries,
    "camp": camps,
}


def _on_the_spot(state: State, kind: type[Work]) -> list[Errand]:
    works = sorted(legal_works(state, kind), key=lambda work: -state.values[work.hex])
    return [Errand(work.hex, works=(work,)) for work in works]


def _with_one_figure(state: State, kind: type[Work], hexes: int) -> list[Errand]:
    """The work on each hex of a bitboard: by a figure that is there, or else by one that goes there."""
    errands = _on_the_spot(state, kind)
    manned = {errand.target for errand in errands}
    for place in members(hexes):
        if place not in manned:
            crews = choosing_figures.lone_figures(state, choosing_figures.fares_to(state, place))
            errands += _possible(state, (Errand(place, crew, (kind(place),)) for crew in crews))
    return errands


def _possible(state: State, errands: Iterable[Errand]) -> list[Errand]:
    return [errand for errand in errands if errand.is_possible(state)]
