"""Where a temple or a district token goes unless the player names a square, and what it would block."""

from collections.abc import Callable
from enum import Enum, auto
from functools import cached_property, lru_cache

from engine.bits import members
from engine.mexica.rules.actions import Action, Found
from engine.mexica.rules.board import NAMES, Square, beside, distance, flood, may_split
from engine.mexica.rules.building import building_sites, split
from engine.mexica.rules.movement import footsteps, free_for_noble
from engine.mexica.rules.squares_that_block_nobody import out_of_the_way
from engine.mexica.rules.state import State
from engine.mexica.rules.trapping import TrapWatch


class Harm(Enum):
    """What a building would block: the end of a bridge, a noble's only way out, or a passage."""

    BRIDGE = auto()
    NOBLE = auto()
    PASSAGE = auto()


def sparing(state: State) -> Callable[[Action], bool]:
    """Tells whether an otherwise legal action keeps the first-round rule."""
    if state.round > 1:
        return lambda action: True
    return TrapWatch(state).spares


class BuildingSquares:
    """The squares on which the seat to move could build."""

    def __init__(self, state: State) -> None:
        self._state, spares = state, sparing(state)
        self._ground = state.dry & ~state.built
        self._ends = state.bridge_ends
        self._room = free_for_noble(state)
        self._ways_out = [footsteps(state, 1 << noble) & self._room for noble in members(state.occupied)]
        self.harm = lru_cache(len(NAMES))(self._harm)
        #: Whether the first-round rule allows a square. A temple blocks just what a district token does.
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

    @cached_property
    def _by_preference(self) -> list[Square]:
        corner = out_of_the_way(self._state)
        return [] if corner is None else [corner, *self.squares]

    @cached_property
    def harmless(self) -> Square | None:
        """The default square, if it is in nobody's way. A typed command takes no other without asking."""
        return next((at for at in self._by_preference if self.harm(at) is None and self.allows(at)), None)

    @property
    def default(self) -> Square | None:
        """A harmless square if there is one, or else any that is legal. None if there is none."""
        if self.harmless is not None:
            return self.harmless
        return next(filter(self.allows, self._by_preference), None)


@lru_cache(maxsize=64)
def building_squares(state: State) -> BuildingSquares:
    return BuildingSquares(state)
