"""Tikal as the computer's search sees it."""

from collections.abc import Iterator
from random import Random
from statistics import fmean

from engine.common import END
from engine.search.strategy import Stakes, Strategy
from engine.tikal.computer.compound_moves import Compound, CompoundMoves, placements
from engine.tikal.computer.evaluation import Evaluation
from engine.tikal.computer.weights import WEIGHTS, Weights
from engine.tikal.rules.actions import PASS, Action, Bid, Take
from engine.tikal.rules.pieces import TILES, TURN_AP, Terrain
from engine.tikal.rules.state import Phase, State
from engine.tikal.rules.transitions import advance


class Planner:
    def __init__(self, root: State, stakes: Stakes, weights: Weights) -> None:
        self._root, self._weights = root, weights
        self._evaluation, self._spending = Evaluation(root, stakes, weights), CompoundMoves(weights)

    def outright(self, rng: Random) -> Action | None:
        """Bids up to a share of what the best tile on show is worth over the others. It goes to half of that
        at once, as every raise may cost people a day."""
        state = self._root
        if state.phase is not Phase.BID:
            return None
        *others, best = sorted(map(self._tile_worth, state.on_show))
        # What one player gains by the best tile, another goes without.
        limit = min(int(self._weights.bid * 2 * (best - fmean(others))), state.scores[state.seat])
        return Bid(max(state.auction.bid + 1, limit // 2)) if state.auction.bid < limit else PASS

    def _tile_worth(self, tile: int) -> float:
        """The value after placing it and one more step. A volcano brings the same scoring whoever takes it,
        so it counts as no tile at all."""
        if TILES[tile].terrain is Terrain.VOLCANO:
            placed = self._root._replace(phase=Phase.ACT, left=TURN_AP)
        else:
            placed = max((after for _, after in _takings(self._root, tile)), key=self.value)
        return max([self.value(placed)] + [self.value(after) for _, after in self.steps(placed)])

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
