"""The base of planners that value another planner's turns differently."""

from collections.abc import Iterable
from random import Random
from typing import Any

from engine.search.forecast import Forecast
from engine.search.strategy import Planner


class Revalued:
    """Leaves all but `value` to the planner that it is given."""

    def __init__(self, planner: Planner[Any, Any]) -> None:
        self._planner = planner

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
