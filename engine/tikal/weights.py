"""The numbers in the computer's evaluation of Tikal. benchmarks/tune.py tunes them."""

from typing import NamedTuple


class Weights(NamedTuple):
    #: What each scoring after the next counts for, at a temple that nobody guards.
    later: float = 0.6
    #: The odds of losing a temple that a rival could tie for nothing, and the AP over which they fade.
    risk: float = 0.7
    safety: float = 9.0
    #: The odds of winning a temple that could be taken for nothing, and the AP over which they fade.
    chance: float = 1.3
    reach: float = 7.0
    #: The levels that an open temple is expected to gain, over a whole game.
    growth: float = 1.0
    #: For each scoring to come: a treasure still on its site, and a missing piece of a set that is begun.
    site: float = 0.7
    missing: float = 0.25
    #: A guard post in hand, for each scoring to come; a camp in hand, with the whole game to come.
    guard_post: float = 3.0
    camp: float = 6.0
    #: An unexplored hex beside a camp.
    frontier: float = 1.5
    #: With the whole game to come, a worker: anywhere, at a camp, and near temples and treasures.
    figure: float = 1.0
    home: float = 0.6
    field: float = 0.5
    #: The leader, in workers.
    leader: float = 2.5
    #: The share of what the first choice of tile seems to gain that is worth bidding.
    bid: float = 0.4


WEIGHTS = Weights()
