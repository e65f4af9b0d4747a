"""The part of a planner that values nothing: how a turn of Mexica can go on, and how it ends."""

from abc import ABC, abstractmethod
from collections.abc import Iterator
from functools import cached_property
from random import Random

from engine.common import END
from engine.mexica.computer.compound_moves import CompoundMoves
from engine.mexica.computer.evaluation import finished, saves
from engine.mexica.rules.actions import SAVE, Action
from engine.mexica.rules.journeys import Compound
from engine.mexica.rules.legal_actions import legal
from engine.mexica.rules.state import Phase, State


class TurnSteps(ABC):
    def __init__(self, root: State) -> None:
        self._root = root

    @cached_property
    @abstractmethod
    def _moves(self) -> CompoundMoves: ...

    def outright(self, rng: Random) -> Action | None:
        """Picks a start square at random, since they are at most two steps apart."""
        return rng.choice(legal(self._root)) if self._root.phase is Phase.START else None

    def steps(self, state: State) -> Iterator[Compound]:
        return self._moves(state)

    def left(self, state: State) -> int:
        return state.budget

    def closing(self, state: State) -> tuple[Action, ...]:
        return (*[SAVE] * saves(state), END)

    def next_turn(self, state: State) -> State | None:
        after = finished(state)
        return None if after.over else after
