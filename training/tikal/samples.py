"""A finished game of Tikal as arrays to learn from: a position for each `end`."""

from itertools import accumulate, chain
from typing import Any, NamedTuple, TypeAlias

import numpy as np

from engine.common import End
from engine.game import MAX_PLAYERS
from engine.tikal.computer.evaluation import Evaluation
from engine.tikal.computer.features import FEATURES
from engine.tikal.computer.weights import Weights
from training.kept_games import KeptGame

Array: TypeAlias = Any

#: By kind of row, how many levels each feature has.
SIZES = {kind: [size for group in groups for size in group.values()] for kind, groups in FEATURES.items()}
_FIRST_COLUMNS = {kind: np.array([0, *accumulate(sizes)][:-1]) for kind, sizes in SIZES.items()}
#: Weights of 0, with which the evaluation counts only the points that are sure.
_BLIND = Weights(
    {kind: {name: [[0, 0]] for group in FEATURES[kind] for name in group} for kind in FEATURES}, ()
)


class Rows(NamedTuple):
    #: For each row and feature, the number of its level among the levels of all features.
    columns: Array
    scales: Array
    #: The position and seat that each row belongs to, as `position * MAX_PLAYERS + seat`.
    owners: Array


class Sample(NamedTuple):
    players: int
    #: By position and seat, the points that are sure, with all bids paid back. The last position is the end.
    sure: Array
    doubts: Array
    rows: dict[str, Rows]


def sample(game: KeptGame) -> Sample:
    players = len(game.names)
    paid, doubts = np.zeros(players), []
    sure: list[Array] = []
    found: dict[str, list[tuple[int, ...]]] = {kind: [] for kind in FEATURES}
    for before, action, after in game.history().steps:
        if not isinstance(action, End):
            if after.scores is not before.scores:
                paid += np.subtract(before.scores, after.scores)
            continue
        evaluation = Evaluation(after, _BLIND, between_turns=True)
        for seat, kind, scale, groups in evaluation.rows(after):
            found[kind].append((len(sure) * MAX_PLAYERS + seat, scale, *chain(*groups)))
        sure.append(paid + evaluation.scores(after))
        doubts.append(evaluation.doubt(after))
    rows = {}
    for kind, sizes in SIZES.items():
        table = np.array(found[kind], np.int16).reshape(-1, 2 + len(sizes))
        columns = np.minimum(table[:, 2:], np.array(sizes) - 1) + _FIRST_COLUMNS[kind]
        rows[kind] = Rows(
            columns.astype(np.uint8), table[:, 1].astype(np.float32), table[:, 0].astype(np.int32)
        )
    return Sample(players, np.array(sure), np.array(doubts), rows)
