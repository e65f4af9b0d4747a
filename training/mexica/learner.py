"""Fits Mexica's networks to finished games by TD(λ), and the spread to who won them."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from engine.game import MAX_PLAYERS
from engine.mexica.computer.weights import UNIT, Unsettled
from training.gradient_descent import Adam, FloatNetwork, Floats
from training.mexica.simulator import NETWORKS, UNITS, Samples, feature_names

Indexes: TypeAlias = NDArray[np.intp]

#: TD's λ: how far a term is fitted to its final outcome, as against the next turn's forecast. A term is one
#: network's output for one seat, in one district or for its other points.
_LAMBDA = 0.5
#: The weight of the error in a seat's lead, relative to the errors of the terms, and the cap on that error.
#: It must outweigh them: the search sees only the lead, and finds every position where small errors add up.
_LEAD, _LEAD_LIMIT = 8, 8
#: The positions in a batch.
_BATCH = 512
#: By part, about the size of one unit's output.
_SCALES = {"open": 0.05, "founded": 0.1, "other": 2.0}


def dense(networks: Mapping[str, Mapping[str, Sequence[int]]]) -> Floats:
    """Turns the networks of weights.json into an array by network, feature and unit. A feature that they lack
    starts at 0."""
    rows = [[networks[network].get(name, [0] * UNITS) for name in feature_names()] for network in NETWORKS]
    return np.array(rows, np.float32) / np.float32(UNIT)


def guesses(seed: int) -> Floats:
    """Returns small random weights, for fitting from nothing."""
    shape = len(NETWORKS), len(feature_names()), UNITS
    return np.random.default_rng(seed).normal(0, 0.001, shape).astype(np.float32)


class _Network:
    """One network while it is fitted. It learns on standardised features, of which the first is always 1."""

    def __init__(self, raw: Floats, cases: NDArray[np.int16], scale: float) -> None:
        self._scale = np.float32(scale)
        self._mean = cases.mean(axis=0, dtype=np.float32)
        self._deviation = np.maximum(cases.std(axis=0, dtype=np.float32), 0.3)[:, None]
        self._mean[0], self._deviation[0] = 0, 1
        #: Features that have not come up have no weights.
        self._seen = np.asarray(cases.any(axis=0))
        raw = raw * self._seen[:, None] / self._scale
        self._weights = raw * self._deviation
        self._weights[0] += self._mean @ raw
        self._network, self._optimiser = FloatNetwork(UNITS), Adam(self._weights, epsilon=1e-3)

    def raw(self) -> Floats:
        raw: Floats = self._weights / self._deviation
        raw[0] -= self._mean @ raw
        return raw * self._scale

    def forward(self, cases: NDArray[np.int16]) -> Floats:
        return self._network.forward(cases.astype(np.float32), self.raw())

    def backward(self, errors: Floats, rate: float) -> None:
        """Learns from the errors of the last `forward`."""
        slope = self._network.gradient(errors)
        self._optimiser.step((slope - self._mean[:, None] * slope[0]) / self._deviation, rate)


class _Batch(NamedTuple):
    #: The indexes of the batch's terms, ordered by network. `cases` has their features, for each network.
    rows: Indexes
    cases: list[NDArray[np.int16]]
    #: For each term, its place in a table of the batch's positions by seats; and the places that are used.
    places: Indexes
    seated: NDArray[np.bool_]


class Lesson:
    """The samples of some games in batches, with the latest forecast of each term."""

    def __init__(self, samples: Samples, rng: np.random.Generator) -> None:
        self.terms, self.positions = terms, positions = samples.terms, samples.positions
        self.factors, self.forecasts = terms["factor"].astype(np.float32), np.zeros(len(terms), np.float32)
        self._by_turn = _grouped(terms["turn"])
        count, shuffled = -(-len(positions) // _BATCH), rng.permutation(len(positions))[terms["position"]]
        self.batches = []
        for rows in _grouped(shuffled % count):
            rows = rows[np.argsort(terms["network"][rows], kind="stable")]
            places = shuffled[rows] // count * MAX_PLAYERS + terms["seat"][rows]
            seated = np.bincount(places, minlength=_BATCH * MAX_PLAYERS).reshape(_BATCH, -1) > 0
            firsts = np.searchsorted(terms["network"][rows], range(1, len(NETWORKS)))
            self.batches.append(_Batch(rows, np.split(samples.features[rows], firsts), places, seated))

    def targets(self) -> Floats:
        """Returns the λ-return of each term, which is what it is fitted to."""
        targets: Floats = np.where(
            self.terms["unplayed"], self.forecasts, self.terms["paid"].astype(np.float32)
        )
        for rows in self._by_turn[:0:-1]:
            rows = rows[self.terms["parent"][rows] >= 0]
            returns = _LAMBDA * targets[rows] + (1 - _LAMBDA) * self.forecasts[rows]
            np.add.at(targets, self.terms["parent"][rows], returns)
        return targets

    def points(self) -> NDArray[np.float64]:
        """Returns the forecast of the final score, by position and seat."""
        places = self.terms["position"] * MAX_PLAYERS + self.terms["seat"]
        to_come = np.bincount(places, self.forecasts, len(self.positions) * MAX_PLAYERS)
        return np.asarray(self.positions["scores"] + to_come.reshape(-1, MAX_PLAYERS))


def _grouped(keys: NDArray[Any]) -> list[Indexes]:
    """Returns, for each key from 0 up, the indexes at which it occurs."""
    return list(np.split(np.argsort(keys.astype(np.int16), kind="stable"), np.cumsum(np.bincount(keys))[:-1]))


class Learner:
    def __init__(self, weights: Floats, first: Samples, seed: int) -> None:
        self._rng = np.random.default_rng(seed)
        self._networks = [
            _Network(raw, first.features[first.terms["network"] == index], _SCALES[name.split()[0]])
            for index, (name, raw) in enumerate(zip(NETWORKS, weights, strict=True))
        ]

    def weights(self) -> Floats:
        return np.array([network.raw() for network in self._networks], np.float32)

    def lesson(self, samples: Samples) -> Lesson:
        lesson = Lesson(samples, self._rng)
        for batch in lesson.batches:
            self._forward(lesson, batch)
        return lesson

    def _forward(self, lesson: Lesson, batch: _Batch) -> Floats:
        outputs = [network.forward(cases) for network, cases in zip(self._networks, batch.cases, strict=True)]
        forecasts: Floats = np.concatenate(outputs) * lesson.factors[batch.rows]
        lesson.forecasts[batch.rows] = forecasts
        return forecasts

    def learn(self, lesson: Lesson, rate: float) -> None:
        """Takes one step of learning for each of the lesson's batches, in random order."""
        targets = lesson.targets()
        for number in self._rng.permutation(len(lesson.batches)):
            batch = lesson.batches[number]
            errors = _errors(
                batch, self._forward(lesson, batch) - targets[batch.rows], lesson.factors[batch.rows]
            )
            parts = np.split(errors, np.cumsum([len(cases) for cases in batch.cases])[:-1])
            for network, part in zip(self._networks, parts, strict=True):
                network.backward(part, rate)

    def fitted(self, lessons: Sequence[Lesson]) -> dict[str, Any]:
        """Returns the contents of weights.json."""
        networks = {
            network: {name: row for name, row in sorted(zip(feature_names(), rows, strict=True)) if any(row)}
            for network, rows in zip(
                NETWORKS, np.rint(self.weights() * UNIT).astype(int).tolist(), strict=True
            )
        }
        return {"spread": _spread(lessons), "networks": networks}


