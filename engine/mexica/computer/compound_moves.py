"""The computer's compound moves in Mexica: go there and build; close a district and found it."""

from collections.abc import Iterable, Iterator
from functools import reduce
from operator import or_
from typing import TypeAlias

from engine.bits import lowest, members
from engine.errors import Illegal
from engine.mexica.computer.enclosures import Enclosure
from engine.mexica.computer.routes_over_new_bridges import RoutesOverNewBridges
from engine.mexica.rules.actions import Action, Boat, Canal, Found, Teleport, Temple, Walk
from engine.mexica.rules.board import PALACE, STARTS, STRIDE, Square, beside, may_split
from engine.mexica.rules.building import building_sites, can_found, canal_sites
from engine.mexica.rules.cheapest_routes import Routes
from engine.mexica.rules.checks import check
from engine.mexica.rules.movement import free_for_noble
from engine.mexica.rules.pieces import HEIGHTS, TELEPORT_AP
from engine.mexica.rules.state import State
from engine.mexica.rules.transitions import advance

Compound: TypeAlias = tuple[tuple[Action, ...], State]

#: How many canals are tried in each district that nobody will found.
_TRIMMINGS = 8


class CompoundMoves:
    """The ways to spend AP in the positions of one turn."""

    def __init__(self, enclosures: list[Enclosure]) -> None:
        self._enclosures = enclosures
        cheapest = {
            enclosure.size: enclosure
            for enclosure in sorted(enclosures, key=lambda enclosure: -len(enclosure.tiles))
        }
        #: Temples keep off the cheapest district of each size, so that its token can still be placed.
        self._wanted = reduce(
            or_, [enclosure.area | sum(enclosure.tiles) for enclosure in cheapest.values()], 0
        )
        #: Where the noble has gone without doing anything. That ends a turn, or it would wander about.
        self._strolls: set[State] = set()

    def __call__(self, state: State) -> Iterator[Compound]:
        if state not in self._strolls:
            for actions, after in self._all(state):
                if isinstance(actions[-1], Walk | Boat | Teleport):
                    self._strolls.add(after)
                yield actions, after

    def _is_kept_open(self, state: State, district: int) -> bool:
        """There is barely land for all the tokens, and temples stand in the way of canals. So it isn't the
        first to build on land that is still to be divided, unless the period stalls."""
        tokens = state.shown + state.waiting
        return (
            len(tokens) > 1
            and district.bit_count() > min(tokens)
            and not district & (state.founded | state.built)
            and bool(self._enclosures or not state.quiet_rounds)
        )

    def _all(self, state: State) -> Iterator[Compound]:
        yield from _founding(((), state))
        if not state.budget:
            return
        journeys = _Journeys(state)
        for district in state.districts:
            if district & state.empty & ~PALACE and (there := journeys.into(district)):
                if there[0]:
                    yield there
                    yield from _founding(there)
                if not self._is_kept_open(state, district):
                    yield from _temples(there, self._wanted & ~state.founded)
        for enclosure in self._enclosures:
            if enclosure.size in state.shown and not enclosure.area & (state.founded | state.canals):
                yield from _enclosing(state, enclosure, journeys)
        if state.period == 2 and not self._enclosures:
            yield from _trimmings(state)
        goals = [state.bridges, state.bridges | journeys.new_bridges]
        if state.palace_pays_twice or state.period == 2:
            goals.append(STARTS if state.palace_pays_twice else PALACE)
        for goal in goals:
            if (there := journeys.into(goal)) and there[0]:
                yield there


