"""The numbers in the computer's evaluation of Tikal. benchmarks/tune.py tunes them."""

from typing import NamedTuple


class Weights(NamedTuple):
    #: At a temple that nobody guards, what today's strengths count for: at a scoring that is at hand, and at
    #: one that is far off. And what nearness to a camp counts for, at each scoring.
    next: float = 1.1
    later: float = 0.23
    nearness: float = 0.32
    #: The odds of losing a temple that a rival could tie for nothing, and the AP over which they fade.
    risk: float = 0.54
    safety: float = 16.9
    #: The odds of winning a temple that could be taken for nothing, and the AP over which they fade.
    chance: float = 1.2
    reach: float = 7.42
    #: The AP that a figure seems to cost more if it has to leave another hex.
    redeploy: float = 0.57
    #: The levels that an open temple is expected to gain, over a whole game.
    growth: float = 1.47
    #: For each scoring to come: a treasure still on its site, and a missing piece of a set that is begun.
    site: float = 1.07
    missing: float = 0.61
    #: A guard post in hand, for each scoring to come; a camp in hand, with the whole game to come.
    guard_post: float = 1.6
    camp: float = 4.7
    #: An unexplored hex beside a camp.
    frontier: float = 1.13
    #: With the whole game to come, a worker: anywhere, at a camp, and near temples and treasures.
    figure: float = 0.74
    home: float = 0.63
    field: float = 0.32
    #: The leader, in workers.
    leader: float = 3.75
    #: The share of what the first choice of tile seems to gain that is worth bidding.
    bid: float = 0.4


WEIGHTS = Weights()
