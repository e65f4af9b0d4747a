"""Fits Mexica's evaluation to the outcomes of games. Needs numpy (the `train` extra) and a C++ compiler.

    python -m training.mexica.fit_weights --fresh

Each round plays cheap games among varied styles with the weights so far, and then learns from the games of
the latest rounds. The rate of learning falls from the first round to the last.
"""

import argparse
import json
import time
from collections import deque
from collections.abc import Mapping, Sequence
from pathlib import Path
from typing import Any

from engine.mexica.computer.weights import FILE, read
from training.mexica.learner import Learner, Lesson, dense, guesses
from training.mexica.practice_games import practice_table
from training.mexica.simulator import play, take

#: How many rounds learn from each round's games.
_REMEMBERED = 20
#: The weights are written every time this many rounds have passed, and at the end.
_WRITTEN = 20


def write(fitted: Mapping[str, Any], file: Path) -> None:
    """Writes the weights as JSON, with a line for each feature."""
    text = json.dumps(fitted, separators=(",", ":")).replace("],", "],\n").replace("{", "{\n")
    file.write_text(text + "\n", encoding="utf-8")


def main(arguments: Sequence[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--rounds", type=int, default=240)
    parser.add_argument("--games", type=int, default=100, help="played in each round")
    parser.add_argument("--positions", type=int, default=150, help="searched in each turn")
    parser.add_argument("--rates", type=float, nargs=2, default=(0.001, 0.00002), help="first and last")
    parser.add_argument("--seed", type=int, default=1_000_000, help="the first game's")
    parser.add_argument("--weights", type=Path, default=FILE, help="the file to go on from, and to write")
    parser.add_argument("--fresh", action="store_true", help="start from no knowledge")
    given = parser.parse_args(arguments)
    weights = guesses(given.seed) if given.fresh else dense(read(given.weights).fitted["networks"])
    learner, lessons, (first, last) = None, deque[Lesson](maxlen=_REMEMBERED), given.rates
    for number in range(1, given.rounds + 1):
        for seed in range(given.seed + (number - 1) * given.games, given.seed + number * given.games):
            play(*practice_table(weights, given.positions, seed), seed)
        samples = take()
        learner = learner or Learner(weights, samples, given.seed)
        lessons.append(learner.lesson(samples))
        for lesson in lessons:
            learner.learn(lesson, first + (last - first) * number / given.rounds)
        weights = learner.weights()
        if number % _WRITTEN == 0 or number == given.rounds:
            write(learner.fitted(lessons), given.weights)
            print(f"Round {number}: {time.process_time():.0f} s", flush=True)


if __name__ == "__main__":
    main()
