"""The computer's compound moves in Mexica: go there and build; close a district and found it; cut land."""

from collections.abc import Iterator
from functools import reduce
from operator import or_

from engine.mexica.computer.avoiding_stalls import is_kept_open
from engine.mexica.computer.canal_moves import cuts, trimmings
from engine.mexica.computer.temple_moves import temples
from engine.mexica.rules.actions import Boat, Canal, Found, Teleport, Walk
from engine.mexica.rules.board import PALACE
from engine.mexica.rules.building import can_found
from engine.mexica.rules.enclosures import Enclosure
from engine.mexica.rules.journeys import Compound, Journeys, then
from engine.mexica.rules.scoring import paying_palace
from engine.mexica.rules.squares_that_block_nobody import out_of_the_way
from engine.mexica.rules.state import State


class CompoundMoves:
    """The ways to spend AP in the positions of one turn."""

    def __init__(self, enclosures: list[Enclosure], mannerly: bool) -> None:
        self._enclosures, self._mannerly = enclosures, mannerly
        cheapest = {
            enclosure.size: enclosure
            for enclosure in sorted(enclosures, key=lambda enclosure: -len(enclosure.tiles))
        }
        #: Temples keep off the cheapest district of each size, so that its token can still be placed.
        self._wanted = reduce(
            or_, [enclosure.area | sum(enclosure.tiles) for enclosure in cheapest.values()], 0
        )
        #: The positions in which the noble has moved and done nothing yet. From these it may act but not
        #: travel on, or it would wander about.
        self._arrivals: set[State] = set()

    def __call__(self, state: State) -> Iterator[Compound]:
        yield from self._acting(((), state))
        if not state.budget:
            return
        yield from self._digging(state)
        if state not in self._arrivals:
            visited = set()
            for actions, after in self._travelling(state):
                if isinstance(actions[-1], Walk | Boat | Teleport):
                    if after.noble in visited:
                        continue
                    visited.add(after.noble)
                    self._arrivals.add(after)
                yield actions, after

    def _acting(self, there: Compound) -> Iterator[Compound]:
        yield from _founding(there)
        state = there[1]
        district = state.district_at(state.noble)
        if not (self._mannerly and is_kept_open(state, district, not self._enclosures)):
            yield from temples(there, self._wanted & ~state.founded)

    def _digging(self, state: State) -> Iterator[Compound]:
        """Yields canals that found nothing. A mannerly player lays none while district tokens still need the
        tiles, unless temples stand on the land."""
        if not state.doubles and not state.singles:
            return
        spare = not self._enclosures and not state.waiting
        claimed = state.players_temples
        land = sorted([d for d in state.districts if not d & state.founded], key=int.bit_count)
        for district in land:
            if district & claimed or (
                (spare or not self._mannerly)
                and (district in land[-2:] or district.bit_count() in state.shown)
            ):
                yield from trimmings(state, district)
                if state.period == 2 and (spare or district & claimed):
                    yield from cuts(state, district)

    def _travelling(self, state: State) -> Iterator[Compound]:
        journeys, room = Journeys(state), state.empty & ~PALACE
        for district in state.districts:
            if (
                district & room
                and district & district - 1
                and (there := journeys.into(district))
                and there[0]
            ):
                yield there
                yield from self._acting(there)
        for enclosure in self._enclosures:
            if enclosure.size in state.shown and not enclosure.area & (state.founded | state.canals):
                yield from _enclosing(state, enclosure, journeys)
        goals = [state.bridges, state.bridges | journeys.new_bridges]
        if palace := paying_palace(state):
            goals.append(palace)
        for goal in goals:
            if (there := journeys.into(goal)) and there[0]:
                yield there


def _enclosing(state: State, enclosure: Enclosure, journeys: Journeys) -> Iterator[Compound]:
    """Yields moves that enter an enclosure, close it and found it. If this turn's AP don't suffice, a move
    lays some of its canals."""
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


def _founding(compound: Compound) -> Iterator[Compound]:
    state = compound[1]
    if (
        can_found(state)
        and (site := out_of_the_way(state)) is not None
        and (after := then(compound, [Found(site)]))
    ):
        yield after
