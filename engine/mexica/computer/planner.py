"""Mexica as the computer's search sees it."""

from collections.abc import Iterator
from functools import cached_property, partial
from operator import mul
from random import Random

from engine.common import END
from engine.mexica.computer.compound_moves import CompoundMoves
from engine.mexica.computer.discarding import agrees
from engine.mexica.computer.evaluation import Evaluation, finished
from engine.mexica.computer.manners import reluctance
from engine.mexica.computer.rules_of_thumb import saves
from engine.mexica.computer.weights import WEIGHTS, Weights
from engine.mexica.rules.actions import SAVE, Action
from engine.mexica.rules.journeys import Compound
from engine.mexica.rules.legal_actions import legal
from engine.mexica.rules.state import Phase, State
from engine.mexica.rules.transitions import advance, chance
from engine.search.forecast import Forecast
from engine.search.levels import Level
from engine.search.strategy import Stakes, Strategy

#: An action token when nothing but the tie-break is left.
_TIE_BREAK = 0.01
_LEVELS = {
    "hard": Level(1500, (10, 2, 1, 1), limit=6000),
    "expert": Level(2000, (14, 3, 1, 1), later_positions=100, limit=11000),
}


class Planner:
    def __init__(self, root: State, stakes: Stakes, weights: Weights, mannerly: bool = True) -> None:
        self._root, self._stakes, self._mannerly = root, stakes, mannerly
        self._weights, self._evaluation = weights, Evaluation(root, weights)

    @cached_property
    def _moves(self) -> CompoundMoves:
        return CompoundMoves(self._evaluation.enclosures, self._mannerly)

    def outright(self, rng: Random) -> Action | None:
        """The start squares are at most two steps apart, so any will do."""
        return rng.choice(legal(self._root)) if self._root.phase is Phase.START else None

    def steps(self, state: State) -> Iterator[Compound]:
        return self._moves(state)

    def left(self, state: State) -> int:
        return state.budget

    def closing(self, state: State) -> tuple[Action, ...]:
        return (*[SAVE] * saves(state), END)

    def value(self, state: State) -> float:
        value: float = sum(map(mul, self._stakes, self._evaluation.points(state)))
        if state.period == 2 and (after := finished(state)).over:
            return value + _TIE_BREAK * self._stakes[state.seat] * after.action_tokens[state.seat]
        if self._mannerly and self._stakes[state.seat] > 0:
            return value - reluctance(state, not self._evaluation.enclosures)
        return value

    def forecast(self, state: State) -> Forecast:
        if state.phase is Phase.ACT:
            return self._evaluation.forecast(state)
        state = state if state.over else _set_out(state)
        return Evaluation(state, self._weights).forecast_at_start()

    def next_turn(self, state: State) -> State | None:
        after = finished(state)
        return None if after.over else after


def _set_out(state: State) -> State:
    """A first turn that the set-up could lead to."""
    while state.phase is not Phase.ACT:
        state = advance(state, chance(state, Random(0)) if state.to_move is None else legal(state)[0])
    return state


STRATEGY: Strategy[State, Action] = Strategy(
    WEIGHTS, Planner, agrees, partial(Planner, mannerly=False), _LEVELS
)