class _Journeys:
    """The cheapest way into any area: over the bridges that are there, over new ones, or by teleport."""

    def __init__(self, state: State) -> None:
        self._state, self._over_new_bridges = state, RoutesOverNewBridges(state)
        self._routes = Routes(state) if state.fare_per_bridge else None
        self._made: dict[Square, Compound | None] = {state.noble: ((), state)}
        self.new_bridges = sum(self._over_new_bridges.rings[:3]) & state.canals

    def into(self, area: int) -> Compound | None:
        state, ways = self._state, []
        for price, ring in enumerate(self._over_new_bridges.rings):
            if ring & area:
                square = lowest(ring & area)
                if square not in self._made:
                    self._made[square] = _then(((), state), self._over_new_bridges.to(square, price))
                if self._routes is None:
                    return self._made[square]
                ways.append(self._made[square])
                break
        if self._routes and (near := next((r & area for r in self._routes.rings[:-1] if r & area), 0)):
            ways.append(_then(((), state), self._routes.to(lowest(near))))
        if state.budget >= TELEPORT_AP and (room := area & free_for_noble(state)):
            square = lowest(room & state.bridge_ends or room & beside(state.canals) or room)
            ways.append(_then(((), state), [Teleport(square)]))
        return max(filter(None, ways), key=lambda way: way[1].budget, default=None)


def _then(compound: Compound, more: Iterable[Action]) -> Compound | None:
    """`compound` and further actions; None if the rules refuse one."""
    actions, state = compound
    for action in more:
        try:
            check(state, action)
        except Illegal:
            return None
        actions, state = (*actions, action), advance(state, action)
    return actions, state


def _enclosing(state: State, enclosure: Enclosure, journeys: _Journeys) -> Iterator[Compound]:
    """Goes in, closes and founds; or, where this turn's AP don't suffice, makes a start."""
    tiles = [Canal(tile) for tile in enclosure.tiles if tile & state.dry]
    there = journeys.into(enclosure.area)
    if there is None or not tiles:
        return
    if there[0]:
        yield there
    if len(tiles) <= there[1].budget and (closed := _then(there, tiles)):
        yield from _founding(closed)
    if len(tiles) > there[1].ap > 0 and (begun := _then(there, tiles[: there[1].ap])):
        yield begun


def _trimmings(state: State) -> Iterator[Compound]:
    """Canals that shrink or part a district that nobody will found. They also use up the tiles, which
    discards a token that can't be placed."""
    sites = canal_sites(state)
    tiles = [1 << square for square in members(sites)] if state.singles else []
    for step in (1, STRIDE) if state.doubles else ():
        tiles += [(1 | 1 << step) << square for square in members(sites & sites >> step)]
    for district in state.districts:
        inside = [tile for tile in tiles if tile & district]
        inside.sort(key=lambda tile: (may_split(district, tile), tile.bit_count()), reverse=True)
        if district & state.built or state.shown:
            for tile in inside[:_TRIMMINGS]:
                yield (Canal(tile),), advance(state, Canal(tile))


def _founding(compound: Compound) -> Iterator[Compound]:
    state = compound[1]
    if can_found(state) and (site := _site(state)) is not None and (after := _then(compound, [Found(site)])):
        yield after


def _temples(compound: Compound, wanted: int) -> Iterator[Compound]:
    state = compound[1]
    if state.budget and (site := _site(state, wanted)) is not None:
        for height, left in zip(HEIGHTS[: state.budget], state.stock[state.seat], strict=False):
            if left and (after := _then(compound, [Temple(site, height)])):
                yield after


def _site(state: State, wanted: int = 0) -> Square | None:
    """A square that keeps the noble's way out open. Around the palace it is as near to that as can be, which
    leaves the outskirts free for new districts; elsewhere it is a corner."""
    sites = building_sites(state)
    if not sites:
        return None
    dry, water = state.dry, state.canals
    sites = sites & ~wanted or sites
    sites = sites & ~state.bridge_ends or sites
    if state.district_at(state.noble) & PALACE:
        near = beside(PALACE)
        while not near & sites:
            near |= beside(near) & dry
        sites &= near
    banks = water << 1 & dry << 2 | water >> 1 & dry >> 2
    banks |= water << STRIDE & dry << 2 * STRIDE | water >> STRIDE & dry >> 2 * STRIDE
    for avoided in (beside(1 << state.noble), banks):
        sites = sites & ~avoided or sites
    ground = dry & ~state.built
    return min(members(sites), key=lambda square: (beside(1 << square) & ground).bit_count())