def _errors(batch: _Batch, misses: Floats, factors: Floats) -> Floats:
    """Returns the slope of the loss for each output. A large district's error is mostly luck, so it counts
    for less."""
    by_seat = np.bincount(batch.places, misses, batch.seated.size).reshape(batch.seated.shape)
    mean = by_seat.sum(axis=1) / np.maximum(batch.seated.sum(axis=1), 1)
    leads = np.clip(by_seat - mean[:, None], -_LEAD_LIMIT, _LEAD_LIMIT).ravel()[batch.places]
    slopes: Floats = ((misses / (1 + factors / 26) + _LEAD * leads) * factors).astype(np.float32)
    return slopes


def _spread(lessons: Sequence[Lesson]) -> list[float]:
    """Finds by Fisher scoring the spread's weights that give the actual winners the greatest likelihood."""
    positions = np.concatenate([lesson.positions for lesson in lessons])
    points = np.concatenate([lesson.points() for lesson in lessons])
    points = np.where(np.arange(MAX_PLAYERS) < positions["players"][:, None], points, -1e4)
    points -= points.max(axis=1, keepdims=True)
    won = positions["won"] / positions["won"].sum(axis=1, keepdims=True)
    measures = np.array(
        [Unsettled(*row).terms() for row in positions[list(Unsettled._fields)].tolist()], float
    )
    weights = np.zeros(measures.shape[1])
    weights[0] = 2
    for _ in range(20):
        logits = points / np.exp(measures @ weights)[:, None]
        chances = np.exp(logits) / np.exp(logits).sum(axis=1, keepdims=True)
        centred = logits - (chances * logits).sum(axis=1, keepdims=True)
        information = (measures.T * (chances * centred**2).sum(axis=1)) @ measures + np.eye(len(weights))
        weights -= 0.5 * np.linalg.solve(information, measures.T @ (won * centred).sum(axis=1))
    return [round(float(weight), 3) for weight in weights]
