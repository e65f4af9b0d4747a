"""How hard each level thinks. Budgets count positions, so that a seed repeats a game on any machine."""

from typing import NamedTuple


class Level(NamedTuple):
    #: The positions for the beam search of one turn. With 0 it takes the best compound step, again and again.
    positions: int
    #: How many of the best turns are tried against the next player's reply, and the positions for each reply.
    finalists: int = 0
    reply_positions: int = 0


LEVELS = {
    "easy": Level(0),
    "normal": Level(2500),
    "hard": Level(10000, finalists=12, reply_positions=800),
}
