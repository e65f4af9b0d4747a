"""Makes the search judge a turn as a weak player does."""

from operator import mul
from typing import Any

from engine.game import AnyGame, totals
from engine.search.revalued import Revalued
from engine.search.strategy import Planner, Stakes


def points_now(game: AnyGame, state: Any) -> list[float]:
    """Returns each seat's score, plus what a scoring would pay it now."""
    return [a + b for a, b in zip(state.scores, totals(game.standing(state), len(state.scores)), strict=True)]


class ShortSighted(Revalued):
    """A planner that overrates the points which the board shows now, as against those that come later.

    So it takes a quick gain that a rival can take back, and it spends what it should have kept.
    """

    def __init__(self, game: AnyGame, planner: Planner[Any, Any], stakes: Stakes, greed: float) -> None:
        super().__init__(planner)
        self._game, self._stakes, self._greed = game, stakes, greed

    def value(self, state: Any) -> float:
        now: float = sum(map(mul, self._stakes, points_now(self._game, state)))
        return self._planner.value(state) + self._greed * now
