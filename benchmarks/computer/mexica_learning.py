"""Fits Mexica's networks to finished games by TD(λ), and then the spread to who won them."""

from collections.abc import Mapping, Sequence
from typing import Any, NamedTuple, TypeAlias

import numpy as np
from numpy.typing import NDArray

from benchmarks.computer.mexica_samples import NETWORKS, Facts, Sample
from engine.game import MAX_PLAYERS
from engine.mexica.computer.network import UNIT

Floats: TypeAlias = NDArray[np.float32]
Indexes: TypeAlias = NDArray[np.intp]

#: The hidden units of a new network.
UNITS = 32
#: How far a term is fitted to what came of it in the end, and not to the next turn's forecast.
LAMBDA = 0.6
#: What the error of a seat's lead counts for, beside the errors of the terms.
LEAD = 0.5
RATE, DECAY = 0.004, 0.6
#: The positions in a batch.
BATCH = 256


class _Network:
    """Learns by Adam, on standardised features."""

    def __init__(
        self, known: Mapping[str, Sequence[int]], names: list[str], cases: Floats, scale: float
    ) -> None:
        """`scale` is about the size of one unit's output."""
        self._names, self._scale, self._always = names, scale, names.index("always")
        self._mean, self._deviation = cases.mean(axis=0), np.maximum(cases.std(axis=0), 0.3)
        self._mean[self._always], self._deviation[self._always] = 0, 1
        self._seen = cases.any(axis=0)
        if known:
            units = len(known["always"])
            raw = np.array([known.get(name, [0] * units) for name in names], np.float32) / UNIT / scale
            self._weights = raw * self._deviation[:, None]
            self._weights[self._always] += self._mean @ raw
        else:
            self._weights = np.random.default_rng(0).normal(0, 0.04, (len(names), UNITS)).astype(np.float32)
        self._weights[~self._seen] = 0
        self._signs = np.repeat(np.array([1, -1], np.float32), self._weights.shape[1] // 2)
        self._momentum, self._energy = np.zeros_like(self._weights), np.zeros_like(self._weights)
        self._steps = 0

    def _raw(self) -> Floats:
        raw: Floats = self._weights / self._deviation[:, None]
        raw[self._always] -= self._mean @ raw
        return raw * np.float32(self._scale)

    def forward(self, cases: NDArray[np.int16]) -> Floats:
        self._cases = cases.astype(np.float32)
        self._hidden = np.maximum(self._cases @ self._raw(), 0)
        outputs: Floats = self._hidden @ self._signs
        return outputs

    def backward(self, errors: Floats, rate: float) -> None:
        """Learns from the errors of the last `forward`."""
        slope = self._cases.T @ ((self._hidden > 0) * errors[:, None]) * self._signs
        slope = (slope - self._mean[:, None] * slope[self._always]) / self._deviation[:, None]
        slope[~self._seen] = 0
        self._steps += 1
        self._momentum += 0.1 * (slope - self._momentum)
        self._energy += max(0.01, 1 / self._steps) * (slope * slope - self._energy)
        self._weights -= rate * (self._momentum / (np.sqrt(self._energy) + 1e-6) + DECAY * self._weights)

    def fitted(self) -> dict[str, list[int]]:
        rows = np.rint(self._raw() * UNIT).astype(int).tolist()
        return {name: row for name, row in zip(self._names, rows, strict=True) if any(row)}


class _Batch(NamedTuple):
    #: Rows, ordered by network; and for each network, the features of its own.
    rows: Indexes
    cases: list[NDArray[np.int16]]
    #: For each row, its place in a table of the batch's positions by seats; and the places that are used.
    places: Indexes
    seated: NDArray[np.bool_]


class _Data:
    def __init__(self, samples: Sequence[Sample], facts: Facts, rng: np.random.Generator) -> None:
        rows = np.concatenate([sample.rows for sample in samples])
        counts = [len(sample.rows) for sample in samples]
        turns = np.cumsum([0] + [len(sample.scores) for sample in samples])
        self.positions = int(turns[-1])
        self.factor, self.paid = rows["factor"].astype(np.float32), rows["paid"].copy()
        self.parent = rows["parent"] + np.repeat(np.cumsum([0, *counts[:-1]]), counts)
        position = rows["turn"] + np.repeat(turns[:-1], counts)
        self.place = position * MAX_PLAYERS + rows["seat"]
        self.by_turn = _grouped(rows["turn"])
        self.names, table = _table(facts)
        self.batches = []
        batches, shuffled = -(-self.positions // BATCH), rng.permutation(self.positions)[position]
        for members in _grouped((shuffled % batches).astype(np.int16)):
            members = members[np.argsort(rows["network"][members], kind="stable")]
            own = rows[members]
            cases = table[own["facts"][:, 0]]
            for numbers in own["facts"].T[1:]:
                cases += table[numbers]
            places = shuffled[members] // batches * MAX_PLAYERS + own["seat"]
            seated = np.bincount(places, minlength=BATCH * MAX_PLAYERS).reshape(BATCH, -1) > 0
            split = np.split(cases, np.searchsorted(own["network"], range(1, len(NETWORKS))))
            self.batches.append(_Batch(members, split, places, seated))

    def targets(self, forecasts: Floats, trust: float) -> Floats:
        """By row, the λ-return."""
        targets = self.paid.copy()
        for rows in self.by_turn[:0:-1]:
            np.add.at(targets, self.parent[rows], trust * targets[rows] + (1 - trust) * forecasts[rows])
        return targets


def _grouped(keys: NDArray[np.int16]) -> list[Indexes]:
    """For each key from 0 up, where it is."""
    return list(np.split(np.argsort(keys, kind="stable"), np.cumsum(np.bincount(keys))[:-1]))


def _table(facts: Facts) -> tuple[list[str], NDArray[np.int16]]:
    features = [entry[0].features(entry[1]) if entry else {} for entry in facts.listed]
    columns = {name: column for column, name in enumerate(sorted(set().union(*features)))}
    table = np.zeros((len(features), len(columns)), np.int16)
    for row, values in zip(table, features, strict=True):
        row[[columns[name] for name in values]] = list(values.values())
    return list(columns), table


def fit(known: Mapping[str, Any], samples: Sequence[Sample], facts: Facts, epochs: int) -> dict[str, Any]:
    """The contents of weights.json. It starts from `known`, and afresh for the networks which that lacks."""
    rng = np.random.default_rng(0)
    data, networks = _Data(samples, facts, rng), []
    for index, name in enumerate(NETWORKS):
        cases = np.concatenate([batch.cases[index] for batch in data.batches[:100]]).astype(np.float32)
        scale = {"open": 0.05, "founded": 0.1, "other": 2.0}[name.split()[0]]
        networks.append(_Network(known.get(name, {}), data.names, cases, scale))
    forecasts, done = np.zeros_like(data.paid), 0
    for batch in data.batches:
        forecasts[batch.rows] = _forward(networks, batch, data)
    for epoch in range(epochs):
        targets = data.targets(forecasts, LAMBDA if known or epoch > 1 else 1)
        for number in rng.permutation(len(data.batches)):
            batch, done = data.batches[number], done + 1
            forecasts[batch.rows] = _forward(networks, batch, data)
            errors = _errors(batch, forecasts[batch.rows] - targets[batch.rows], data.factor[batch.rows])
            parts = np.split(errors, np.cumsum([len(cases) for cases in batch.cases])[:-1])
            for network, part in zip(networks, parts, strict=True):
                network.backward(part, RATE * (1 - done / epochs / len(data.batches)))
    to_come = np.bincount(data.place, forecasts, data.positions * MAX_PLAYERS).reshape(-1, MAX_PLAYERS)
    return {
        "spread": _spread(samples, to_come),
        "networks": {name: network.fitted() for name, network in zip(NETWORKS, networks, strict=True)},
    }


def _forward(networks: list[_Network], batch: _Batch, data: _Data) -> Floats:
    outputs = [network.forward(cases) for network, cases in zip(networks, batch.cases, strict=True)]
    return np.concatenate(outputs) * data.factor[batch.rows]


def _errors(batch: _Batch, misses: Floats, factors: Floats) -> Floats:
    """The slope of the loss by each output. A large district's miss is mostly luck, and counts for less."""
    by_seat = np.bincount(batch.places, misses, batch.seated.size).reshape(batch.seated.shape)
    mean = by_seat.sum(axis=1) / np.maximum(batch.seated.sum(axis=1), 1)
    leads = (by_seat - mean[:, None]).ravel()[batch.places]
    slopes: Floats = ((misses / (1 + (factors / 13) ** 2) + LEAD * leads) * factors).astype(np.float32)
    return slopes


def _spread(samples: Sequence[Sample], to_come: NDArray[Any]) -> list[float]:
    """The weights under which the forecasts give the winners the greatest likelihood, by Fisher scoring."""
    points, won, at = np.full(to_come.shape, -1e4), np.zeros(to_come.shape), 0
    for sample in samples:
        turns, seats = sample.scores.shape
        points[at : at + turns, :seats] = sample.scores + to_come[at : at + turns, :seats]
        won[at : at + turns, sample.winners] = 1 / len(sample.winners)
        at += turns
    points -= points.max(axis=1, keepdims=True)
    measures = np.concatenate([sample.unsettled for sample in samples]).astype(float)
    weights = np.zeros(measures.shape[1])
    weights[0] = 2
    for _ in range(20):
        logits = points / np.exp(measures @ weights)[:, None]
        chances = np.exp(logits) / np.exp(logits).sum(axis=1, keepdims=True)
        centred = logits - (chances * logits).sum(axis=1, keepdims=True)
        information = (measures.T * (chances * centred**2).sum(axis=1)) @ measures + np.eye(len(weights))
        weights -= 0.5 * np.linalg.solve(information, measures.T @ (won * centred).sum(axis=1))
    return [round(float(weight), 3) for weight in weights]
