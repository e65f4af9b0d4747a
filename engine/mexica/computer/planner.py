"""Mexica as the computer's search sees it."""

from functools import cached_property, partial
from operator import mul
from random import Random

from engine.mexica.computer.assets import assets
from engine.mexica.computer.avoiding_stalls import reluctance
from engine.mexica.computer.compound_moves import CompoundMoves
from engine.mexica.computer.discard_vote import agrees
from engine.mexica.computer.evaluation import Evaluation
from engine.mexica.computer.turn_steps import TurnSteps
from engine.mexica.computer.weights import WEIGHTS, Weights
from engine.mexica.rules.actions import Action
from engine.mexica.rules.legal_actions import legal
from engine.mexica.rules.state import Phase, State
from engine.mexica.rules.transitions import advance, chance
from engine.search.forecast import Forecast
from engine.search.levels import Level
from engine.search.strategy import Stakes, Strategy

#: The worth in points of an action token once the game is over, when it only breaks ties.
_TIE_BREAK = 0.01
#: Even a hasty turn is planned as a whole. One step at a time, it would put tall temples on scraps of land.
_HASTY = Level(40, greed=1.5, rivalry=0.2)
_LEVELS = {
    "easy": Level(150, haste=0.62, hasty=_HASTY),
    "normal": Level(150, haste=0.12, hasty=_HASTY),
    "expert": Level(3000, (16, 3, 1, 1), later_positions=150, limit=17000),
}


class Planner(TurnSteps):
    def __init__(self, root: State, stakes: Stakes, weights: Weights, mannerly: bool = True) -> None:
        super().__init__(root)
        self._stakes, self._mannerly = stakes, mannerly
        self._weights, self._evaluation = weights, Evaluation(root, weights)

    @cached_property
    def _moves(self) -> CompoundMoves:
        return CompoundMoves(self._evaluation.enclosures, self._mannerly)

    def value(self, state: State) -> float:
        after, points = self._evaluation.outcome(state)
        value: float = sum(map(mul, self._stakes, points))
        if after.over:
            return value + _TIE_BREAK * self._stakes[state.seat] * after.action_tokens[state.seat]
        if self._mannerly and self._stakes[state.seat] > 0:
            return value - reluctance(state, not self._evaluation.enclosures)
        return value

    def forecast(self, state: State) -> Forecast:
        if state.phase is Phase.ACT:
            return self._evaluation.forecast(state)
        state = state if state.over else _set_out(state)
        return Evaluation(state, self._weights).forecast_at_start()


def _set_out(state: State) -> State:
    """Plays through the set-up with arbitrary choices, and returns the position of the first turn."""
    while state.phase is not Phase.ACT:
        state = advance(state, chance(state, Random(0)) if state.to_move is None else legal(state)[0])
    return state


STRATEGY: Strategy[State, Action] = Strategy(
    WEIGHTS,
    Planner,
    agrees,
    partial(Planner, mannerly=False),
    _LEVELS,
    lambda state: state._replace(ap=0),
    assets,
)
