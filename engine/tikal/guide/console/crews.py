"""Which figures go to a hex: those that give up least, and among them the nearest."""

from functools import lru_cache
from typing import NamedTuple

from engine.bits import mask_of, members, put
from engine.tikal.guide.group_moves import LONE_LEADER, Group, group_at
from engine.tikal.rules.board import Hex
from engine.tikal.rules.cheapest_routes import Route, routes
from engine.tikal.rules.scoring import strengths, strongest
from engine.tikal.rules.state import GONE, RESERVE, State


class Loss(NamedTuple):
    """A temple that changes hands because figures leave it."""

    temple: Hex
    #: Whether it was the mover's. If not, it was tied.
    held: bool
    #: Who holds it afterwards, if anyone.
    holder: int | None


class Crew(NamedTuple):
    """Figures that go to one hex, from one source or several. Of two crews, the lesser is to be preferred."""

    #: The value of the temples that it gives up.
    given_up: int = 0
    price: int = 0
    #: How much its figures were doing where they stood.
    busy: int = 0
    #: (A hex or `RESERVE`, who leaves it).
    parts: tuple[tuple[int, Group], ...] = ()

    @property
    def group(self) -> Group:
        groups = [group for _, group in self.parts]
        return Group(sum(group.workers for group in groups), any(group.leader for group in groups))

    def joined(self, other: "Crew") -> "Crew":
        """With a crew from other sources."""
        given_up, price, busy, parts = other
        return Crew(self.given_up + given_up, self.price + price, self.busy + busy, self.parts + parts)


NOBODY = Crew()


@lru_cache(maxsize=16)
def reach(state: State) -> dict[int, dict[Hex, Route]]:
    """By each source of figures of the seat to move, where one of them can get with the AP left."""
    party = state.parties[state.seat]
    sources = [RESERVE] * bool(group_at(party, RESERVE).size) + members(party.present)
    return {source: routes(state, source, state.left) for source in sources}


def loss(state: State, source: int, group: Group) -> Loss | None:
    if source == RESERVE or not (state.jungle.temples & ~state.guarded) >> source & 1:
        return None
    claims = strengths(state, source)
    before = strongest(claims)
    after = strongest(put(claims, state.seat, claims[state.seat] - group.strength))
    return None if before == after else Loss(source, before == state.seat, after)


def losses(state: State, crew: Crew) -> list[Loss]:
    return [lost for source, group in crew.parts if (lost := loss(state, source, group))]


def crew_from(state: State, source: int, target: Hex, group: Group) -> Crew | None:
    """None if the figures are not there, or the AP are too few."""
    there, route = group_at(state.parties[state.seat], source), reach(state).get(source, {}).get(target)
    if not route or group.workers > there.workers or route.cost * group.size > state.left:
        return None
    lost = loss(state, source, group)
    given_up = state.values[source] if lost and lost.held else 0
    busy = 1 if source == RESERVE else 3 if lost else 2 * _is_prize(state, source)
    return Crew(given_up, route.cost * group.size, busy * group.size, ((source, group),))


def from_each_source(state: State, target: Hex, workers: int = 1) -> list[Crew]:
    """So many workers from every source that can send them, the best first."""
    crews = (crew_from(state, source, target, Group(workers, False)) for source in reach(state))
    return sorted(crew for crew in crews if crew)


def lone_leader(state: State, target: Hex) -> Crew | None:
    source = state.parties[state.seat].leader
    return None if source == GONE else crew_from(state, source, target, LONE_LEADER)


def best_crews(state: State, target: Hex, leader: bool) -> dict[int, Crew]:
    """By its number of workers, the best crew that the AP pay for: all with the leader, or all without."""
    home = state.parties[state.seat].leader
    if leader and not lone_leader(state, target):
        return {}
    # By (workers, price), the best from the sources so far.
    found = {(0, 0): NOBODY}
    for source in reach(state):
        leads = leader and source == home
        grown = {} if leads else dict(found)
        workers = 0 if leads else 1
        while part := crew_from(state, source, target, Group(workers, leads)):
            for (count, price), crew in found.items():
                if price + part.price <= state.left:
                    size, larger = (count + workers, price + part.price), crew.joined(part)
                    grown[size] = min(larger, grown.get(size, larger))
            workers += 1
        found = grown
    best: dict[int, Crew] = {}
    for (count, _), crew in sorted(found.items()):
        best[count] = min(crew, best.get(count, crew))
    return {count: crew for count, crew in best.items() if crew.parts}


def prizes(state: State) -> int:
    """A bitboard of the unguarded temples, and the sites with treasure left."""
    return mask_of(place for place in members(state.jungle.explored) if _is_prize(state, place))


def _is_prize(state: State, place: Hex) -> bool:
    return bool(state.values[place]) and not state.guarded >> place & 1
