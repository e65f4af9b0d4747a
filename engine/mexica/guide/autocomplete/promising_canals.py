"""Which of the hundreds of canals open to a player would make a district worth founding."""

from engine.mexica.rules.board import ACROSS, DOWN, SINGLE, STRIDE, Square, beside, narrows
from engine.mexica.rules.enclosures import approach
from engine.mexica.rules.state import State

#: By the step from a tile's first square to its second.
_SHAPES = {0: SINGLE, 1: ACROSS, STRIDE: DOWN}


class PromisingCanals:
    """A tile is given as its first and second square, which for a single are the same."""

    def __init__(self, state: State) -> None:
        self._state = state
        self._near_banks = beside(state.canals) & approach(1 << state.noble, state.dry)[-1]
        self._largest = max(state.shown, default=0)
        self._parting = {step: narrows(state.dry, shape) for step, shape in _SHAPES.items()}
        self._small = sum(area for area in state.districts if area.bit_count() <= self._largest + 2)

    def promise(self, first: Square, second: Square) -> int:
        """0 if the tile leaves a district of a size on show, 1 if it carries a nearby canal on, else 2."""
        tile = 1 << first | 1 << second
        if (self._parting[second - first] | self._small) >> first & 1 and self._suits_a_token(tile):
            return 0
        return 1 if tile & self._near_banks else 2

    def _suits_a_token(self, tile: int) -> bool:
        """Whether the tile leaves a part of a size on show. It gives up on a part that outgrows them all."""
        rest = self._state.dry & ~tile
        seeds = beside(tile) & rest
        while seeds:
            part, grown = 0, seeds & -seeds
            while grown != part and grown.bit_count() <= self._largest:
                # `beside`, without the call: this is autocomplete's innermost loop.
                part = grown
                grown |= (part << 1 | part >> 1 | part << STRIDE | part >> STRIDE) & rest
            if grown.bit_count() in self._state.shown:
                return True
            seeds &= ~grown
        return False
