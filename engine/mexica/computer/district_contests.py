"""Works out who would lead a district if the seats built there all that they still can."""

from functools import lru_cache
from typing import NamedTuple, TypeAlias

from engine.mexica.computer.facts import ROOMY, Claims, Contest, Hand
from engine.mexica.rules.pieces import DISTRICT_TOKENS, HEIGHTS, TURN_AP

#: A number of storeys for each seat.
Storeys: TypeAlias = tuple[int, ...]

#: In a district no larger than a token, a seat is taken to add at most this many storeys. Leads are capped at
#: the same number.
_MOST = 8
_LARGEST = max(DISTRICT_TOKENS)
#: A seat's share of the first prize in quarters, by the number of players who are higher.
_QUARTERS = 4, 2, 1, 0, 0


class Means(NamedTuple):
    """The storeys that the seats can still build in this period, for small and for large districts. Each
    field has the storeys in all; in period 2, `for_large` also has those that one turn pays for."""

    for_small: tuple[Storeys, ...]
    for_large: tuple[Storeys, ...]

    def in_district(self, claims: Claims) -> tuple[Storeys, ...]:
        return self.for_large if claims.size > _LARGEST else self.for_small


@lru_cache(maxsize=4096)
def means_of(hands: tuple[Hand, ...], period: int) -> Means:
    at_once = tuple(min(hand.storeys, TURN_AP + hand.tokens) * bool(hand.turns) for hand in hands)
    in_all = tuple(hand.storeys if hand.turns > 1 else at_once[hand.owner] for hand in hands)
    small = tuple(min(storeys, _MOST) for storeys in in_all)
    return Means((small,), (in_all, at_once)[:period])


def contests(claims: Claims, means: tuple[Storeys, ...]) -> list[Contest]:
    # A builder has to stand on one of the free squares, or on the palace.
    if claims.room < ROOMY:
        space = max(claims.room - (not claims.palace), 0) * max(HEIGHTS)
        means = tuple(tuple([min(each, space) for each in storeys]) for storeys in means)
    return [_contest(claims.heights, storeys, bool(index)) for index, storeys in enumerate(means)]


@lru_cache(maxsize=8192)
def _contest(heights: Storeys, more: Storeys, at_once: bool) -> Contest:
    reached = [*map(sum, zip(heights, more, strict=False)), *heights[len(more) :]]
    by_seat = []
    for seat in range(len(more)):
        now, then = heights[seat], reached[seat]
        others_now, others = heights[:seat] + heights[seat + 1 :], reached[:seat] + reached[seat + 1 :]
        lead = max(-_MOST, min(then - max(others), _MOST))
        by_seat.append((_share(now, others), _share(then, [*others_now]), _share(then, others), lead))
    return Contest(at_once, tuple(by_seat))


def _share(height: int, others: list[int]) -> int:
    return _QUARTERS[sum([other > height for other in others])] if height else 0
