"""Whole games between computer players, and how sure a win rate is."""

from collections.abc import Callable, Mapping, Sequence
from math import sqrt
from random import Random
from typing import Any, NamedTuple, TypeAlias

from engine.common import End
from engine.errors import listed
from engine.game import AnyGame, is_chance_due, seat_to_move
from engine.registry import GAMES
from engine.search.levels import LEVELS
from engine.search.player import choose

#: The player who picks among all legal entries, each as likely as another.
RANDOM = "random"
#: From a position and a seed, the next actions of the seat to move.
Player: TypeAlias = Callable[[Any, int], list[Any]]


class MatchResult(NamedTuple):
    log: list[str]
    scores: tuple[int, ...]
    winners: tuple[int, ...]
    #: By seat: the turns that it ended, and the time that all its decisions took (0 without a clock).
    turns: tuple[int, ...]
    seconds: tuple[float, ...]


def play_match(
    game_key: str,
    levels: tuple[str, ...],
    options: Mapping[str, object],
    seed: int,
    clock: Callable[[], float] | None = None,
) -> MatchResult:
    """One game. `levels` is by seat, and may include `RANDOM`."""
    if game_key not in GAMES:
        raise ValueError(f"There is no game “{game_key}”; the games are {listed(GAMES)}.")
    game = GAMES[game_key]
    return play_out(game, [_player(game, level) for level in levels], options, seed, clock)


def play_out(
    game: AnyGame,
    players: Sequence[Player],
    options: Mapping[str, object],
    seed: int,
    clock: Callable[[], float] | None = None,
) -> MatchResult:
    """One game between any players. Chance has a generator of its own, which no player sees."""
    state, log = game.opening(len(players), options), []
    chance, seeds = Random(f"chance {seed}"), Random(f"players {seed}")
    turns, seconds = [0] * len(players), [0.0] * len(players)
    while not state.over:
        if is_chance_due(state):
            actions = [game.chance(state, chance)]
        else:
            seat, began = seat_to_move(state), clock() if clock else 0
            actions = players[seat](state, seeds.getrandbits(32))
            seconds[seat] += clock() - began if clock else 0
            turns[seat] += isinstance(actions[-1], End)
        for action in actions:
            state = game.apply(state, action)
            log.append(game.spell(action))
    return MatchResult(log, state.scores, game.winners(state), tuple(turns), tuple(seconds))


def _player(game: AnyGame, level: str) -> Player:
    if level == RANDOM:
        return lambda state, seed: [Random(seed).choice(game.legal(state))]
    if level not in LEVELS:
        raise ValueError(f"There is no level “{level}”; the levels are {listed([RANDOM, *LEVELS])}.")
    return lambda state, seed: choose(game, state, level, seed)


def wilson(wins: float, games: int) -> tuple[float, float]:
    """Wilson's 95% interval for a win rate."""
    if games < 1 or not 0 <= wins <= games:
        raise ValueError(f"There is no win rate for {wins} wins in {games} games.")
    z = 1.959964
    centre = wins + z * z / 2
    spread = z * sqrt(wins * (games - wins) / games + z * z / 4)
    return max(0.0, (centre - spread) / (games + z * z)), min(1.0, (centre + spread) / (games + z * z))
