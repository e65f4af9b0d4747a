"""Which moves and work are offered for a hex, and in which order."""

from typing import NamedTuple

from engine.guide.pages import PAYLOAD
from engine.tikal.guide.console import choosing_figures
from engine.tikal.guide.console.choosing_figures import NOBODY, Crew, Fares
from engine.tikal.guide.console.move_and_work import Errand, errands_of
from engine.tikal.guide.effects.groups import LONE_WORKER, Group
from engine.tikal.guide.effects.temples import claim, takes_the_lead
from engine.tikal.rules.board import Hex
from engine.tikal.rules.state import State

_PAIR = Group(2, False)
#: The characters that a key has for its crew's phrases, after room is kept for digging twice.
_CREW_PAYLOAD = PAYLOAD - len(";;dig A1;dig A1")


class Offers(NamedTuple):
    #: For each crew that is put forward, its errands. Work that needs nobody to come is first.
    forward: list[list[Errand]]
    #: Sending one worker from any other source, the nearest first.
    workers: list[Errand]
    #: Sending any other number of figures, or a pair from any other source.
    larger: list[Errand]

    @property
    def errands(self) -> list[Errand]:
        return [errand for errands in (*self.forward, self.workers, self.larger) for errand in errands]


def on_hex(state: State, target: Hex) -> Offers:
    """These crews are put forward: the worker that gives up least, the nearest worker, two workers, the
    leader, and the fewest figures that take the lead, both without the leader and with it."""
    fares = choosing_figures.fares_to(state, target)
    singles = choosing_figures.from_each_source(state, fares, LONE_WORKER)
    nearest = sorted(singles, key=lambda crew: crew.price)
    plain, led = (_best_crews(state, target, fares, leader) for leader in (False, True))
    forward = [NOBODY, *singles[:1], *nearest[:1], *plain[1:2], *_fewest_to_lead(state, target, plain)]
    forward += [*led[:1], *_fewest_to_lead(state, target, led)]
    larger = dict.fromkeys([*plain[1:], *led[1:], *choosing_figures.from_each_source(state, fares, _PAIR)])
    rows = [errands_of(state, target, crew) for crew in dict.fromkeys(forward)]
    # Players seldom dig a temple that they don't hold, so only the first crew is offered that.
    rows[2:] = [row[:1] if _falls_short(state, row[0]) else row for row in rows[2:]]
    return Offers(
        [row for row in rows if row],
        [Errand(target, crew) for crew in nearest if crew not in forward],
        [Errand(target, crew) for crew in larger if crew not in forward],
    )


def _best_crews(state: State, target: Hex, fares: Fares, leader: bool) -> list[Crew]:
    """A crew from very many hexes has too many phrases for a key, and must go in parts."""
    found = choosing_figures.best_crews(state, fares, leader)
    return [crew for crew in found if len(";".join(Errand(target, crew).phrases)) <= _CREW_PAYLOAD]


def _falls_short(state: State, errand: Errand) -> bool:
    """Whether the crew goes to a temple that the mover does not hold even then."""
    claimed = claim(state, errand.target, errand.crew.group)
    return claimed is not None and claimed.mine <= claimed.theirs


def _fewest_to_lead(state: State, target: Hex, growing: list[Crew]) -> list[Crew]:
    return [crew for crew in growing if takes_the_lead(state, target, crew.group)][:1]
