"""Makes the search play for the win, and not only for points."""

from functools import reduce
from typing import Any

from engine.game import AnyGame
from engine.search.revalued import Revalued
from engine.search.strategy import Planner

#: What a sure win is worth over a sure loss, in points of margin.
WIN = 60


class ForTheWin(Revalued):
    """A planner whose values also count the chance that `seat` wins.

    So a seat that is behind keeps the game open, and one that is ahead ends it. A turn that ends the game is
    judged by the rules, tie-breaks included.
    """

    def __init__(self, game: AnyGame, planner: Planner[Any, Any], seat: int) -> None:
        super().__init__(planner)
        self._game, self._seat = game, seat

    def value(self, state: Any) -> float:
        return self._planner.value(state) + WIN * self._chance(state)

    def ends_game(self, state: Any) -> bool:
        return self.closing(state) is not None and self.next_turn(state) is None

    def wins(self, state: Any) -> bool:
        """Whether finishing the turn here wins the game, and alone."""
        return self._winners(state) == (self._seat,)

    def _winners(self, state: Any) -> tuple[int, ...]:
        if not self.ends_game(state):
            return ()
        for action in self.closing(state) or ():
            state = reduce(self._game.advance, self._game.as_logged(state, action), state)
        return self._game.winners(state)

    def _chance(self, state: Any) -> float:
        if winners := self._winners(state):
            return (self._seat in winners) / len(winners)
        return self._planner.forecast(state).chances(state.resigned)[self._seat]
