"""From the people and their earlier rounds to the rounds to come."""

from collections.abc import Sequence
from random import Random

from bot.leagues.pairing.openings import designed, drawn
from bot.leagues.pairing.ordering import repeats_last, strangers_first
from bot.leagues.pairing.rounds import Draft, Round, refitted
from bot.leagues.pairing.search import improved
from bot.leagues.pairing.seating import seat
from bot.leagues.pairing.tally import Tally

#: Swaps weighed by the search, in all.
BUDGET = 2_000_000


def plan(
    people: Sequence[int], size: int, rounds: int, played: Sequence[Round], seed: int, *, budget: int = BUDGET
) -> list[Round]:
    """The next `rounds` rounds. `played` may name people who have left, and lack those who came late.

    Give a league the same seed each time: its first plan can then be taken up where it stopped.
    """
    if len(people) < 2 or len(set(people)) < len(people) or size < 2:
        raise ValueError("A plan needs two or more different people, and tables of two or more.")
    people, rng = sorted(people), Random(f"search {seed}")
    numbers = {person: number for number, person in enumerate(people)}
    before, taken = _past(numbers, size, played)
    openings = [drawn(len(people), size, rounds, rng)]
    everyone = sorted({*people, *(person for tables in played for table in tables for person in table)})
    if rest := designed(everyone, size, len(played) + rounds, Random(f"design {seed}"))[len(played) :]:
        openings.insert(0, [refitted(_numbered(draft, numbers), before.sizes) for draft in rest])
    # A round robin that withdrawals have broken takes a second search.
    is_broken = size == 2 and bool(played)
    found, budget = [], budget // (1 + is_broken)
    for opening in openings:
        found.append(improved(opening, before, budget // len(openings), rng))
        if before.after(found[-1]).cost == before.floor(rounds):
            break
    drafts = repeats_last(min(found, key=lambda drafts: before.after(drafts).rank()), before)
    if is_broken:
        drafts = strangers_first(drafts, before, budget, rng)
    seat(drafts, taken, size, rng)
    return [
        tuple(tuple(people[number] for number in table) for table in draft if len(table) > 1)
        for draft in drafts
    ]


def _numbered(tables: Sequence[Sequence[int]], numbers: dict[int, int]) -> Draft:
    """Without those who have left."""
    return [[numbers[person] for person in table if person in numbers] for table in tables]


def _past(numbers: dict[int, int], size: int, played: Sequence[Round]) -> tuple[Tally, list[list[int]]]:
    """The meetings so far, and how often each person has taken each seat."""
    tally, taken = Tally(len(numbers), size), [[0] * size for _ in numbers]
    for tables in played:
        largest = max(map(len, tables), default=0)
        for table, present in zip(tables, _numbered(tables, numbers), strict=True):
            tally.add(present, len(table) < largest)
            for place, person in enumerate(table):
                if person in numbers:
                    taken[numbers[person]][place] += 1
        if size == 2:
            for person in sorted(set(numbers).difference(*tables)):
                tally.add([numbers[person]], True)
    return tally, taken
