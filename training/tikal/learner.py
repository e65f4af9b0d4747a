"""Fits Tikal's evaluation to the outcomes of games, by temporal differences (TD(λ)).

Each position's estimate is drawn towards those of the positions after it, and the last is the true score.
That leaves out most of the luck of the turns in between.
"""

from collections.abc import Sequence
from functools import cache

import numpy as np

from engine.game import MAX_PLAYERS, MIN_PLAYERS
from engine.tikal.computer.features import FEATURES
from engine.tikal.computer.weights import Weights
from training.tikal.samples import Array, Sample
from training.tikal.trainable_network import FittedNetwork

#: How much each later change of the estimate counts, compared with the one before.
LAMBDA = 0.7
#: How much an error that all seats share counts, compared with one in the margins between them.
_SHARED = 0.25
_GAMES_A_STEP = 4


@cache
def _discounts(positions: int) -> Array:
    later = np.arange(positions) - np.arange(positions)[:, None]
    return np.triu(LAMBDA ** np.abs(later))


class Learner:
    def __init__(self, start: Weights | None, seed: int) -> None:
        self._rng = np.random.default_rng(seed)
        self._networks = {
            kind: FittedNetwork(kind, start.vectors[kind] if start else None, self._rng) for kind in FEATURES
        }

    def learn(self, games: Sequence[Sample], steps: int, rate: float) -> float:
        """Returns the root mean square of the errors in the margins, in points."""
        squares = []
        for _ in range(steps):
            batch = [games[index] for index in self._rng.integers(len(games), size=_GAMES_A_STEP)]
            estimates, rows = self._estimates(batch)
            slopes = []
            for game, estimate in zip(batch, estimates, strict=True):
                errors = _discounts(len(estimate) - 1) @ -np.diff(estimate, axis=0)
                shared = errors.mean(1, keepdims=True)
                slope = np.zeros((len(estimate), MAX_PLAYERS), np.float32)
                slope[:-1, : game.players] = errors - (1 - _SHARED) * shared
                slopes.append(slope.ravel())
                squares.append(np.mean((errors - shared) ** 2))
            by_owner = np.concatenate(slopes)
            for kind, (scales, owners) in rows.items():
                self._networks[kind].descend(by_owner[owners] * scales, rate)
        return float(np.sqrt(np.mean(squares)))

    def estimates(self, game: Sample) -> Array:
        """Returns the final score that `weights` would expect, by position and seat."""
        return self._estimates([game], averaged=True)[0][0]

    def weights(self, games: Sequence[Sample]) -> Weights:
        """Returns the weights so far, with the spreads that best predict the winners of `games`."""
        counts = range(MIN_PLAYERS, MAX_PLAYERS + 1)
        spreads = [self._spread([game for game in games if game.players == count]) for count in counts]
        return Weights({kind: network.vectors() for kind, network in self._networks.items()}, spreads)

    def _estimates(
        self, batch: Sequence[Sample], averaged: bool = False
    ) -> tuple[list[Array], dict[str, tuple[Array, Array]]]:
        starts = np.cumsum([0] + [len(game.sure) * MAX_PLAYERS for game in batch])
        points, rows = np.zeros(starts[-1]), {}
        for kind, network in self._networks.items():
            parts = [game.rows[kind] for game in batch]
            scales = np.concatenate([part.scales for part in parts])
            owners = np.concatenate([part.owners + start for part, start in zip(parts, starts, strict=False)])
            each = network.points(np.concatenate([part.columns for part in parts]), averaged)
            points += np.bincount(owners, each * scales, len(points))
            rows[kind] = scales, owners
        by_game = zip(batch, np.split(points, starts[1:-1]), strict=True)
        return [game.sure + own.reshape(-1, MAX_PLAYERS)[:, : game.players] for game, own in by_game], rows

    def _spread(self, games: Sequence[Sample]) -> float:
        tried = np.arange(0.5, 3, 0.05)
        surprise = np.abs(tried - 1) * 1e-9
        for game in games:
            estimates = self.estimates(game)[:-1]
            leads = (estimates - estimates[:, [game.sure[-1].argmax()]]) / game.doubts[:-1, None]
            surprise += np.logaddexp.reduce(leads / tried[:, None, None], axis=2).sum(1)
        return round(float(tried[surprise.argmin()]), 2)
