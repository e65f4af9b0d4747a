"""Where chance may put the neutral temples of a game for two."""

from collections.abc import Sequence
from itertools import combinations
from random import Random

from engine.bits import mask_of, members
from engine.errors import Illegal
from engine.mexica.rules.actions import Neutral
from engine.mexica.rules.board import COAST, FIRST_CANALS, LAND, NAMES, PALACE, Square, distance
from engine.mexica.rules.pieces import HEIGHTS, NEUTRAL_GAP, NEUTRAL_HEIGHTS
from engine.mexica.rules.refusals import Rule

SITES = LAND & ~(FIRST_CANALS | PALACE | COAST)


def in_order(squares: Sequence[Square]) -> Neutral:
    """The entry for these squares, with those of each height in reading order."""
    if len(squares) != len(NEUTRAL_HEIGHTS):
        return Neutral(tuple(squares))
    return Neutral(tuple(square for _, square in sorted(zip(NEUTRAL_HEIGHTS, squares, strict=True))))


def by_height(neutral: Neutral) -> tuple[int, ...]:
    """By height - 1, the bitboards of a legal entry's temples."""
    temples = list(zip(NEUTRAL_HEIGHTS, neutral.squares, strict=True))
    return tuple(mask_of(square for high, square in temples if high == height) for height in HEIGHTS)


def check_neutral(neutral: Neutral) -> None:
    if len(neutral.squares) != len(NEUTRAL_HEIGHTS):
        raise Illegal(Rule.NEUTRAL_COUNT, count=len(NEUTRAL_HEIGHTS), given=len(neutral.squares))
    for square in neutral.squares:
        if not SITES >> square & 1:
            raise Illegal(Rule.NEUTRAL_SITE, square=NAMES[square])
    for first, second in combinations(neutral.squares, 2):
        if (gap := distance(first, second)) < NEUTRAL_GAP:
            squares = NAMES[first], NAMES[second]
            raise Illegal(Rule.NEUTRAL_GAP, gap=NEUTRAL_GAP, squares=squares, distance=gap)


def scatter(rng: Random) -> Neutral:
    """Takes squares in random order, and starts again if they leave no room for all the temples."""
    sites = members(SITES)
    while True:
        rng.shuffle(sites)
        taken: list[Square] = []
        for square in sites:
            if all(distance(square, other) >= NEUTRAL_GAP for other in taken):
                taken.append(square)
        if len(taken) >= len(NEUTRAL_HEIGHTS):
            # The last squares to fit lie towards the edges, so the heights are dealt out afresh.
            return in_order(rng.sample(taken[: len(NEUTRAL_HEIGHTS)], len(NEUTRAL_HEIGHTS)))
