"""How hard each level thinks. Budgets count positions, never time, so that a seed repeats a game."""

from typing import NamedTuple


class Level(NamedTuple):
    #: The positions for the beam search of this turn. With 0 it is greedy, one compound move at a time.
    positions: int
    #: For this turn and each that is looked ahead to, how many of its best versions are tried.
    breadths: tuple[int, ...] = (1,)
    #: The same as `positions`, for each later turn.
    later_positions: int = 0
    #: With this many positions searched in all, no further version of this turn is tried. A turn that ends
    #: the game gets them all for its beam search.
    limit: int = 0
    #: The share of its compound moves that it fails to see, picked by lot.
    overlooked: float = 0


LEVELS = {
    "easy": Level(0, overlooked=0.5),
    "normal": Level(800, (5, 1, 1, 1), limit=5000),
    "hard": Level(4000, (14, 3, 2, 1), later_positions=150, limit=22000),
    "expert": Level(7000, (18, 4, 2, 1), later_positions=200, limit=42000),
}
