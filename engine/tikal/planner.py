"""Tikal as the computer's search sees it."""

from collections.abc import Iterator
from random import Random

from engine.common import END
from engine.search.strategy import Stakes, Strategy
from engine.tikal.actions import PASS, Action, Bid, Take
from engine.tikal.evaluation import Evaluation
from engine.tikal.pieces import TURN_AP
from engine.tikal.state import Phase, State
from engine.tikal.steps import Compound, Steps, placements
from engine.tikal.transitions import advance
from engine.tikal.weights import WEIGHTS, Weights


class Planner:
    def __init__(self, root: State, stakes: Stakes, weights: Weights) -> None:
        self._root, self._weights = root, weights
        self._evaluation, self._spending = Evaluation(root, stakes, weights), Steps(weights)

    def outright(self, rng: Random) -> Action | None:
        """Raises by one point, up to a share of what the best tile on show is worth over the others."""
        state = self._root
        if state.phase is not Phase.BID:
            return None
        worths = [max(self.value(after) for _, after in _takings(state, tile)) for tile in state.on_show]
        best = max(worths)
        limit = self._weights.bid * 2 * (best - (sum(worths) - best) / (len(worths) - 1))
        return (
            Bid(state.auction.bid + 1)
            if state.auction.bid + 1 <= min(limit, state.scores[state.seat])
            else PASS
        )

    def steps(self, state: State) -> Iterator[Compound]:
        if state.phase is Phase.TAKE:
            return (taking for tile in state.on_show for taking in _takings(state, tile))
        return placements(state) if state.phase is Phase.PLACE else self._spending(state)

    def left(self, state: State) -> int:
        return state.left if state.phase is Phase.ACT else TURN_AP + 1

    def closing(self, state: State) -> tuple[Action, ...] | None:
        return (END,) if state.phase is Phase.ACT else None

    def value(self, state: State) -> float:
        return self._evaluation(state)

    def next_turn(self, state: State) -> State | None:
        """The next scoring turn, or else the next seat's AP on the map as it stands."""
        after = advance(state, END)
        if after.over:
            return None
        if after.phase is Phase.ACT:
            return after
        seat = after.seat if after.phase is Phase.PLACE else (state.seat + 1) % state.players
        return after._replace(phase=Phase.ACT, seat=seat, left=TURN_AP)


def _takings(state: State, tile: int) -> Iterator[Compound]:
    """Takes a tile, and places it unless it erupts."""
    taken = advance(state, Take(tile))
    if taken.phase is Phase.PLACE:
        for actions, after in placements(taken):
            yield (Take(tile), *actions), after
    else:
        yield (Take(tile),), taken


STRATEGY: Strategy[State, Action] = Strategy(WEIGHTS, Planner)
