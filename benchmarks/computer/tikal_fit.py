"""Tikal's part in `fit.py`."""

import json
from collections.abc import Sequence
from pathlib import Path

from benchmarks.computer.kept_games import KeptGame
from benchmarks.computer.tikal_learner import Learner
from benchmarks.computer.tikal_practice import practice_game
from benchmarks.computer.tikal_samples import Sample, sample
from engine.tikal.computer.weights import FILE, read

#: Each pass is one step of learning, from a few games.
_PASSES = 250
_RATE = 0.002
#: The spreads are fitted to the latest games: as many for each pass.
_GAMES_A_PASS = 0.5


class Trainer:
    def __init__(self, file: Path | None, fresh: bool) -> None:
        self._file = file or FILE
        self._learner = Learner(None if fresh else read(self._file), seed=1)
        self._weights = self._learner.weights([])

    def play(self, seed: int) -> KeptGame:
        return practice_game(self._weights, seed)

    def sample(self, game: KeptGame) -> Sample:
        return sample(game)

    def learn(self, samples: Sequence[Sample], passes: int | None) -> None:
        passes = passes or _PASSES
        self._learner.learn(samples, passes, _RATE)
        self._weights = weights = self._learner.weights(samples[-1 - int(passes * _GAMES_A_PASS) :])
        text = json.dumps({"spreads": weights.spreads, "vectors": weights.vectors}, separators=(",", ":"))
        self._file.write_text(text.replace(']],"', ']],\n"').replace('{"', '{\n"') + "\n", "utf-8")
