"""The noble's ways to other districts, with the bridges that it builds as it goes."""

from engine.bits import lowest, mask_of, members
from engine.mexica.rules.actions import Action, Boat, Bridge, Walk
from engine.mexica.rules.board import Square
from engine.mexica.rules.building import bridge_sites
from engine.mexica.rules.movement import fares, footsteps, free_for_noble
from engine.mexica.rules.pieces import BRIDGES, TELEPORT_AP
from engine.mexica.rules.state import State


class RoutesOverNewBridges:
    """Ways that may be cheaper than a teleport. They count every boat trip as 1 AP, so the true fare may be
    higher."""

    def __init__(self, state: State) -> None:
        self._state = state
        upright = bridge_sites(state, True)
        self._new = upright | bridge_sites(state, False)
        #: The island with a bridge wherever one could go.
        self._spanned = spanned = state._replace(
            bridges_ns=state.bridges_ns | upright,
            bridges_ew=state.bridges_ew | self._new & ~upright,
            fare_per_bridge=False,
        )
        self._waterways: list[int] = []
        #: By AP, the squares first reached for that much.
        self.rings = [1 << state.noble]
        unreached, earlier = free_for_noble(spanned), 0
        for _ in range(min(state.budget, TELEPORT_AP - 1)):
            moves = footsteps(spanned, self.rings[-1]) | self._landings(self.rings[-1])
            self.rings.append((moves & ~self._new | earlier & self._new) & unreached)
            unreached &= ~self.rings[-1]
            earlier = moves

    def _landings(self, origins: int) -> int:
        origins &= self._spanned.bridges
        found = sum(waterway for waterway in self._waterways if waterway & origins)
        while rest := origins & ~found:
            self._waterways.append(mask_of(fares(self._spanned, lowest(rest))) | rest & -rest)
            found |= self._waterways[-1]
        return found

    def to(self, square: Square, price: int) -> list[Action]:
        """The actions that lead to a square of `rings[price]`."""
        moves: list[Walk | Boat] = []
        while price:
            price -= 1 + (self._new >> square & 1)
            afoot = footsteps(self._spanned, 1 << square) & self.rings[price]
            moves.append(Walk(square) if afoot else Boat(square))
            square = lowest(afoot or self._landings(1 << square) & self.rings[price])
        state = self._state
        unused = state.bridges & ~state.occupied & ~mask_of(move.square for move in moves)
        # Once the supply is empty, the bridges taken are those furthest from the noble.
        sources: list[Square | None] = [*sorted(members(unused), key=lambda at: abs(at - state.noble))]
        sources += [None] * (BRIDGES - state.bridges.bit_count())
        way: list[Action] = []
        for move in reversed(moves):
            if self._new >> move.square & 1:
                north_south = bool(self._spanned.bridges_ns >> move.square & 1)
                way.append(Bridge(move.square, north_south, sources.pop()))
            way.append(move)
        return way
