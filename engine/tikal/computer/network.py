"""A small neural network, quick in plain Python.

Each level of each feature adds a vector to one hidden layer. The output is the sum of the positive values in
the first half of that layer, less the same of its second half. The whole layer is one integer, with a lane of
bits for each value, so one addition serves all of them, and the result is the same on every machine.
"""

from collections.abc import Sequence
from functools import partial
from typing import TypeAlias

from engine.tikal.computer.memo import Memo, read

#: The levels of some features that change together.
Group: TypeAlias = tuple[int, ...]
#: By feature and level, what is added to each hidden value.
Vectors: TypeAlias = Sequence[Sequence[Sequence[int]]]

_LANE = 24
_FULL = (1 << _LANE) - 1


class Network:
    def __init__(self, groups: Sequence[Vectors]) -> None:
        width = len(groups[0][0][0])
        self._groups = [
            Memo(partial(_sum, [[_packed(vector) for vector in feature] for feature in group]))
            for group in groups
        ]
        #: Each lane starts with its top bit set, and keeps it unless its sum is negative.
        self._tops = _packed([1 << _LANE - 1] * width)
        self._half = _LANE * width // 2
        self._first_half = (1 << self._half) - 1

    def output(self, groups: tuple[Group, ...]) -> int:
        layer: int = sum(map(read, self._groups, groups), self._tops)
        tops = layer & self._tops
        layer &= tops - (tops >> _LANE - 1)
        # As with casting out nines, the remainder by a full lane is the sum of the lanes.
        return (layer & self._first_half) % _FULL - (layer >> self._half) % _FULL


def _packed(vector: Sequence[int]) -> int:
    return sum(value << _LANE * lane for lane, value in enumerate(vector))


def _sum(features: list[list[int]], levels: Group) -> int:
    """A level above a feature's highest counts as the highest."""
    return sum(
        [
            vectors[level if level < len(vectors) else -1]
            for vectors, level in zip(features, levels, strict=True)
        ]
    )
