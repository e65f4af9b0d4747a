"""The cheapest way for the noble to every square: by foot, boat or teleport."""

from engine.bits import lowest, members
from engine.mexica.rules.actions import Action, Boat, Teleport, Walk
from engine.mexica.rules.board import Square
from engine.mexica.rules.movement import fares, footsteps, free_for_noble
from engine.mexica.rules.pieces import TELEPORT_AP
from engine.mexica.rules.state import State


class Routes:
    """All the ways open to the seat to move, whether or not it can pay for them."""

    def __init__(self, state: State) -> None:
        self._state = state
        #: By AP, a bitboard of the squares whose cheapest way costs that much; the noble's own is at 0.
        self.rings = [1 << state.noble]
        #: By (bridge, AP spent on arrival), the bridge that the boat leaves from.
        self._boats: dict[tuple[Square, int], Square] = {}
        landings, unreached = [0] * TELEPORT_AP, free_for_noble(state)
        for price in range(1, TELEPORT_AP):
            for origin in members(self.rings[-1] & state.bridges):
                for landing, fare in fares(state, origin).items():
                    if (arrival := price - 1 + fare) < TELEPORT_AP:
                        landings[arrival] |= 1 << landing
                        self._boats.setdefault((landing, arrival), origin)
            self.rings.append((footsteps(state, self.rings[-1]) | landings[price]) & unreached)
            unreached &= ~self.rings[-1]
        self.rings.append(unreached)

    def within(self, budget: int) -> int:
        """A bitboard of the other squares that this many AP reach."""
        return sum(self.rings[1 : budget + 1])

    def cost(self, square: Square) -> int:
        """The AP to a square where the noble may stand."""
        return next(price for price, ring in enumerate(self.rings) if ring >> square & 1)

    def to(self, square: Square) -> list[Action]:
        """The actions that lead to a square where the noble may stand."""
        price = self.cost(square)
        if price == TELEPORT_AP:
            return [Teleport(square)]
        way: list[Action] = []
        while price:
            if previous := footsteps(self._state, 1 << square) & self.rings[price - 1]:
                way.append(Walk(square))
                square = lowest(previous)
            else:
                way.append(Boat(square))
                square = self._boats[square, price]
            price = self.cost(square)
        return way[::-1]
