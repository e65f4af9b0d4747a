"""Judges the best turns of the beam search by the turns that follow them."""

from math import inf
from random import Random
from typing import Any

from engine.game import AnyGame
from engine.search.beam import Line, TurnSearch
from engine.search.forecast import Forecast
from engine.search.levels import Level
from engine.search.short_sight import ShortSighted, points_now
from engine.search.strategy import Planner, Stakes
from engine.search.winning import ForTheWin

#: The share of a turn's worth that comes from the turns after it. The rest is the position that it leaves.
TRUST = 0.7
#: Points added to a forecast's spread, so that a rival who is close to the leader is never ignored.
_WARINESS = 4


def stakes_of(game: AnyGame, state: Any) -> Stakes:
    """Returns stakes in which the rivals together count as much as the seat to move, and the leading rival
    counts double.

    It takes no forecast, so it serves the many turns that are only foreseen, and bids.
    """
    players = len(state.scores)
    points = points_now(game, state)
    rivals = [seat for seat in range(players) if seat != state.to_move and seat not in state.resigned]
    most = max(points[seat] for seat in rivals)
    shares = {seat: 2 if points[seat] == most else 1 for seat in rivals}
    whole = sum(shares.values())
    return tuple(1.0 if seat == state.to_move else -shares.get(seat, 0) / whole for seat in range(players))


def stakes_by_danger(state: Any, forecast: Forecast) -> Stakes:
    """Returns stakes in which the rivals together count as much as the seat to move, and each rival counts
    more the likelier it is to win."""
    wary = forecast._replace(spread=forecast.spread + _WARINESS)
    shares = wary.chances(state.resigned | {state.to_move})
    return tuple(1.0 if seat == state.to_move else -share for seat, share in enumerate(shares))


class Lookahead:
    """Minimax over whole turns, with alpha-beta cuts. Of the turns best for itself, a rival is taken to pick
    the one worst for the seat that searches."""

    def __init__(self, game: AnyGame, root: Any, level: Level, weights: Any, rng: Random) -> None:
        self._game, self._level, self._weights = game, level, weights
        self._search = TurnSearch(rng, level.overlooked)
        self._root, self._seat, self._stakes = root, root.to_move, stakes_of(game, root)
        self.planner = game.strategy.planner(root, self._stakes, weights)

    def best(self) -> Line:
        level, root = self._level, self._root
        if len(root.scores) > 2:
            self._stakes = stakes_by_danger(root, self.planner.forecast(root))
            self.planner = self._game.strategy.planner(root, self._stakes, self._weights)
        planner = self._as_the_level_sees_it()
        judge, breadth = ForTheWin(self._game, planner, self._seat), level.breadths[0]
        turns = self._search.best(planner, root, level.positions, level.positions)
        lines = turns[:breadth]
        if level.limit:
            endings = [judge.ends_game(line.state) for line in lines]
            if any(endings):
                positions = level.limit - self._search.searched if all(endings) else level.limit // 3
                closer = self._search.best(judge, root, max(positions, level.positions), level.positions)
                lines, turns = closer[:breadth], closer + turns
            if wins := [line for line in turns if judge.wins(line.state)]:
                return max(wins, key=lambda line: judge.value(line.state))
        best, most = lines[0], -inf
        for line in lines if len(lines) > 1 else ():
            if (worth := self._worth(judge, line.state, 1, most, inf)) > most + 1e-9:
                best, most = line, worth
            if self._search.searched >= level.limit:
                break
        return best

    def _as_the_level_sees_it(self) -> Planner[Any, Any]:
        level, planner, stakes = self._level, self.planner, self._stakes
        if level.rivalry != 1:
            stakes = tuple(stake * level.rivalry if stake < 0 else stake for stake in stakes)
            planner = self._game.strategy.planner(self._root, stakes, self._weights)
        return ShortSighted(self._game, planner, stakes, level.greed) if level.greed else planner

    def _worth(self, judge: Planner[Any, Any], end: Any, depth: int, low: float, high: float) -> float:
        """Returns the worth of a turn that stops at `end`. It is exact only between `low` and `high`."""
        value = judge.value(end)
        start = judge.next_turn(end) if depth < len(self._level.breadths) else None
        if start is None:
            return value
        own = (1 - TRUST) * value
        return own + TRUST * self._answer(start, depth, (low - own) / TRUST, (high - own) / TRUST)

    def _answer(self, start: Any, depth: int, low: float, high: float) -> float:
        game, strategy = self._game, self._game.strategy
        mover = strategy.planner(start, self._stakes, self._weights)
        judge = ForTheWin(game, mover, self._seat)
        if start.to_move in start.resigned:
            return self._worth(judge, start, depth + 1, low, high)
        mine = start.to_move == self._seat
        if not mine:
            mover = (strategy.rival or strategy.planner)(start, stakes_of(game, start), self._weights)
        level = self._level
        lines = self._search.best(mover, start, level.later_positions, level.breadths[depth])
        if depth == 1 and judge.ends_game(lines[0].state):
            # Nothing follows this turn, so it has the positions that the turns after it would have had.
            positions = level.limit // (2 * level.breadths[0])
            lines = self._search.best(mover, start, positions, level.breadths[depth])
        for line in lines:
            worth = self._worth(judge, line.state, depth + 1, low, high)
            low, high = (max(low, worth), high) if mine else (low, min(high, worth))
            if low >= high:
                break
        return low if mine else high
