"""Fits a game's evaluation to the outcomes of games, and writes its weights. Needs numpy: the `train` extra.

    python -m benchmarks.computer.fit tikal --rounds 50 --keep practice.jsonl

Each round plays cheap games among varied styles with the weights so far, and then learns from the latest
games. The games that --keep has already are learnt from first. After a change to the features, use --fresh.
"""

import argparse
import gc
import time
from collections import deque
from collections.abc import Sequence
from importlib import import_module
from pathlib import Path
from typing import Any, Protocol

from benchmarks.computer.kept_games import KeptGame, keep, kept_games
from engine.registry import GAMES


class Trainer(Protocol):
    """The class of this name in `<game>_fit`."""

    def __init__(self, file: Path | None, fresh: bool) -> None:
        """Without a `file`, the weights are the engine's own."""

    def play(self, seed: int) -> KeptGame:
        """A practice game, with the weights so far."""

    def sample(self, game: KeptGame) -> Any:
        """What there is to learn from."""

    def learn(self, samples: Sequence[Any], passes: int | None) -> None:
        """Fits the weights, and writes them."""


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("--rounds", type=int, default=50)
    parser.add_argument("--games", type=int, default=50, help="played in each round")
    parser.add_argument("--passes", type=int, help="of learning in each round; each game has its default")
    parser.add_argument("--memory", type=int, default=3000, help="the latest games that are learnt from")
    parser.add_argument("--seed", type=int, default=1_000_000, help="the first, unless --keep has later")
    parser.add_argument("--keep", type=Path, help="a file for the games")
    parser.add_argument("--weights", type=Path, help="a file to use in place of the engine's")
    parser.add_argument("--fresh", action="store_true", help="start from no knowledge")
    given = parser.parse_args(arguments)
    gc.set_threshold(100_000)
    trainer: Trainer = import_module(f"{__package__}.{given.game}_fit").Trainer(given.weights, given.fresh)
    kept = deque(kept_games(given.keep) if given.keep and given.keep.exists() else (), given.memory)
    seed = max([given.seed, *(game.seed + 1 for game in kept)])
    samples = deque(map(trainer.sample, kept), given.memory)
    for number in range(given.rounds + 1):
        for _ in range(given.games if number else 0):
            game = trainer.play(seed)
            samples.append(trainer.sample(game))
            seed += 1
            if given.keep:
                keep(given.keep, game)
        if samples:
            trainer.learn(list(samples), given.passes)
            print(f"Round {number}: next seed {seed}, {time.process_time():.0f} s of CPU", flush=True)


if __name__ == "__main__":
    main()
