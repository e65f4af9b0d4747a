"""Which moves are offered: all those to one hex, and those that claim a temple."""

from functools import lru_cache

from engine.bits import members
from engine.tikal.guide.console import choosing_figures
from engine.tikal.guide.console.choosing_figures import Crew
from engine.tikal.guide.console.move_and_work import Errand
from engine.tikal.guide.effects.groups import LONE_WORKER, Group
from engine.tikal.guide.effects.temples import takes_the_lead
from engine.tikal.rules.board import Hex
from engine.tikal.rules.scoring import holder
from engine.tikal.rules.state import State

_PAIR = Group(2, False)


def to_hex(state: State, target: Hex) -> list[Errand]:
    """The moves to a hex, those that most deserve a key first. Every single figure that can go is there."""
    fares = choosing_figures.fares_to(state, target)
    singles = choosing_figures.from_each_source(state, fares, LONE_WORKER)
    nearest = sorted(singles, key=lambda crew: crew.price)
    plain, led = (choosing_figures.best_crews(state, fares, leader) for leader in (False, True))
    crews = [
        *singles[:1],
        *nearest[:1],
        *_fewest_to_lead(state, target, plain),
        *led[:1],
        *_fewest_to_lead(state, target, led),
        *plain[1:2],
        *nearest,
        *plain,
        *led,
        *choosing_figures.from_each_source(state, fares, _PAIR),
    ]
    return [errand for crew in dict.fromkeys(crews) if (errand := Errand(target, crew)).fits_a_key]


@lru_cache(maxsize=16)
def claims(state: State) -> tuple[Errand, ...]:
    """For each temple that can be won, the fewest figures that do it, both without the leader and with it.

    Those that move the most points for each AP are first. One that loses more than it wins is left out.
    """
    errands = []
    for temple in members(state.jungle.temples & ~state.guarded):
        if holder(state, temple) != state.seat and (fares := choosing_figures.fares_to(state, temple)):
            for leader in (False, True):
                growing = choosing_figures.best_crews(state, fares, leader)
                errands += [Errand(temple, crew) for crew in _fewest_to_lead(state, temple, growing)]
    swings = {errand: errand.stakes(state).swing for errand in errands if errand.fits_a_key}
    gainful = [errand for errand, swing in swings.items() if swing > 0]
    return tuple(sorted(gainful, key=lambda errand: -swings[errand] / errand.crew.price))


def _fewest_to_lead(state: State, target: Hex, growing: list[Crew]) -> list[Crew]:
    return [crew for crew in growing if takes_the_lead(state, target, crew.group)][:1]
