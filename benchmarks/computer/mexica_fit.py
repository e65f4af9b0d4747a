"""Fits Mexica's evaluation to the outcomes of games, and writes its weights. Needs numpy: the `train` extra.

    python -m benchmarks.computer.mexica_fit --rounds 12 --keep practice.jsonl

Each round plays cheap games among varied styles with the weights so far, and then learns from the latest
games. The games that --keep has already are learnt from first.
"""

import argparse
import gc
import json
import time
from collections import deque
from collections.abc import Sequence
from pathlib import Path

from benchmarks.computer.kept_games import keep, kept_games
from benchmarks.computer.mexica_learning import fit
from benchmarks.computer.mexica_practice import practice_game
from benchmarks.computer.mexica_samples import Facts, sample
from engine.mexica.computer.weights import FILE, Weights, read


def write(weights: Weights, file: Path) -> None:
    """With a line for each feature."""
    text = json.dumps(weights.fitted, separators=(",", ":")).replace("],", "],\n").replace("{", "{\n")
    file.write_text(text + "\n", encoding="utf-8")


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--rounds", type=int, default=12)
    parser.add_argument("--games", type=int, default=300, help="played in each round")
    parser.add_argument("--epochs", type=int, default=4, help="of learning, in each round")
    parser.add_argument("--memory", type=int, default=3000, help="the latest games that are learnt from")
    parser.add_argument("--seed", type=int, default=1_000_000, help="the first, unless --keep has later")
    parser.add_argument("--keep", type=Path, help="a file for the games")
    parser.add_argument("--weights", type=Path, default=FILE, help="the file to go on from, and to write")
    parser.add_argument("--fresh", action="store_true", help="the first fit starts from no knowledge")
    given = parser.parse_args(arguments)
    gc.set_threshold(100_000)
    weights, facts = read(given.weights), Facts()
    kept = deque(kept_games(given.keep) if given.keep and given.keep.exists() else (), given.memory)
    seed = max([given.seed, *(game.seed + 1 for game in kept)])
    samples = deque((sample(game, facts) for game in kept), given.memory)
    known = {} if given.fresh else weights.fitted["networks"]
    for number in range(given.rounds + 1):
        if samples:
            weights = Weights(fit(known, list(samples), facts, given.epochs))
            known = weights.fitted["networks"]
            write(weights, given.weights)
            print(f"Round {number}: next seed {seed}, {time.process_time():.0f} s", flush=True)
        for _ in range(given.games if number < given.rounds else 0):
            game = practice_game(weights, seed)
            samples.append(sample(game, facts))
            seed += 1
            if given.keep:
                keep(given.keep, game)


if __name__ == "__main__":
    main()
