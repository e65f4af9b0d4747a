"""The noble's ways to other districts, with the bridges that it builds as it goes."""

from engine.bits import lowest, mask_of, members
from engine.mexica.rules.actions import Action, Boat, Bridge, Walk
from engine.mexica.rules.board import STRIDE, Square
from engine.mexica.rules.building import bridge_sites
from engine.mexica.rules.movement import free_for_noble, sailings
from engine.mexica.rules.pieces import BRIDGES, TELEPORT_AP
from engine.mexica.rules.state import State


def _north_and_south(squares: int) -> int:
    return squares << STRIDE | squares >> STRIDE


def _east_and_west(squares: int) -> int:
    return squares << 1 | squares >> 1


class RoutesOverNewBridges:
    """The ways that are cheaper than a teleport.

    A square that can be bridged in both directions is reached once for each, since a noble who has walked
    onto a bridge can't turn on it. With a `source`, that bridge is the one to be moved, so boats don't pay
    for passing it.
    """

    def __init__(self, state: State, source: Square | None = None) -> None:
        sites_ns, sites_ew = bridge_sites(state, True), bridge_sites(state, False)
        if source is not None:
            kept = ~(1 << source)
            state = state._replace(bridges_ns=state.bridges_ns & kept, bridges_ew=state.bridges_ew & kept)
        self._state, self._source, self._new = state, source, sites_ns | sites_ew
        new, free, noble = self._new, free_for_noble(state), 1 << state.noble
        land, spans_ns, spans_ew = free & state.dry, free & state.bridges_ns, free & state.bridges_ew
        self._landings = landings = state.bridges | new
        #: By AP, the squares first reached for that much.
        self.rings = [noble]
        #: By AP, the squares from which the noble could walk on north or south, and east or west.
        self._upright, self._across = [noble & ~state.bridges_ew], [noble & ~state.bridges_ns]
        most = min(state.budget, TELEPORT_AP - 1)
        by_boat, sailed, reached, built_ns, built_ew = [0] * (most + 1), 0, noble, 0, 0
        for price in range(1, most + 1):
            if origins := self.rings[-1] & landings & ~sailed:
                for arrival, water in zip(range(price, most + 1), sailings(state, origins), strict=False):
                    by_boat[arrival] |= water
                # At a flat fare, a second boat on the same water reaches nothing new.
                sailed |= 0 if state.fare_per_bridge else by_boat[price]
            upright = _north_and_south(self._upright[-1]) | by_boat[price]
            across = _east_and_west(self._across[-1]) | by_boat[price]
            ashore = (upright | across) & land
            self._upright.append((ashore | upright & spans_ns) & ~reached | built_ns)
            self._across.append((ashore | across & spans_ew) & ~reached | built_ew)
            self.rings.append((self._upright[-1] | self._across[-1]) & ~reached)
            reached |= self.rings[-1]
            # A new bridge costs 1 AP more, so these squares belong to the next ring.
            built_ns, built_ew = upright & sites_ns, across & sites_ew

    def to(self, square: Square, price: int) -> list[Action]:
        """The actions that lead to a square of `rings[price]`."""
        moves, state = self._moves(square, price), self._state
        unused = state.bridges & ~state.occupied & ~mask_of(move.square for move, _ in moves)
        # Once the supply is empty, the bridges taken are those furthest from the noble.
        sources: list[Square | None] = [*sorted(members(unused), key=lambda at: abs(at - state.noble))]
        sources += [self._source] * (BRIDGES - state.bridges.bit_count())
        way: list[Action] = []
        for move, north_south in moves:
            if self._new >> move.square & 1:
                way.append(Bridge(move.square, north_south, sources.pop()))
            way.append(move)
        return way

    def _moves(self, square: Square, price: int) -> list[tuple[Walk | Boat, bool]]:
        """Each move, and whether a bridge on its square runs north-south. They are found from the last."""
        moves: list[tuple[Walk | Boat, bool]] = []
        north_south = bool(self._upright[price] >> square & 1)
        while price:
            here = 1 << square
            price -= self._new >> square & 1
            is_dry = self._state.dry & here
            upright = _north_and_south(here) & self._upright[price - 1] if is_dry or north_south else 0
            across = _east_and_west(here) & self._across[price - 1] if is_dry or not north_south else 0
            moves.append((Walk(square) if upright | across else Boat(square), north_south))
            if upright | across:
                square, price = lowest(upright | across), price - 1
                north_south = bool(upright >> square & 1)
            else:
                square, price = self._embarkation(square, price)
                north_south = bool(self._upright[price] >> square & 1)
        return moves[::-1]

    def _embarkation(self, landing: Square, price: int) -> tuple[Square, int]:
        """Where the boat leaves that arrives with `price` AP spent, and the AP spent before it leaves."""
        others = self._landings & ~(1 << landing)
        return next(
            (lowest(origins), price - fare)
            for fare, water in enumerate(sailings(self._state, 1 << landing), 1)
            if (origins := water & others & self.rings[price - fare])
        )
