"""Measures how well the evaluation foretells the ends of kept games of Tikal.

python -m benchmarks.computer.tikal_forecasts games.jsonl
"""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from math import sqrt
from statistics import fmean
from typing import NamedTuple

from engine.common import End
from engine.tikal.computer.evaluation import Evaluation
from engine.tikal.computer.weights import WEIGHTS
from training.kept_games import KeptGame, games_asked_for


class Guess(NamedTuple):
    """The forecast for one seat at the end of one turn, and the outcome."""

    #: Of the game, from 0.
    quarter: int
    #: The points by which its score was overrated, and its margin over the mean of its rivals.
    error: float
    margin_error: float
    chance: float
    won: float


def guesses(games: Iterable[KeptGame]) -> Iterator[Guess]:
    for game in games:
        ends = [step.before for step in game.history().steps if isinstance(step.action, End)][:-1]
        scores, winners = game.result.scores, game.result.winners
        for number, state in enumerate(ends):
            forecast = Evaluation(state, WEIGHTS).forecast(state)
            errors = [guess - score for guess, score in zip(forecast.points, scores, strict=True)]
            for seat, (error, chance) in enumerate(zip(errors, forecast.chances(), strict=True)):
                margin_error = error - (sum(errors) - error) / (len(errors) - 1)
                yield Guess(
                    4 * number // len(ends), error, margin_error, chance, (seat in winners) / len(winners)
                )


def main(arguments: Sequence[str] | None = None) -> None:
    quarters, fifths = defaultdict(list), defaultdict(list)
    for guess in guesses(games_asked_for(__doc__, arguments)):
        quarters[guess.quarter].append(guess)
        fifths[min(int(5 * guess.chance), 4)].append(guess)
    for quarter, made in sorted(quarters.items()):
        print(
            f"Quarter {quarter + 1}: scores {fmean(guess.error for guess in made):+.1f} on average, "
            f"off by {sqrt(fmean(guess.error**2 for guess in made)):.1f}; "
            f"margins off by {sqrt(fmean(guess.margin_error**2 for guess in made)):.1f} (root mean square)"
        )
    for _, made in sorted(fifths.items()):
        chance, won = fmean(guess.chance for guess in made), fmean(guess.won for guess in made)
        print(f"{len(made)} forecasts of {chance:.0%} on average: {won:.0%} won")


if __name__ == "__main__":
    main()
