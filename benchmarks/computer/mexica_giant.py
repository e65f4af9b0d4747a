"""The giant, a sparring style with an evaluation of its own that owes nothing to the fitted one.

Period 2 pays districts that nobody founded, and tokens are discarded when the canals run out. So it throws
the tiles away, which leaves one huge district, and keeps just enough storeys and action tokens to win that.
"""

from functools import cached_property

from engine.mexica.computer.compound_moves import CompoundMoves
from engine.mexica.computer.evaluation import finished
from engine.mexica.computer.facts import storeys_in
from engine.mexica.computer.turn_steps import TurnSteps
from engine.mexica.rules.enclosures import find_enclosures
from engine.mexica.rules.pieces import FURTHER_TEMPLES, TELEPORT_AP, TURN_AP
from engine.mexica.rules.scoring import heights, payout
from engine.mexica.rules.state import State
from engine.search.forecast import Forecast
from engine.search.strategy import Stakes

#: The worth in points of a canal tile used up, an action token, and a storey in hand.
_TILE, _TOKEN, _STOREY = 2.5, 1.5, 1.6
#: For each storey that it would fall short by, the share of the giant that it counts as lost.
_SHORTFALL = 0.06
#: The `Forecast.spread`, which this style takes to be the same throughout the game.
_SPREAD = 10


class Giant(TurnSteps):
    def __init__(self, root: State, stakes: Stakes, weights: None) -> None:
        super().__init__(root)
        self._stakes, self._seat = stakes, root.seat

    @cached_property
    def _moves(self) -> CompoundMoves:
        return CompoundMoves(find_enclosures(self._root), mannerly=False)

    def value(self, state: State) -> float:
        state, seat = finished(state), self._seat
        value = self._margin(state.scores)
        if state.over:
            return value
        giant = max(state.districts, key=int.bit_count)
        acts = bool(state.period == 1 or state.shown or all(map(any, state.stock)) or state.seat <= seat)
        for district in state.districts:
            if district & state.built and (district != giant or not acts):
                scorings = 1 + (state.period == 1) * (0.7 if district & state.founded else -0.5)
                value += scorings * self._margin(payout(district.bit_count(), heights(state, district)))
        if acts:
            value += self._giant(state, giant) + _STOREY * _storeys(state, seat)
            value += _TOKEN * state.action_tokens[seat] - _TILE * (state.doubles + state.singles)
        return value

    def forecast(self, state: State) -> Forecast:
        """It estimates only its own lead, so it forecasts that lead for itself and 0 for every rival."""
        lead = self.value(state)
        return Forecast(tuple(lead * (seat == self._seat) for seat in range(state.players)), _SPREAD)

    def _giant(self, state: State, giant: int) -> float:
        """Values the largest district at half its size, less a share for each storey by which a rival could
        end up level or higher."""
        seat, built = self._seat, heights(state, giant)
        mine = _storeys(state, seat)
        if state.period == 2:
            way = 0 if giant >> (state.nobles[seat] or 0) & 1 else TELEPORT_AP
            mine = min(mine, TURN_AP + state.action_tokens[seat] - way)
        rivals = [built[rival] + _storeys(state, rival) for rival in range(state.players) if rival != seat]
        short = max(max(*rivals, *built[state.players :], 0) + 1 - built[seat] - mine, 0)
        return min(giant.bit_count(), 70) * (0.5 - _SHORTFALL * short)

    def _margin(self, points: tuple[int, ...]) -> float:
        return sum(stake * each for stake, each in zip(self._stakes, points, strict=False))


def _storeys(state: State, seat: int) -> int:
    return storeys_in(state.stock[seat]) + storeys_in(FURTHER_TEMPLES) * (state.period == 1)
