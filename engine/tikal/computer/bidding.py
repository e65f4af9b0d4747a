"""What the next turn is worth at an auction, and what to bid for it."""

from collections.abc import Callable
from functools import lru_cache
from random import Random
from typing import TypeAlias

from engine.common import END
from engine.search.beam import TurnSearch
from engine.search.strategy import Planner, Stakes
from engine.tikal.computer.tile_count import without_tile
from engine.tikal.computer.weights import Weights
from engine.tikal.rules.actions import PASS, Action, Bid
from engine.tikal.rules.state import Auction, Phase, State
from engine.tikal.rules.transitions import advance

Planners: TypeAlias = Callable[[State, Stakes, Weights], Planner[State, Action]]

#: Much of the edge that two turns show is lost again later. So going first is worth only this share of what
#: the estimate has above `_ILLUSORY` points. benchmarks/computer/tikal_first_turn.py measures both.
_LASTING, _ILLUSORY = 0.65, 1.0
#: Each decision draws the share of the fair price that it would pay from this range. A limit is rounded down,
#: which makes up for the part above 1.
_SHARES = 0.7, 1.2
#: The budget in positions for the beam search of each turn that is played out.
_POSITIONS = 100


def bid_or_pass(state: State, stakes: Stakes, planners: Planners, weights: Weights, rng: Random) -> Action:
    """Bids up to a limit that is drawn anew each time, so that no rival can work it out. It jumps to half of
    the limit at once, because every raise may cost people a day."""
    fair = _LASTING * (estimated_price(state, stakes, planners, weights) - _ILLUSORY)
    limit = min(int(fair * rng.uniform(*_SHARES)), state.scores[state.seat])
    return Bid(max(state.auction.bid + 1, limit // 2)) if state.auction.bid < limit else PASS


def estimated_price(state: State, stakes: Stakes, planners: Planners, weights: Weights) -> float:
    """Returns the price at which, two turns later, the seat to move looks as well off for paying to play
    first as for letting its rival pay.

    The rival is the highest bidder, or else the next in line. Both orders of their two turns are played out.
    """
    me, auction = state.seat, state.auction
    rival = auction.bidder
    if rival is None:
        in_line = [seat for seat in state.clockwise(me)[1:] if seat in state.waiting]
        rival = min(in_line, key=lambda seat: (seat in state.resigned, seat in auction.passed))
        if rival in state.resigned:
            return 0
    table = state._replace(phase=Phase.TAKE, seat=0, auction=Auction())

    def worth(first: int, second: int) -> float:
        between = advance(_turn(table, first, planners, weights), END)
        end = _turn(between, second, planners, weights)
        return planners(end, stakes, weights).value(end)

    return (worth(me, rival) - worth(rival, me)) / (1 - stakes[rival])


@lru_cache(maxsize=64)
def _turn(state: State, seat: int, planners: Planners, weights: Weights) -> State:
    """Plays a seat's turn with the tile of its choice, and any scoring that it brings, and returns the
    position just before its `end`. It is cached because all bids of an auction need the same few turns."""
    state = _spent(state._replace(phase=Phase.TAKE, seat=seat), planners, weights)
    while state.scorers:
        state = advance(state, END)
        state = _spent(state if state.scorers else without_tile(state), planners, weights)
    return state


def _spent(state: State, planners: Planners, weights: Weights) -> State:
    stakes = tuple(1 if seat == state.seat else -1 / (state.players - 1) for seat in range(state.players))
    after: State = TurnSearch(Random(0)).best(planners(state, stakes, weights), state, _POSITIONS, 1)[0].state
    return after
