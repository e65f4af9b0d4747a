"""Where a temple or a district token is in nobody's way."""

from collections.abc import Callable
from enum import Enum
from functools import lru_cache

from engine.bits import members
from engine.mexica.rules.actions import Action, Found
from engine.mexica.rules.board import NAMES, STRIDE, Square, beside, flood, may_split
from engine.mexica.rules.building import building_sites, split
from engine.mexica.rules.movement import footsteps, free_for_noble
from engine.mexica.rules.pieces import HEIGHTS
from engine.mexica.rules.state import State
from engine.mexica.rules.trapping import TrapWatch


class Harm(Enum):
    BRIDGE = "blocks the end of a bridge"
    NOBLE = "takes a noble's only way out"
    PASSAGE = "closes a passage"


def distance(first: Square, second: Square) -> int:
    return abs(first // STRIDE - second // STRIDE) + abs(first % STRIDE - second % STRIDE)


def affordable_heights(state: State) -> list[int]:
    return [height for height in HEIGHTS[: state.budget] if state.stock[state.seat][height - 1]]


def sparing(state: State) -> Callable[[Action], bool]:
    """Tells whether an otherwise legal action keeps the first-round rule."""
    if state.round > 1:
        return lambda action: True
    return TrapWatch(state).spares


class BuildingSquares:
    """The squares on which the seat to move could build."""

    def __init__(self, state: State, spares: Callable[[Action], bool]) -> None:
        self._state = state
        self._ground = state.dry & ~state.built
        self._ends = state.bridge_ends
        self._room = free_for_noble(state)
        self._ways_out = [footsteps(state, 1 << noble) & self._room for noble in members(state.occupied)]
        self.harm = lru_cache(len(NAMES))(self._harm)
        #: Whether the first-round rule allows a square. Every building is in the way as a district token is.
        self.allows = lru_cache(len(NAMES))(lambda square: spares(Found(square)))
        banks, noble = beside(state.canals), state.noble
        #: The nearest first, but canal banks last, since a bridge may come to need them.
        self.squares = sorted(
            members(building_sites(state)), key=lambda square: (banks >> square & 1, distance(square, noble))
        )

    def _harm(self, square: Square) -> Harm | None:
        piece = 1 << square
        if piece & self._ends:
            return Harm.BRIDGE
        if piece in self._ways_out and footsteps(self._state, piece) & self._room:
            return Harm.NOBLE
        if may_split(self._ground, piece) and len(split(flood(piece, self._ground), piece)) > 1:
            return Harm.PASSAGE
        return None

    def harmless(self) -> Square | None:
        return next((at for at in self.squares if self.harm(at) is None and self.allows(at)), None)
