"""How often people have met and sat at a smaller table, and what unevenness in either costs."""

from collections.abc import Iterable
from copy import copy
from itertools import combinations, permutations
from math import comb
from typing import Self

from bot.leagues.pairing.rounds import Draft, table_sizes

#: A meeting costs this for each earlier one of the same two people.
MEETING = 8
#: A seat at a smaller table, and a round sat out, cost this for each earlier one of the same person.
_SMALLER_TABLE, _SITTING_OUT = 1, 100 * MEETING


class Tally:
    def __init__(self, count: int, size: int) -> None:
        self.count, self.size, self.sizes = count, size, table_sizes(count, size)
        self.met = [[0] * count for _ in range(count)]
        #: Rounds at a table with fewer seats than the largest. At two seats, those are the rounds sat out.
        self.short = [0] * count
        self.short_price = _SITTING_OUT if size == 2 else _SMALLER_TABLE
        self.cost = 0

    def copy(self) -> Self:
        other = copy(self)
        other.met, other.short = [row[:] for row in self.met], self.short[:]
        return other

    def price(self, table: list[int], is_short: bool) -> int:
        """What adding a table would cost."""
        meetings = sum(self.met[one][other] for one, other in combinations(table, 2))
        return MEETING * meetings + is_short * self.short_price * sum(self.short[each] for each in table)

    def add(self, table: list[int], is_short: bool) -> None:
        self.cost += self.price(table, is_short)
        for one, other in permutations(table, 2):
            self.met[one][other] += 1
        for person in table:
            self.short[person] += is_short

    def price_of_round(self, draft: Draft) -> int:
        return sum(self.price(table, len(table) < self.sizes[0]) for table in draft)

    def after(self, drafts: Iterable[Draft]) -> Self:
        other = self.copy()
        for draft in drafts:
            for table in draft:
                other.add(table, len(table) < self.sizes[0])
        return other

    def rank(self) -> tuple[int, int]:
        """Lower is better: the cost, and then the widest gap between two people in smaller tables."""
        return self.cost, max(self.short) - min(self.short)

    def floor(self, rounds: int) -> int:
        """No plan for so many more rounds ends at a lower cost."""
        met = [self.met[one][other] for one, other in combinations(range(self.count), 2)]
        meetings = rounds * sum(comb(seats, 2) for seats in self.sizes)
        short = rounds * sum(seats for seats in self.sizes if seats < self.sizes[0])
        return (
            self.cost + MEETING * _cheapest(met, meetings) + self.short_price * _cheapest(self.short, short)
        )


def _cheapest(counts: list[int], more: int) -> int:
    """The price of adding `more` to the counts, each time to the lowest and for as much as it then is."""
    price = level = 0
    while more:
        raised = min(more, sum(count <= level for count in counts))
        price, more, level = price + raised * level, more - raised, level + 1
    return price
