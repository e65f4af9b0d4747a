"""Plans for the search to start from: a design cut to fit, or a plain draw."""

from collections.abc import Sequence
from itertools import combinations, islice
from random import Random

from bot.leagues.pairing.designs import design
from bot.leagues.pairing.rounds import Draft, table_sizes
from bot.leagues.pairing.tally import Tally

#: How many choices of a design's empty places are compared.
_TRIES = 40


def drawn(count: int, size: int, rounds: int, rng: Random) -> list[Draft]:
    orders = [iter(rng.sample(range(count), count)) for _ in range(rounds)]
    return [[list(islice(order, seats)) for seats in table_sizes(count, size)] for order in orders]


def designed(people: Sequence[int], size: int, rounds: int, rng: Random) -> list[Draft]:
    """A design, as often over as it takes; empty if there is none. Its tables may be too small, or empty."""
    places = size * len(table_sizes(len(people), size))
    whole = design(places, size)
    drafts: list[Draft] = []
    order = rng.sample(people, len(people))
    while whole and len(drafts) < rounds:
        part = whole[: rounds - len(drafts)]
        empty = (
            _empty_places(part, places, places - len(people), rng) if size > 2 else range(len(people), places)
        )
        who = dict(zip((place for place in range(places) if place not in empty), order, strict=True))
        drafts += [[[who[place] for place in table if place in who] for table in draft] for draft in part]
        # Larger tables meet again in new company. Two meet again as late as can be.
        if size > 2:
            rng.shuffle(order)
    return drafts


def _empty_places(drafts: list[Draft], places: int, wanted: int, rng: Random) -> Sequence[int]:
    """Places that seldom share a table, and whose tables, being the smaller, fall evenly on the rest."""
    if not wanted:
        return []
    met = Tally(places, len(drafts[0][0])).after(drafts).met

    def choice() -> list[int]:
        chosen: list[int] = []
        for _ in range(wanted):
            free = [place for place in rng.sample(range(places), places) if place not in chosen]
            chosen.append(min(free, key=lambda place: sum(met[place][other] for other in chosen)))
        return chosen

    def faults(chosen: list[int]) -> tuple[int, int]:
        shared = sum(met[one][other] for one, other in combinations(chosen, 2))
        return shared, sum(sum(times) ** 2 for times in zip(*(met[place] for place in chosen), strict=True))

    return min((choice() for _ in range(_TRIES)), key=faults)
