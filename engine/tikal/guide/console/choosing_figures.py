"""Which figures go to a hex: those that give up least, and among them the nearest."""

from enum import IntEnum
from functools import lru_cache
from typing import NamedTuple

from engine.bits import members, put
from engine.tikal.guide.typed.group_moves import Group, group_at
from engine.tikal.rules.board import Hex
from engine.tikal.rules.cheapest_routes import Route, routes
from engine.tikal.rules.scoring import strengths, strongest, strongest_rival
from engine.tikal.rules.state import RESERVE, State


class Loss(NamedTuple):
    """A temple that changes hands because figures leave it."""

    temple: Hex
    #: Whether it was the mover's. If not, it was tied.
    held: bool
    #: Who holds it afterwards, if anyone.
    holder: int | None


class _Use(IntEnum):
    """What a figure is doing where it is."""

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
    #: (A hex or `RESERVE`, who leaves it).
    parts: tuple[tuple[int, Group], ...] = ()

    @property
    def group(self) -> Group:
        groups = [group for _, group in self.parts]
        return Group(sum(group.workers for group in groups), any(group.leader for group in groups))

    def joined(self, other: "Crew") -> "Crew":
        """With a crew from other sources."""
        given_up, price, use, parts = other
        return Crew(self.given_up + given_up, self.price + price, self.use + use, self.parts + parts)


NOBODY = Crew()


@lru_cache(maxsize=16)
def reach(state: State) -> dict[int, dict[Hex, Route]]:
    """By each source of figures of the seat to move, where one of them can get with the AP left."""
    party = state.parties[state.seat]
    sources = [RESERVE] * bool(group_at(party, RESERVE).size) + members(party.present)
    return {source: routes(state, source, state.left) for source in sources}


def loss(state: State, source: int, group: Group) -> Loss | None:
    if source == RESERVE or not is_contested(state, source):
        return None
    claims = strengths(state, source)
    before = strongest(claims)
    after = strongest(put(claims, state.seat, claims[state.seat] - group.strength))
    return None if before == after else Loss(source, before == state.seat, after)


def losses(state: State, crew: Crew) -> list[Loss]:
    return [lost for source, group in crew.parts if (lost := loss(state, source, group))]


def fares(state: State, target: Hex) -> dict[int, int]:
    """By each source from which a figure can get there, the AP for one."""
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


def from_each_source(state: State, target: Hex, group: Group) -> list[Crew]:
    """Such a group from every source that can send it, the best first."""
    crews = (crew_from(state, source, group, fare) for source, fare in fares(state, target).items())
    return sorted(crew for crew in crews if crew)


def best_crews(state: State, target: Hex, leader: bool) -> list[Crew]:
    """The best crew of each size that the AP pay for, the smallest first: all with the leader, or none."""
    home, sources = state.parties[state.seat].leader, fares(state, target)
    if leader and home not in sources:
        return []
    # By (workers, price), the best from the sources so far.
    found = {(0, 0): NOBODY}
    for source, fare in sources.items():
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


def is_contested(state: State, place: Hex) -> bool:
    """Whether it is a temple that strength decides."""
    return bool((state.jungle.temples & ~state.guarded) >> place & 1)


def takes_the_lead(state: State, target: Hex, crew: Crew) -> bool:
    mine = state.parties[state.seat].strength(target)
    return is_contested(state, target) and mine <= strongest_rival(state, target) < mine + crew.group.strength


def is_prize(state: State, place: Hex) -> bool:
    """Whether it is an unguarded temple, or a site with treasure left."""
    return bool(state.values[place]) and not state.guarded >> place & 1
