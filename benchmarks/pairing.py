"""How evenly a league's plan shares out meetings, seats and smaller tables, and how long it takes."""

from collections import Counter
from collections.abc import Iterable, Sequence
from itertools import combinations, product
from math import comb
from time import process_time
from typing import NamedTuple

from benchmarks.figures import Figure
from bot.leagues.pairing import Round, plan


class Outcome(NamedTuple):
    case: str
    size: int
    meetings: int
    #: Meetings of two people after their first, and a number that no plan can get below.
    repeats: int
    bound: int
    #: The widest gap between two people in how often they take one seat, and a smaller table or none.
    seat_gap: int
    table_gap: int
    seconds: float


def lower_bound(sizes: Sequence[int], count: int, rounds: int) -> int:
    """On the repeated meetings of any plan with tables of these sizes. It can't always be reached."""
    each_round = sum(comb(seats, 2) for seats in sizes)
    # A table with more seats than there are tables holds people who shared one in any other round.
    forced = sum(max(0, seats - len(sizes)) for seats in sizes)
    return max(rounds * each_round - comb(count, 2), (rounds - 1) * forced)


def repeats(rounds: Iterable[Round]) -> int:
    pairs = [pair for tables in rounds for table in tables for pair in combinations(sorted(table), 2)]
    return len(pairs) - len(set(pairs))


def _gap(taken: Iterable[int], people: Sequence[int]) -> int:
    counts = Counter(taken)
    return max(counts[person] for person in people) - min(counts[person] for person in people)


def _outcome(count: int, size: int, rounds: int) -> Outcome:
    people, start = range(count), process_time()
    planned = plan(people, size, rounds, [], seed=count * rounds)
    seconds = process_time() - start
    tables, sizes = [table for each in planned for table in each], list(map(len, planned[0]))
    return Outcome(
        f"{count} people at tables of {size}, {rounds} rounds",
        size,
        sum(comb(len(table), 2) for table in tables),
        repeats(planned),
        lower_bound(sizes, count, rounds),
        max(_gap((table[seat] for table in tables if seat < len(table)), people) for seat in range(size)),
        _gap((person for table in tables if len(table) == max(sizes) for person in table), people),
        seconds,
    )


def _replanning_seconds(count: int, size: int, rounds: int) -> float:
    """After two people withdraw in the first round."""
    played = plan(range(count), size, 1, [], seed=count)
    start = process_time()
    plan(range(2, count), size, rounds, played, seed=count)
    return process_time() - start


def _meetings(size: int, outcomes: list[Outcome]) -> list[Figure]:
    reached = sum(each.repeats == each.bound for each in outcomes)
    found, bound = sum(each.repeats for each in outcomes), sum(each.bound for each in outcomes)
    worst = max(outcomes, key=lambda each: each.repeats - each.bound)
    return [
        Figure(
            f"Tables of {size}: plans whose repeated meetings are at the lower bound",
            reached / len(outcomes),
            "{:.0%}",
            f"{reached} of {len(outcomes)}; {found:,} repeats in all, against a bound of {bound:,}",
            at_least=1 if size == 2 else None,
        ),
        Figure(
            f"Tables of {size}: most repeats above the lower bound",
            worst.repeats - worst.bound,
            "{:.0f}",
            f"{worst.case}: {worst.repeats} of {worst.meetings} meetings, against {worst.bound}",
        ),
    ]


def _widest(name: str, gaps: list[tuple[int, str]]) -> Figure:
    gap, case = max(gaps, key=lambda each: each[0])
    return Figure(
        name, gap, "{:.0f}", f"{case}; over 1 in {sum(g > 1 for g, _ in gaps)} of {len(gaps)} plans"
    )


def measure(counts: Sequence[int] = range(4, 65), rounds: Sequence[int] = range(1, 13)) -> list[Figure]:
    sizes = (2, 3, 4)
    outcomes = [_outcome(*case) for case in product(counts, sizes, rounds)]
    slowest = max(outcomes, key=lambda each: each.seconds)
    again = [_replanning_seconds(count, size, max(rounds)) for count, size in product(counts, sizes)]
    return [
        *(row for size in sizes for row in _meetings(size, [each for each in outcomes if each.size == size])),
        _widest("Worst seat imbalance", [(each.seat_gap, each.case) for each in outcomes]),
        _widest("Worst imbalance of smaller tables", [(each.table_gap, each.case) for each in outcomes]),
        Figure("Longest plan", slowest.seconds, "{:.2f} s of CPU", slowest.case, at_most=1.5),
        Figure(
            "Longest plan after withdrawals", max(again), "{:.2f} s of CPU", f"of {len(again)}", at_most=1.5
        ),
    ]
