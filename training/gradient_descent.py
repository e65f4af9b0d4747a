"""What fitting has in common for both games: the network in floating point, and the optimiser."""

from typing import TypeAlias

import numpy as np
from numpy.typing import NDArray

Floats: TypeAlias = NDArray[np.float32]

#: Weight decay: each step shrinks the parameters by this share, times the learning rate.
_DECAY = 0.02


class FloatNetwork:
    """Computes what `engine.search.network.Network` does, for a batch of cases, and also the gradient."""

    def __init__(self, units: int, scale: float = 1) -> None:
        """The outputs are multiplied by `scale`."""
        self._signs = np.repeat(np.array([scale, -scale], np.float32), units // 2)

    def forward(self, cases: Floats, weights: Floats) -> Floats:
        """Returns an output for each case. `cases` is by case and input, and `weights` by input and unit."""
        self._cases, self._hidden = cases, np.maximum(cases @ weights, 0)
        outputs: Floats = self._hidden @ self._signs
        return outputs

    def gradient(self, slopes: Floats) -> Floats:
        """Returns the loss's slope for each weight, given its slope for each output of the last `forward`."""
        gradient: Floats = self._cases.T @ ((self._hidden > 0) * slopes[:, None]) * self._signs
        return gradient


class Adam:
    """The Adam optimiser with weight decay. It changes `parameters` in place."""

    def __init__(self, parameters: Floats, epsilon: float) -> None:
        self._parameters, self._epsilon = parameters, epsilon
        self._mean, self._mean_square = np.zeros_like(parameters), np.zeros_like(parameters)
        self.steps = 0

    def step(self, gradient: Floats, rate: float) -> None:
        self.steps += 1
        self._mean += 0.1 * (gradient - self._mean)
        self._mean_square += max(0.002, 1 / self.steps) * (gradient * gradient - self._mean_square)
        direction = self._mean / (np.sqrt(self._mean_square) + self._epsilon)
        self._parameters -= rate * (direction + _DECAY * self._parameters)
