"""The small neural network that both games' evaluations use, made quick in plain Python.

It has one hidden layer of rectified units, and its output is the sum of the first half of the units less the
sum of the second half. The whole layer is packed into one long integer, with a lane of bits for each unit. So
one addition adds to every unit, and the result is exact and the same on every machine.

A game packs each row of its weights once. A network's *inputs* are a sum of multiples of such rows, and
each game decides how its features choose the rows.
"""

from collections.abc import Iterable, Sequence

from engine.game import MAX_PLAYERS


class Network:
    def __init__(self, units: int, lane_bits: int) -> None:
        """`units` must be even. A lane must be wide enough for any unit's value with its sign, and for the
        sum of either half of the units, factors included. Nothing checks for an overflow."""
        self._lane_bits, self._sign_bit, self._full_lane = lane_bits, lane_bits - 1, (1 << lane_bits) - 1
        self._half_bits = units // 2 * lane_bits
        self._first_half = (1 << self._half_bits) - 1
        #: By the number of seats, the top bit of every lane. A lane that has this bit added keeps it set
        #: unless its value is negative, which is how all units are rectified at once.
        self._signs = [self.pack([1 << self._sign_bit] * units * seats) for seats in range(MAX_PLAYERS + 1)]

    def pack(self, row: Sequence[int]) -> int:
        """Packs a weight for each unit into one integer."""
        return sum(weight << self._lane_bits * unit for unit, weight in enumerate(row))

    def side_by_side(self, inputs_by_seat: Iterable[int]) -> int:
        """Joins the inputs of several seats for `outputs`. Joined inputs can still be added together."""
        return sum([inputs << 2 * self._half_bits * seat for seat, inputs in enumerate(inputs_by_seat)])

    def outputs(self, cases: Iterable[tuple[int, int]], seats: int) -> list[int]:
        """Returns each seat's weighted sum of outputs. A case is a factor of 0 or more, and joined inputs."""
        signs, sign_bit, total = self._signs[seats], self._sign_bit, 0
        for factor, inputs in cases:
            inputs += signs
            positive = inputs & signs
            total += factor * (inputs & positive - (positive >> sign_bit))
        # The remainder by a full lane is the sum of the lanes, as the remainder by 9 is the sum of digits.
        half, mask, full = self._half_bits, self._first_half, self._full_lane
        return [
            (total >> at & mask) % full - (total >> at + half & mask) % full
            for at in range(0, 2 * half * seats, 2 * half)
        ]

    def output(self, inputs: int) -> int:
        """Returns the same as `outputs([(1, inputs)], 1)[0]`, without the cost of its loops."""
        signs, full = self._signs[1], self._full_lane
        inputs += signs
        positive = inputs & signs
        inputs &= positive - (positive >> self._sign_bit)
        return (inputs & self._first_half) % full - (inputs >> self._half_bits) % full
