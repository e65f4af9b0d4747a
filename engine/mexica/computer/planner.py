"""Mexica as the computer's search sees it."""

from collections.abc import Iterator
from functools import cached_property
from random import Random

from engine.common import END
from engine.mexica.computer.compound_moves import CompoundMoves
from engine.mexica.computer.discarding import agrees
from engine.mexica.computer.evaluation import Evaluation, saves
from engine.mexica.computer.weights import WEIGHTS, Weights
from engine.mexica.rules.actions import SAVE, Action
from engine.mexica.rules.journeys import Compound
from engine.mexica.rules.legal_actions import legal
from engine.mexica.rules.state import Phase, State
from engine.mexica.rules.transitions import advance
from engine.search.strategy import Stakes, Strategy


class Planner:
    def __init__(self, root: State, stakes: Stakes, weights: Weights) -> None:
        self._root, self._evaluation = root, Evaluation(root, stakes, weights)

    @cached_property
    def _moves(self) -> CompoundMoves:
        return CompoundMoves(self._evaluation.enclosures)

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
        return self._evaluation(state)

    def next_turn(self, state: State) -> State | None:
        for action in self.closing(state):
            state = advance(state, action)
        return None if state.over else state


STRATEGY: Strategy[State, Action] = Strategy(WEIGHTS, Planner, agrees)
