"""One of the evaluation's networks, in the form in which it is fitted."""

from collections.abc import Mapping, Sequence

import numpy as np

from engine.tikal.computer.features import FEATURES
from engine.tikal.computer.weights import POINT
from training.gradient_descent import Adam, FloatNetwork
from training.tikal.samples import SIZES, Array

WIDTHS = {"temple": 32, "site": 16, "ground": 12, "hand": 16, "sets": 12}
#: The points that one unit of a hidden value stands for, at a scale of 1.
_UNIT = 0.1
#: How freely a feature's single levels move, compared with its trend.
_DETAIL = 0.3
#: The weights that play are a running average of the parameters. Each step has this share in it.
_AVERAGING = 0.005


def _basis(sizes: Sequence[int]) -> Array:
    """Returns the matrix that turns parameters into the vectors of all levels. A feature has a trend, and a
    step between each two levels, so that a rare level is taken to be like its neighbours."""
    basis, first = np.zeros((sum(sizes), sum(sizes) + 1), np.float32), 0
    for size in sizes:
        levels = slice(first, first + size)
        steps = np.tri(size, size - 1, -1)
        basis[levels, first] = np.linspace(-1, 1, size) * (size > 2)
        basis[levels, first + 1 : first + size] = (steps - steps.mean(0)) * (_DETAIL if size > 2 else 1)
        first += size
    basis[: sizes[0], -1] = 1
    return basis


class FittedNetwork:
    def __init__(
        self, kind: str, vectors: Mapping[str, Sequence[Sequence[int]]] | None, rng: np.random.Generator
    ) -> None:
        """Starts from `vectors`. Without them it starts with two equal halves, which cancel."""
        self._names = [name for group in FEATURES[kind] for name in group]
        self._sizes, self._basis = SIZES[kind], _basis(SIZES[kind])
        if vectors:
            table = np.concatenate([vectors[name] for name in self._names]) / (POINT * _UNIT)
            # A constant can move from one feature to another without changing any sum.
            parts = np.split(table, np.cumsum(self._sizes)[:-1])
            table = np.concatenate([part - part.mean(0) for part in parts])
            table[: self._sizes[0]] += sum(part.mean(0) for part in parts)
            start = np.linalg.pinv(self._basis.astype(float)) @ table
        else:
            start = np.tile(rng.normal(0, 0.08, (self._basis.shape[1], WIDTHS[kind] // 2)), 2)
        self._parameters = start.astype(np.float32)
        self._average = self._parameters.copy()
        self._network = FloatNetwork(start.shape[1], _UNIT)
        self._optimiser = Adam(self._parameters, epsilon=1e-6)

    def points(self, columns: Array, averaged: bool = False) -> Array:
        """Returns the points of each row, at a scale of 1."""
        inputs = np.zeros((len(columns), len(self._basis)), np.float32)
        np.put_along_axis(inputs, columns, 1, axis=1)
        return self._network.forward(inputs, self._basis @ (self._average if averaged else self._parameters))

    def descend(self, slopes: Array, rate: float) -> None:
        """Takes a step of Adam, given the loss's slope for each result of the last call of `points`."""
        self._optimiser.step(self._basis.T @ self._network.gradient(slopes), rate)
        share = max(_AVERAGING, min(1, 4 / self._optimiser.steps))
        self._average += share * (self._parameters - self._average)

    def vectors(self) -> dict[str, list[list[int]]]:
        table = np.rint(self._basis @ self._average * POINT * _UNIT).astype(int)
        parts = np.split(table, np.cumsum(self._sizes)[:-1])
        return {name: part.tolist() for name, part in zip(self._names, parts, strict=True)}
