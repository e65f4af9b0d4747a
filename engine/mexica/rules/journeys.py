"""The noble's ways into an area: over the bridges that are there, over new ones, or by teleport."""

from collections.abc import Iterable
from functools import cached_property
from typing import TypeAlias

from engine.bits import lowest
from engine.errors import Illegal
from engine.mexica.rules.actions import Action, Teleport
from engine.mexica.rules.board import Square, beside
from engine.mexica.rules.cheapest_routes import Routes
from engine.mexica.rules.checks import check
from engine.mexica.rules.movement import free_for_noble
from engine.mexica.rules.pieces import TELEPORT_AP
from engine.mexica.rules.routes_over_new_bridges import RoutesOverNewBridges
from engine.mexica.rules.state import State
from engine.mexica.rules.transitions import advance

#: Legal actions, and the position after them.
Compound: TypeAlias = tuple[tuple[Action, ...], State]


def then(compound: Compound, more: Iterable[Action]) -> Compound | None:
    """`compound` and further actions; None if the rules refuse one."""
    actions, state = compound
    for action in more:
        try:
            check(state, action)
        except Illegal:
            return None
        actions, state = (*actions, action), advance(state, action)
    return actions, state


class Journeys:
    """The ways that the seat to move can pay for. A `source` is the bridge to move, if one has to be."""

    def __init__(self, state: State, source: Square | None = None) -> None:
        self._state, self._over_new_bridges = state, RoutesOverNewBridges(state, source)
        self._made: dict[Square, Compound | None] = {state.noble: ((), state)}
        #: The canal squares on which the noble could stand for 2 AP, with a bridge built for it if need be.
        self.new_bridges = sum(self._over_new_bridges.rings[:3]) & state.canals

    @cached_property
    def _routes(self) -> Routes:
        return Routes(self._state)

    def into(self, area: int) -> Compound | None:
        """The cheapest way."""
        for price, ring in enumerate(self._over_new_bridges.rings):
            if ring & area:
                square = lowest(ring & area)
                if square not in self._made:
                    self._made[square] = then(((), self._state), self._over_new_bridges.to(square, price))
                return self._made[square] or self.without_building(area)
        return self._by_teleport(area)

    def without_building(self, area: int) -> Compound | None:
        """The cheapest way that leaves the bridges as they are."""
        return self._by_foot_and_boat(area) or self._by_teleport(area)

    def _by_foot_and_boat(self, area: int) -> Compound | None:
        near = next((ring & area for ring in self._routes.rings[:-1] if ring & area), 0)
        return then(((), self._state), self._routes.to(lowest(near))) if near else None

    def _by_teleport(self, area: int) -> Compound | None:
        """It lands where the way out is shortest: at a bridge, or else on a bank."""
        state = self._state
        if state.budget < TELEPORT_AP or not (room := area & free_for_noble(state)):
            return None
        square = lowest(room & state.bridge_ends or room & beside(state.canals) or room)
        return then(((), state), [Teleport(square)])
