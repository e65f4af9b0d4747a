"""Tunes a game's evaluation weights by self-play, and prints them for the game's weights.py.

    python -m benchmarks.tune tikal --pairs 500 --seed 1000000

The method is simultaneous perturbation (SPSA). Every weight is scaled up or down at random; that player meets
its mirror image in two games with the same chance and the seats exchanged; and the weights move towards the
winner, by its margin. The result is the average over the second half of the run.
"""

import argparse
import json
from collections.abc import Mapping, Sequence
from math import exp, log, tanh
from random import Random
from statistics import fmean, stdev
from typing import Any, TypeAlias

from engine.game import AnyGame
from engine.registry import GAMES
from engine.search.arena import Player, play_out
from engine.search.levels import Level
from engine.search.player import play

Options: TypeAlias = Mapping[str, object]

#: On a log scale: how far the two players are from the present weights, and the largest move after a pair.
SPREAD, STEP = 0.25, 0.05
#: The points of a margin that counts as clear.
CLEAR_MARGIN = 25


def margin(game: AnyGame, first: Any, second: Any, level: Level, options: Options, seed: int) -> float:
    """By how many points the first weights beat the second, on average over both seatings."""

    def player(weights: Any) -> Player:
        return lambda state, seed: play(game, state, level, weights, Random(seed))

    there = play_out(game, [player(first), player(second)], options, seed).scores
    back = play_out(game, [player(second), player(first)], options, seed).scores
    return (there[0] - there[1] + back[1] - back[0]) / 2


def tune(game: AnyGame, level: Level, options: Options, seeds: range) -> Any:
    def weights(logs: Sequence[float]) -> Any:
        return game.strategy.weights._make(round(exp(value), 3) for value in logs)

    rng, trail = Random(seeds.start), [[log(weight) for weight in game.strategy.weights]]
    for number, seed in enumerate(seeds, 1):
        moves = [(value, rng.choice((-1, 1))) for value in trail[-1]]
        up, down = (weights([value + side * sign * SPREAD for value, sign in moves]) for side in (1, -1))
        gain = tanh(margin(game, up, down, level, options, seed) / CLEAR_MARGIN)
        trail.append([value + STEP * gain * sign for value, sign in moves])
        if number % 50 == 0:
            print(f"{number} pairs: {weights(trail[-1])}", flush=True)
    return weights([fmean(values) for values in zip(*trail[len(trail) // 2 :], strict=True)])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("game", choices=GAMES)
    parser.add_argument("--pairs", type=int, default=500, help="pairs of games to tune on")
    parser.add_argument(
        "--checks", type=int, default=30, help="further pairs, of the result against the start"
    )
    parser.add_argument("--positions", type=int, default=100, help="the players' budget for a turn")
    parser.add_argument(
        "--seed", type=int, default=1_000_000, help="the first seed; each pair takes the next"
    )
    parser.add_argument("--options", type=json.loads, default={}, help='as JSON: {"auction": true}')
    given = parser.parse_args()
    options = given.options
    game, level, end = GAMES[given.game], Level(given.positions), given.seed + given.pairs
    tuned = tune(game, level, options, range(given.seed, end))
    print(f"Tuned: {tuned}", flush=True)
    if given.checks > 1:
        margins = [
            margin(game, tuned, game.strategy.weights, level, options, end + n) for n in range(given.checks)
        ]
        error = 1.96 * stdev(margins) / given.checks**0.5
        print(f"Against the weights it started from: {fmean(margins):+.1f} ± {error:.1f} points a game")


if __name__ == "__main__":
    main()
