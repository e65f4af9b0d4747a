"""A small neural network that works on all its hidden units, for all seats, in one long integer.

Each unit is a lane of 40 bits, as each square is a bit of a bitboard. So adding what a fact contributes to
every unit is one addition, and the sums are exact whatever their order.
"""

from collections.abc import Callable, Iterable, Mapping, Sequence
from typing import TypeAlias

from engine.game import MAX_PLAYERS

#: By name, small whole numbers. Those left out are 0.
Features: TypeAlias = Mapping[str, int]

#: The weight that stands for 1.
UNIT = 1 << 20
_LANE = 40
_FULL = (1 << _LANE) - 1


class Network:
    """One hidden layer of rectified units. The output is the first half of them less the second half."""

    def __init__(self, weights: Mapping[str, Sequence[int]]) -> None:
        units = len(next(iter(weights.values())))
        self._rows = {name: _packed(row) for name, row in weights.items()}
        self._half = units // 2 * _LANE
        self._signs = [_packed([1 << _LANE - 1] * units * seats) for seats in range(MAX_PLAYERS + 1)]

    def inputs(self, features: Callable[[int], Features], seats: int) -> int:
        """What each seat's features add to its units. Such inputs can be summed."""
        rows = self._rows
        return sum(
            sum([rows[name] * value for name, value in features(seat).items() if value and name in rows])
            << 2 * self._half * seat
            for seat in range(seats)
        )

    def outputs(self, cases: Iterable[tuple[int, int]], seats: int) -> list[float]:
        """By seat, the sum of the outputs for several cases, each a factor and its inputs."""
        signs, total = self._signs[seats], 0
        for factor, inputs in cases:
            inputs += signs
            positive = inputs & signs
            total += factor * (inputs & positive - (positive >> _LANE - 1))
        # As nines are cast out of a decimal number, the remainder is the sum of the lanes.
        half, mask = self._half, (1 << self._half) - 1
        return [
            ((total >> at & mask) % _FULL - (total >> at + half & mask) % _FULL) / UNIT
            for at in range(0, 2 * half * seats, 2 * half)
        ]


def _packed(lanes: Sequence[int]) -> int:
    return sum(lane << _LANE * index for index, lane in enumerate(lanes))
