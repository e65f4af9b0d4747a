"""Prizes, majorities and the palace."""

from collections.abc import Sequence

from engine.game import Award
from engine.mexica.rules.board import PALACE, STARTS
from engine.mexica.rules.landmarks import landmark
from engine.mexica.rules.pieces import PALACE_POINTS
from engine.mexica.rules.state import State


def prizes(size: int) -> tuple[int, int, int]:
    second = (size + 1) // 2
    return size, second, (second + 1) // 2


def heights(state: State, district: int) -> tuple[int, ...]:
    """The sum of the temples' heights, by seat. Neutral temples rank as one more player, after the seats."""
    owners = (*state.temples, state.neutral) if state.neutral else state.temples
    return tuple(
        (ones & district).bit_count()
        + 2 * (twos & district).bit_count()
        + 3 * (threes & district).bit_count()
        + 4 * (fours & district).bit_count()
        for ones, twos, threes, fours in owners
    )


def payout(size: int, claims: Sequence[int]) -> tuple[int, ...]:
    """Tied players each take the full prize of their place, and use up the places below it."""
    by_place = (*prizes(size), 0)
    return tuple(by_place[sum(other > claim for other in claims)] if claim else 0 for claim in claims)


def is_scored(state: State, district: int) -> bool:
    """Whether its temples count at the end of the present period."""
    return state.period == 2 or bool(district & state.founded)


def paying_palace(state: State) -> int:
    """The squares on which a noble scores at the end of the present period."""
    return STARTS if state.palace_pays_twice else PALACE if state.period == 2 else 0


def standing(state: State) -> tuple[Award, ...]:
    """What the present period would pay if it ended now."""
    if state.over:
        return ()
    awards = []
    for district in sorted(state.districts, key=int.bit_count, reverse=True):
        if is_scored(state, district):
            claims, size = heights(state, district), district.bit_count()
            if any(by_seat := claims[: state.players]):
                place = landmark(state, district)
                awards.append(Award("district", place, size, by_seat, payout(size, claims)[: state.players]))
    paid = paying_palace(state)
    present = tuple(0 if noble is None else paid >> noble & 1 for noble in state.nobles)
    if any(present):
        awards.append(Award("palace", "", PALACE_POINTS, present, tuple(PALACE_POINTS * n for n in present)))
    return tuple(awards)


def merits(state: State) -> list[tuple[int, ...]]:
    return list(zip(state.scores, state.action_tokens, strict=True))
