"""Fits Tikal's evaluation to the outcomes of games, and writes its weights. Needs numpy: the `train` extra.

    python -m training.tikal.fit_weights --rounds 50 --keep practice.jsonl

Each round plays cheap games among varied styles with the weights so far, and then learns from the latest
games. The games that --keep has already are learnt from first. After a change to the features, use --fresh.
"""

import argparse
import gc
import json
import time
from collections import deque
from collections.abc import Sequence
from pathlib import Path

from engine.tikal.computer.weights import FILE, read
from training.kept_games import KeptGame, keep, kept_games
from training.tikal.learner import Learner
from training.tikal.practice_games import practice_game
from training.tikal.samples import Sample, sample

#: Each pass is one step of learning, from a few games.
_PASSES = 250
_RATE = 0.002
#: The spreads are fitted to the latest games, and use this many games for each pass.
_GAMES_A_PASS = 0.5


class _Trainer:
    def __init__(self, file: Path, fresh: bool) -> None:
        self._file = file
        self._learner = Learner(None if fresh else read(self._file), seed=1)
        self._weights = self._learner.weights([])

    def play(self, seed: int) -> KeptGame:
        return practice_game(self._weights, seed)

    def learn(self, samples: Sequence[Sample], passes: int) -> None:
        self._learner.learn(samples, passes, _RATE)
        self._weights = weights = self._learner.weights(samples[-1 - int(passes * _GAMES_A_PASS) :])
        text = json.dumps({"spreads": weights.spreads, "vectors": weights.vectors}, separators=(",", ":"))
        self._file.write_text(text.replace(']],"', ']],\n"').replace('{"', '{\n"') + "\n", "utf-8")


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--rounds", type=int, default=50)
    parser.add_argument("--games", type=int, default=50, help="played in each round")
    parser.add_argument("--passes", type=int, default=_PASSES, help="of learning in each round")
    parser.add_argument("--memory", type=int, default=3000, help="the latest games that are learnt from")
    parser.add_argument("--seed", type=int, default=1_000_000, help="the first, unless --keep has later")
    parser.add_argument("--keep", type=Path, help="a file for the games")
    parser.add_argument("--weights", type=Path, default=FILE, help="the file to go on from, and to write")
    parser.add_argument("--fresh", action="store_true", help="start from no knowledge")
    given = parser.parse_args(arguments)
    gc.set_threshold(100_000)
    trainer = _Trainer(given.weights, given.fresh)
    kept = deque(kept_games(given.keep) if given.keep and given.keep.exists() else (), given.memory)
    seed = max([given.seed, *(game.seed + 1 for game in kept)])
    samples = deque(map(sample, kept), given.memory)
    for number in range(given.rounds + 1):
        for _ in range(given.games if number else 0):
            game = trainer.play(seed)
            samples.append(sample(game))
            seed += 1
            if given.keep:
                keep(given.keep, game)
        if samples:
            trainer.learn(list(samples), given.passes)
            print(f"Round {number}: next seed {seed}, {time.process_time():.0f} s of CPU", flush=True)


if __name__ == "__main__":
    main()
