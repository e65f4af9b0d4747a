"""How hard each level thinks. Budgets count positions, never time, so that a seed repeats a game."""

from typing import NamedTuple


class Level(NamedTuple):
    #: How many positions the beam search of this turn may value. With 0 the search is greedy, and takes one
    #: compound move at a time.
    positions: int
    #: For this turn and each that is looked ahead to, how many of its best versions are tried.
    breadths: tuple[int, ...] = (1,)
    #: How many positions the beam search of each later turn may value.
    later_positions: int = 0
    #: Once this many positions have been searched in all, no further version of this turn is tried. A turn
    #: that ends the game gets this whole budget for its beam search.
    limit: int = 0
    #: The share of compound moves that the player overlooks, picked at random.
    overlooked: float = 0
    #: Each point that a scoring would pay now counts this much extra, on top of what it is really worth.
    greed: float = 0
    #: How much the rivals' points count in this turn, as a share of what they should.
    rivalry: float = 1
    #: The share of turns, picked at random, that are played in haste, and the level that plays those.
    haste: float = 0
    hasty: "Level | None" = None


#: The strength of hints, reviews and stand-ins. It is the same in every game.
COACH = Level(800, (5, 1, 1, 1), limit=5000)

#: A hasty turn takes the biggest gain in sight, and then the next, with little thought for the rivals.
_HASTY = Level(0, greed=1, rivalry=0.3)

LEVELS = {
    "easy": Level(100, haste=0.45, hasty=_HASTY),
    "normal": Level(100, haste=0.1, hasty=_HASTY),
    "hard": Level(500, (3, 1, 1, 1), limit=2000),
    "expert": Level(7000, (18, 4, 2, 1), later_positions=200, limit=42000),
}


def for_stand_in(level: str) -> str | Level:
    """Returns how a stand-in of that level plays. Someone's result is at stake, so it is as strong as the
    coach unless `easy` or `expert` was asked for."""
    return level if level in ("easy", "expert") else COACH
