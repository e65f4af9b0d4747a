from itertools import combinations, combinations_with_replacement

import pytest

from benchmarks import pairing


def every_round(people, sizes):
    if not sizes:
        yield ()
        return
    for table in combinations(people, sizes[0]):
        for rest in every_round([each for each in people if each not in table], sizes[1:]):
            yield (table, *rest)


@pytest.mark.parametrize("sizes", [(2, 2), (3, 2), (3, 3), (4, 3), (4, 4)])
@pytest.mark.parametrize("rounds", [2, 3, 4])
def test_no_plan_gets_below_the_lower_bound(sizes, rounds):
    count = sum(sizes)
    first, *_ = choices = sorted({tuple(sorted(each)) for each in every_round(range(count), sizes)})
    plans = combinations_with_replacement(choices, rounds - 1)
    best = min(pairing.repeats((first, *rest)) for rest in plans)
    assert best - 4 <= pairing.lower_bound(sizes, count, rounds) <= best


def test_a_pair_that_meets_three_times_repeats_twice():
    assert pairing.repeats([((1, 2, 3),), ((2, 1), (3, 4)), ((1, 2),)]) == 2


def test_pairing_is_measured_against_its_bound():
    figures = {figure.name: figure for figure in pairing.measure(counts=[4], rounds=[1, 4])}
    at_fours = figures["Tables of 4: plans whose repeated meetings are at the lower bound"]
    assert (at_fours.value, at_fours.detail) == (1, "2 of 2; 18 repeats in all, against a bound of 18")
    assert figures["Worst seat imbalance"].value == 1
    assert figures["Worst imbalance of smaller tables"].value == 0
