"""How hard each level thinks. Budgets count positions, so that a seed repeats a game on any machine."""

from typing import NamedTuple


class Level(NamedTuple):
    #: The positions for the beam search of one turn. With 0 it takes the best compound step, again and again.
    positions: int
    #: For this turn and each that is looked ahead to, how many of its best versions are tried.
    breadths: tuple[int, ...] = (1,)
    #: The positions for the beam search of each later turn.
    later_positions: int = 0


LEVELS = {
    "easy": Level(0),
    "normal": Level(800, (5, 1, 1, 1)),
    "hard": Level(4000, (14, 3, 2, 1), 150),
}
