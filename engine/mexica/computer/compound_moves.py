"""The computer's compound moves in Mexica: go there and build; close a district and found it."""

from collections.abc import Iterator
from functools import reduce
from operator import or_

from engine.bits import members
from engine.mexica.rules.actions import Boat, Canal, Found, Teleport, Temple, Walk
from engine.mexica.rules.board import PALACE, STRIDE, may_split
from engine.mexica.rules.building import can_found, canal_sites
from engine.mexica.rules.enclosures import Enclosure
from engine.mexica.rules.journeys import Compound, Journeys, then
from engine.mexica.rules.out_of_the_way import out_of_the_way
from engine.mexica.rules.pieces import HEIGHTS
from engine.mexica.rules.scoring import paying_palace
from engine.mexica.rules.state import State
from engine.mexica.rules.transitions import advance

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
            and not district & (state.founded | state.players_temples)
            and bool(self._enclosures or not state.quiet_rounds)
        )

    def _all(self, state: State) -> Iterator[Compound]:
        yield from _founding(((), state))
        if not state.budget:
            return
        journeys = Journeys(state)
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
        if palace := paying_palace(state):
            goals.append(palace)
        for goal in goals:
            if (there := journeys.into(goal)) and there[0]:
                yield there


def _enclosing(state: State, enclosure: Enclosure, journeys: Journeys) -> Iterator[Compound]:
    """Goes in, closes and founds; or, where this turn's AP don't suffice, makes a start."""
    tiles = [Canal(tile) for tile in enclosure.tiles if tile & state.dry]
    there = journeys.into(enclosure.area)
    if there is None or not tiles:
        return
    if there[0]:
        yield there
    if len(tiles) <= there[1].budget and (closed := then(there, tiles)):
        yield from _founding(closed)
    if len(tiles) > there[1].ap > 0 and (begun := then(there, tiles[: there[1].ap])):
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
        if district & (state.players_temples | state.markers) or state.shown:
            for tile in inside[:_TRIMMINGS]:
                yield (Canal(tile),), advance(state, Canal(tile))


def _founding(compound: Compound) -> Iterator[Compound]:
    state = compound[1]
    if (
        can_found(state)
        and (site := out_of_the_way(state)) is not None
        and (after := then(compound, [Found(site)]))
    ):
        yield after


def _temples(compound: Compound, wanted: int) -> Iterator[Compound]:
    state = compound[1]
    if state.budget and (site := out_of_the_way(state, wanted)) is not None:
        for height, left in zip(HEIGHTS[: state.budget], state.stock[state.seat], strict=False):
            if left and (after := then(compound, [Temple(site, height)])):
                yield after
