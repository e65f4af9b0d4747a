"""Makes the search judge a turn as a weak player does."""

from collections.abc import Iterable
from operator import mul
from random import Random
from typing import Any

from engine.game import AnyGame, totals
from engine.search.forecast import Forecast
from engine.search.strategy import Planner, Stakes


def points_now(game: AnyGame, state: Any) -> list[float]:
    """Returns each seat's score, plus what a scoring would pay it now."""
    return [a + b for a, b in zip(state.scores, totals(game.standing(state), len(state.scores)), strict=True)]


class ShortSighted:
    """A planner that overrates the points which the board shows now, as against those that come later.

    So it takes a quick gain that a rival can take back, and it spends what it should have kept.
    """

    def __init__(self, game: AnyGame, planner: Planner[Any, Any], stakes: Stakes, greed: float) -> None:
        self._game, self._planner, self._stakes, self._greed = game, planner, stakes, greed

    def outright(self, rng: Random) -> Any:
        return self._planner.outright(rng)

    def steps(self, state: Any) -> Iterable[tuple[tuple[Any, ...], Any]]:
        return self._planner.steps(state)

    def left(self, state: Any) -> int:
        return self._planner.left(state)

    def closing(self, state: Any) -> tuple[Any, ...] | None:
        return self._planner.closing(state)

    def next_turn(self, state: Any) -> Any:
        return self._planner.next_turn(state)

    def forecast(self, state: Any) -> Forecast:
        return self._planner.forecast(state)

    def value(self, state: Any) -> float:
        now: float = sum(map(mul, self._stakes, points_now(self._game, state)))
        return self._planner.value(state) + self._greed * now
