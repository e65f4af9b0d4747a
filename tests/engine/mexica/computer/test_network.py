"""The network in one long integer gives what plain arithmetic does."""

from random import Random

import pytest

from engine.mexica.computer.network import UNIT, Network

NAMES = ("always", "height", "room")


def plainly(weights, features):
    units = [max(sum(weights[name][unit] * features[name] for name in NAMES), 0) for unit in range(8)]
    return (sum(units[:4]) - sum(units[4:])) / UNIT


@pytest.mark.parametrize("seats", [2, 3, 4])
def test_each_seat_gets_the_sum_of_its_cases_times_their_factors(seats):
    rng = Random(seats)
    weights = {name: [rng.randint(-UNIT, UNIT) for _ in range(8)] for name in NAMES}
    cases = {
        factor: [{name: rng.randint(0, 200) for name in NAMES} for _ in range(seats)]
        for factor in (1, 13, 192)
    }
    network = Network(weights)
    inputs = [(factor, network.inputs(by_seat.__getitem__, seats)) for factor, by_seat in cases.items()]
    assert network.outputs(inputs, seats) == pytest.approx(
        [
            sum(factor * plainly(weights, by_seat[seat]) for factor, by_seat in cases.items())
            for seat in range(seats)
        ]
    )


def test_a_feature_without_weights_adds_nothing():
    network = Network({"always": [UNIT, 0]})
    assert network.outputs([(1, network.inputs(lambda seat: {"always": 2, "new": 5}, 2))], 2) == [2, 2]
