"""Which figures go to a hex: those that give up least, and among them the nearest."""

from enum import IntEnum
from functools import lru_cache
from typing import NamedTuple, TypeAlias

from engine.bits import members
from engine.tikal.guide.effects.groups import LONE_LEADER, LONE_WORKER, Group, group_at
from engine.tikal.guide.effects.temples import Loss, loss
from engine.tikal.guide.effects.work_on_a_hex import is_prize
from engine.tikal.rules.board import Hex
from engine.tikal.rules.cheapest_routes import Route, routes
from engine.tikal.rules.state import RESERVE, State

#: The AP that one figure pays to reach a hex, by each source from which it can.
Fares: TypeAlias = dict[int, int]


class _Use(IntEnum):
    """How useful a figure is where it stands. The least useful is sent first."""

    IDLE = 0
    RESERVE = 1
    CLAIM = 2


class Crew(NamedTuple):
    """Figures that go to one hex, from one source or several. Of two crews, the lesser is to be preferred."""

    #: The value of the temples that change hands: twice for one that was held, once for one that was tied.
    given_up: int = 0
    price: int = 0
    #: The sum of its figures' `_Use`.
    use: int = 0
    #: Pairs of a source, which is a hex or `RESERVE`, and the figures that leave it.
    parts: tuple[tuple[int, Group], ...] = ()

    @property
    def group(self) -> Group:
        workers, leader = 0, False
        for _, group in self.parts:
            workers, leader = workers + group.workers, leader or group.leader
        return Group(workers, leader)

    def joined(self, other: "Crew") -> "Crew":
        """This crew together with one from other sources."""
        given_up, price, use, parts = other
        return Crew(self.given_up + given_up, self.price + price, self.use + use, self.parts + parts)


NOBODY = Crew()


@lru_cache(maxsize=16)
def reach(state: State) -> dict[int, dict[Hex, Route]]:
    """For each source of the mover's figures, the hexes that one of them can reach with the AP left."""
    party = state.parties[state.seat]
    sources = [RESERVE] * bool(group_at(party, RESERVE).size) + members(party.present)
    return {source: routes(state, source, state.left) for source in sources}


def losses(state: State, crew: Crew) -> list[Loss]:
    return [lost for source, group in crew.parts if (lost := loss(state, source, group))]


def fares_to(state: State, target: Hex) -> Fares:
    return {source: found[target].cost for source, found in reach(state).items() if target in found}


def crew_from(state: State, source: int, group: Group, fare: int) -> Crew | None:
    """None if the figures are not there, or the AP are too few."""
    there = group_at(state.parties[state.seat], source)
    if group.workers > there.workers or group.leader > there.leader or fare * group.size > state.left:
        return None
    lost = loss(state, source, group)
    given_up = state.values[source] * (1 + lost.held) if lost else 0
    use = _Use.RESERVE if source == RESERVE else _Use.CLAIM if is_prize(state, source) else _Use.IDLE
    return Crew(given_up, fare * group.size, use * group.size, ((source, group),))


def from_each_source(state: State, fares: Fares, group: Group) -> list[Crew]:
    """A crew of just this group from every source that can send it, the best first."""
    crews = (crew_from(state, source, group, fare) for source, fare in fares.items())
    return sorted(crew for crew in crews if crew)


def lone_figures(state: State, fares: Fares) -> list[Crew]:
    """The single figures worth sending to do work, the cheapest first.

    A figure is left out if a worker does as well, both in price and in what it gives up.
    """
    crews = [*from_each_source(state, fares, LONE_WORKER), *from_each_source(state, fares, LONE_LEADER)]
    kept: list[Crew] = []
    for crew in sorted(crews, key=lambda crew: (crew.price, crew.given_up, crew.group.leader)):
        if all(crew.given_up < other.given_up for other in kept if not other.group.leader):
            kept.append(crew)
    return kept


def best_crews(state: State, fares: Fares, leader: bool) -> list[Crew]:
    """The best crew of each size that the AP pay for, the smallest first: all with the leader, or none."""
    home = state.parties[state.seat].leader
    if leader and home not in fares:
        return []
    # The best crew from the sources seen so far, by its number of workers and its price.
    found = {(0, 0): NOBODY}
    for source, fare in fares.items():
        leads = leader and source == home
        grown = {} if leads else dict(found)
        workers = 0 if leads else 1
        while part := crew_from(state, source, Group(workers, leads), fare):
            for (count, price), crew in found.items():
                if price + part.price <= state.left:
                    size, larger = (count + workers, price + part.price), crew.joined(part)
                    grown[size] = min(larger, grown.get(size, larger))
            workers += 1
        found = grown
    best: dict[int, Crew] = {}
    for (count, _), crew in sorted(found.items()):
        best[count] = min(crew, best.get(count, crew))
    return [crew for crew in best.values() if crew.parts]
