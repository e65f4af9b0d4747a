"""The network in one long integer gives what plain arithmetic does."""

from random import Random

import pytest

from engine.search.network import Network

UNITS = 8


def plainly(rows, values):
    sums = [sum(row[unit] * value for row, value in zip(rows, values, strict=True)) for unit in range(UNITS)]
    units = [max(total, 0) for total in sums]
    return sum(units[: UNITS // 2]) - sum(units[UNITS // 2 :])


def inputs(network, rows, values):
    return sum(network.pack(row) * value for row, value in zip(rows, values, strict=True))


def random_rows(rng, largest):
    return [[rng.randint(-largest, largest) for _ in range(UNITS)] for _ in range(3)]


@pytest.mark.parametrize("seats", [1, 2, 3, 4])
def test_each_seat_gets_the_sum_of_its_cases_times_their_factors(seats):
    rng, network = Random(seats), Network(UNITS, lane_bits=40)
    rows = random_rows(rng, 1 << 20)
    cases = {factor: [[rng.randint(0, 200) for _ in rows] for _ in range(seats)] for factor in (1, 13, 192)}
    joined = [
        (factor, network.side_by_side(inputs(network, rows, values) for values in by_seat))
        for factor, by_seat in cases.items()
    ]
    assert network.outputs(joined, seats) == [
        sum(factor * plainly(rows, by_seat[seat]) for factor, by_seat in cases.items())
        for seat in range(seats)
    ]


@pytest.mark.parametrize("lane_bits", [24, 40])
def test_the_shortcut_for_one_case_gives_the_same(lane_bits):
    rng, network = Random(1), Network(UNITS, lane_bits)
    for _ in range(50):
        rows, values = random_rows(rng, 9000), [rng.randrange(3) for _ in range(3)]
        packed = inputs(network, rows, values)
        assert network.output(packed) == network.outputs([(1, packed)], 1)[0] == plainly(rows, values)
