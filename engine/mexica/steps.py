"""The computer's compound steps in Mexica: go there and build; close a district and found it."""

from collections.abc import Iterable, Iterator
from typing import TypeAlias

from engine.bits import lowest, members
from engine.errors import Illegal
from engine.mexica.actions import Action, Canal, Found, Teleport, Temple
from engine.mexica.board import PALACE, STARTS, STRIDE, Square, beside
from engine.mexica.building import building_sites, can_found
from engine.mexica.checks import check
from engine.mexica.crossings import Crossings
from engine.mexica.enclosures import Enclosure
from engine.mexica.movement import standing_room
from engine.mexica.pieces import HEIGHTS, TELEPORT_AP
from engine.mexica.routes import Routes
from engine.mexica.state import State
from engine.mexica.transitions import advance

Compound: TypeAlias = tuple[tuple[Action, ...], State]


def steps(state: State, plans: list[Enclosure]) -> Iterator[Compound]:
    here: Compound = (), state
    yield from _founding(here)
    # Temples keep off the canals of the cheapest district of each size, so that its token can be placed.
    wanted = 0
    for plan in {plan.size: plan for plan in sorted(plans, key=lambda plan: -len(plan.tiles))}.values():
        wanted |= sum(plan.tiles) | plan.area if plan.size in state.shown else 0
    if not state.budget:
        return
    journeys = _Journeys(state)
    for district in state.districts:
        if district & state.empty & ~PALACE and (there := journeys.into(district)):
            if there[0]:
                yield there
                yield from _founding(there)
            yield from _temples(there, wanted & ~state.founded)
    for plan in plans:
        if plan.tiles and plan.size in state.shown and not plan.area & (state.founded | state.canals):
            yield from _enclosing(state, plan, journeys)
    goals = [state.bridges, state.bridges | journeys.new_bridges]
    if state.palace_pays_twice or state.period == 2:
        goals.append(STARTS if state.palace_pays_twice else PALACE)
    for goal in goals:
        if (there := journeys.into(goal)) and there[0]:
            yield there


class _Journeys:
    """The cheapest way into any area: over the bridges that are there, over new ones, or by teleport."""

    def __init__(self, state: State) -> None:
        self._state, self._crossings = state, Crossings(state)
        self._routes = Routes(state) if state.fare_per_bridge else None
        self._made: dict[Square, Compound | None] = {state.noble: ((), state)}
        self.new_bridges = sum(self._crossings.rings[:3]) & state.canals

    def into(self, area: int) -> Compound | None:
        state, ways = self._state, []
        for price, ring in enumerate(self._crossings.rings):
            if ring & area:
                square = lowest(ring & area)
                if square not in self._made:
                    self._made[square] = _then(((), state), self._crossings.to(square, price))
                if self._routes is None:
                    return self._made[square]
                ways.append(self._made[square])
                break
        if self._routes and (near := next((r & area for r in self._routes.rings[:-1] if r & area), 0)):
            ways.append(_then(((), state), self._routes.to(lowest(near))))
        if state.budget >= TELEPORT_AP and (room := area & standing_room(state)):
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


def _enclosing(state: State, plan: Enclosure, journeys: _Journeys) -> Iterator[Compound]:
    """Goes in, closes and founds; or, where this turn's AP don't suffice, makes a start."""
    tiles = [Canal(tile) for tile in plan.tiles if tile & state.dry]
    there = journeys.into(plan.area)
    if there is None or not tiles:
        return
    if there[0]:
        yield there
    if len(tiles) <= there[1].budget and (closed := _then(there, tiles)):
        yield from _founding(closed)
    if len(tiles) > there[1].ap > 0 and (begun := _then(there, tiles[: there[1].ap])):
        yield begun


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
