"""Estimates how good a turn is, with the luck of its draws taken out."""

from collections import Counter
from collections.abc import Sequence
from math import sqrt
from random import Random
from statistics import fmean, stdev

from engine.common import End
from engine.game import AnyGame, Position, is_chance_due
from engine.history import History, Step
from engine.search.forecast import Forecast
from engine.search.levels import Level
from engine.search.lookahead import stakes_by_danger
from engine.search.player import play

#: How many draws are sampled to learn what a draw brings on average.
_DRAWS = 60
#: The turns that follow are played quickly, and a little differently each time.
_FOLLOWER = Level(120, overlooked=0.15)
#: A check plays about this many turns after each of the two turns that it compares.
_FOLLOWING_TURNS = 16


def forecast(game: AnyGame, state: Position) -> Forecast:
    """Returns how the game is expected to end, if the turn in progress is finished here."""
    planner = game.strategy.planner(state, (0.0,) * len(state.scores), game.strategy.weights)
    return planner.forecast(state)


def last_position(game: AnyGame, turn: Sequence[Step]) -> Position:
    """Returns the position in which a turn is judged: just before its `end`, unless that ends the game."""
    before, action, after = turn[-1]
    return game.strategy.spent(before) if isinstance(action, End) and not after.over else after


def chances(history: History, turn: Sequence[Step], to_come: float) -> tuple[float, ...]:
    """Returns each seat's chance to win after a turn, which leaves the share `to_come` of the game's turns.

    All seats start level. The edge that the computer gives a seat at the start comes from its games against
    itself, so that edge is subtracted: all of it at first, and less as the game goes on.
    """
    game = history.game
    state = last_position(game, turn)
    if winners := game.winners(state):
        return tuple((seat in winners) / len(winners) for seat in range(len(state.scores)))
    now, edges = forecast(game, state), forecast(game, history.opening).points
    points = tuple(each - to_come * edge for each, edge in zip(now.points, edges, strict=True))
    return now._replace(points=points).chances(state.resigned)


def played_out(history: History, level: Level, seed: int, draws: Sequence[object] = ()) -> History:
    """Returns the history with one more turn, played by the computer. Chance brings the `draws` in order,
    where they are possible."""
    game, rng, waiting = history.game, Random(seed), list(draws)
    start = len(history.steps)
    while len(history.steps) == start or not history.steps[-1].closes_turn:
        if history.state.to_move in history.state.resigned:
            history = history.played(game.guide.idle(history.state))
        elif not is_chance_due(history.state):
            history = history.played(*play(game, history.state, level, game.strategy.weights, rng))
        elif waiting and game.allows(history.state, waiting[0]):
            history = history.then(waiting.pop(0))
        else:
            # Seeded by its place in the turn, so that turns which are compared meet the same draws.
            drawn = sum(step.seat is None for step in history.steps[start:])
            history = history.then(game.chance(history.state, Random(f"{seed} {drawn}")))
    return history


class Judge:
    """Compares turns that start from one position, in points of the mover's expected final lead."""

    def __init__(self, game: AnyGame, root: Position) -> None:
        self._game, self._stakes = game, stakes_by_danger(root, forecast(game, root))
        self._seeds = range(_FOLLOWING_TURNS // len(root.scores))
        self._later: dict[tuple[Step, ...], list[float]] = {}

    def _lead(self, state: Position) -> float:
        points = state.scores if state.over else forecast(self._game, state).points
        return sum(stake * each for stake, each in zip(self._stakes, points, strict=True))

    def _luck(self, turn: Sequence[Step]) -> float:
        """Returns how many points the turn's draws brought beyond the average draw."""
        game, luck = self._game, 0.0
        for before, _, after in turn:
            if is_chance_due(before):
                rng = Random(0)
                drawn = Counter(game.chance(before, rng) for _ in range(_DRAWS))
                leads = [self._lead(game.advance(before, outcome)) for outcome in drawn]
                luck += self._lead(after) - fmean(leads, list(drawn.values()))
        return luck

    def at_once(self, turn: Sequence[Step]) -> float:
        """Values a turn by the position that it leaves."""
        return self._lead(last_position(self._game, turn)) - self._luck(turn)

    def a_round_later(self, turn: Sequence[Step]) -> list[float]:
        """Values a turn several times, by playing a round on and averaging the lead after each turn."""
        if (key := tuple(turn)) not in self._later:
            luck, rounds = self._luck(turn), (self._following(turn, seed) for seed in self._seeds)
            self._later[key] = [fmean(leads or [self._lead(turn[-1].after)]) - luck for leads in rounds]
        return self._later[key]

    def sure_edge(self, first: Sequence[Step], second: Sequence[Step]) -> float:
        """Returns by how many points the first turn surely beats the second, or, if negative, loses to it.

        That is the lesser of the gap at once, and of the mean gap a round later less its standard error.
        It is 0 if those two disagree on which turn is better.
        """
        gap = self.at_once(first) - self.at_once(second)
        if gap < 0:
            return -self.sure_edge(second, first)
        gaps = [a - b for a, b in zip(self.a_round_later(first), self.a_round_later(second), strict=True)]
        return max(0, min(gap, fmean(gaps) - stdev(gaps) / sqrt(len(gaps))))

    def _following(self, turn: Sequence[Step], seed: int) -> list[float]:
        game, state, leads = self._game, turn[-1].after, []
        for number in range(len(state.scores)):
            state = self._past_auction(state, seed * 10 + number)
            if state.over:
                break
            steps = played_out(History(game, state), _FOLLOWER, seed * 10 + number).steps
            leads.append(self._lead(last_position(game, steps)))
            state = steps[-1].after
        return leads

    def _past_auction(self, state: Position, seed: int) -> Position:
        """Skips an auction by having every seat pass, since bids would only add noise."""
        game, rng = self._game, Random(seed)
        while game.guide.bidding and (is_chance_due(state) or game.guide.is_in_auction(state)):
            action = game.chance(state, rng) if is_chance_due(state) else game.guide.idle(state)
            state = game.advance(state, action)
        return state
