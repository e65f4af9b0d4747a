"""Tikal as the computer's search sees it."""

from collections.abc import Iterator
from heapq import nlargest
from operator import mul
from random import Random

from engine.common import END
from engine.search.forecast import Forecast
from engine.search.strategy import Stakes, Strategy
from engine.tikal.computer.assets import assets
from engine.tikal.computer.bidding import bid_or_pass
from engine.tikal.computer.compound_moves import Compound, CompoundMoves, placements
from engine.tikal.computer.evaluation import Evaluation
from engine.tikal.computer.tile_count import likely_turn
from engine.tikal.computer.weights import WEIGHTS, Weights
from engine.tikal.rules.actions import Action, Take
from engine.tikal.rules.pieces import TURN_AP
from engine.tikal.rules.state import Phase, State
from engine.tikal.rules.transitions import advance

#: The points that an AP must gain to be spent, so that figures don't go to and fro for nothing.
_THRIFT = 0.02
#: How many of a tile's best placements are also tried with figures sent onto it.
_SETTLED = 4


class Planner:
    def __init__(self, root: State, stakes: Stakes, weights: Weights) -> None:
        self._root, self._stakes, self._weights = root, stakes, weights
        self._evaluation = Evaluation(root, weights)
        self._spending = CompoundMoves(self._evaluation.find_worth)

    def outright(self, rng: Random) -> Action | None:
        if self._root.phase is not Phase.BID:
            return None
        return bid_or_pass(self._root, self._stakes, Planner, self._weights, rng)

    def steps(self, state: State) -> Iterator[Compound]:
        if state.phase is Phase.TAKE:
            return (step for tile in state.on_show for step in self._takings(state, tile))
        return self._placings(state) if state.phase is Phase.PLACE else self._spending(state)

    def _takings(self, state: State, tile: int) -> Iterator[Compound]:
        """Takes a tile, and places it unless it erupts."""
        taken = advance(state, Take(tile))
        for actions, after in self._placings(taken) if taken.phase is Phase.PLACE else [((), taken)]:
            yield (Take(tile), *actions), after

    def _placings(self, state: State) -> Iterator[Compound]:
        """Yields the tile's placements, and the best few also with figures sent onto the tile. A tile is
        often best where it can be used at once, which its placement alone doesn't show."""
        placed = list(placements(state))
        yield from placed
        for actions, laid in nlargest(_SETTLED, placed, key=lambda step: self.value(step[1])):
            for more, after in self._spending(laid, only=laid.jungle.explored & ~state.jungle.explored):
                yield actions + more, after

    def left(self, state: State) -> int:
        return state.left if state.phase is Phase.ACT else TURN_AP + 1

    def closing(self, state: State) -> tuple[Action, ...] | None:
        return (END,) if state.phase is Phase.ACT else None

    def value(self, state: State) -> float:
        margin: float = sum(map(mul, self._stakes, self._evaluation.scores(state)))
        return margin + _THRIFT * state.left * self._stakes[state.seat]

    def forecast(self, state: State) -> Forecast:
        """Also accepts a position before the tile is laid or between turns, and values that as it stands."""
        if state.phase in (Phase.ACT, Phase.FIND):
            return self._evaluation.forecast(state)
        return Evaluation(state, self._weights, between_turns=True).forecast(state)

    def next_turn(self, state: State) -> State | None:
        after = advance(state, END)
        return None if after.over else likely_turn(after)


STRATEGY: Strategy[State, Action] = Strategy(WEIGHTS, Planner, assets=assets)
