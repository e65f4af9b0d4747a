"""Plays whole games between computer players, and reports win rates with their confidence intervals."""

from collections import Counter
from collections.abc import Callable, Mapping, Sequence
from math import sqrt
from random import Random
from typing import Any, NamedTuple, TypeAlias

from engine.common import End
from engine.game import AnyGame, is_chance_due, seat_to_move
from engine.registry import GAMES
from engine.search.levels import LEVELS
from engine.search.player import choose

#: The player who picks among all legal entries, each as likely as another.
RANDOM = "random"
#: A player takes a position and a seed, and returns the next actions of the seat to move.
Player: TypeAlias = Callable[[Any, int], list[Any]]


class MatchResult(NamedTuple):
    log: list[str]
    scores: tuple[int, ...]
    winners: tuple[int, ...]
    #: By seat: the turns that it ended, and the time that all its decisions took (0 without a clock).
    turns: tuple[int, ...]
    seconds: tuple[float, ...]


class SeriesGame(NamedTuple):
    """One game of a series."""

    #: The seed decides the deal, which is everything that chance brings.
    seed: int
    #: By seat, which of the series' players sits there.
    seating: tuple[int, ...]


def paired_deals(players: int, games: int, seed: int) -> list[SeriesGame]:
    """Schedules each deal once for every rotation of the seats, so that no player is luckier than another."""
    return [
        SeriesGame(seed + number // players, tuple((seat - number) % players for seat in range(players)))
        for number in range(games)
    ]


def play_match(
    game_key: str,
    levels: tuple[str, ...],
    options: Mapping[str, object],
    seed: int,
    clock: Callable[[], float] | None = None,
) -> MatchResult:
    """Plays one game. `levels` has a level for each seat, and may include `RANDOM`."""
    game = game_named(game_key)
    return play_out(game, [level_player(game, level) for level in levels], options, seed, clock)


def play_out(
    game: AnyGame,
    players: Sequence[Player],
    options: Mapping[str, object],
    seed: int,
    clock: Callable[[], float] | None = None,
    watch: Callable[[str], None] | None = None,
) -> MatchResult:
    """Plays one game between any players, none of whom sees the deal. `watch` is called with each entry as it
    is made."""
    state, log = game.opening(len(players), options), []
    deal, seeds = _Deal(game, seed), Random(f"players {seed}")
    turns, seconds = [0] * len(players), [0.0] * len(players)
    while not state.over:
        if is_chance_due(state):
            actions = [deal.next(state)]
        else:
            seat, began = seat_to_move(state), clock() if clock else 0
            actions = players[seat](state, seeds.getrandbits(32))
            seconds[seat] += clock() - began if clock else 0
            turns[seat] += isinstance(actions[-1], End)
        for action in actions:
            for entry in game.as_logged(state, action):
                state = game.apply(state, entry)
                log.append(game.spell(entry))
                if watch:
                    watch(log[-1])
    return MatchResult(log, state.scores, game.winners(state), tuple(turns), tuple(seconds))


class _Deal:
    """Decides chance from a seed. Each kind of chance has a sequence of its own, so tiles come in the same
    order however many treasures are found between them."""

    def __init__(self, game: AnyGame, seed: int) -> None:
        self._game, self._seed, self._dealt = game, seed, Counter[str]()

    def next(self, state: Any) -> Any:
        kind = type(self._game.chance(state, Random(0))).__name__
        self._dealt[kind] += 1
        return self._game.chance(state, Random(f"{kind} {self._dealt[kind]} of deal {self._seed}"))


def game_named(key: str) -> AnyGame:
    if key not in GAMES:
        raise ValueError(f"There is no game “{key}”; the games are {', '.join(GAMES)}.")
    return GAMES[key]


def level_player(game: AnyGame, level: str) -> Player:
    if level == RANDOM:
        return lambda state, seed: [Random(seed).choice(game.legal(state))]
    if level not in LEVELS:
        raise ValueError(f"There is no level “{level}”; the levels are {', '.join([RANDOM, *LEVELS])}.")
    return lambda state, seed: choose(game, state, level, seed)


def wilson(wins: float, games: int) -> tuple[float, float]:
    """Wilson's 95% interval for a win rate."""
    if games < 1 or not 0 <= wins <= games:
        raise ValueError(f"There is no win rate for {wins} wins in {games} games.")
    z = 1.959964
    centre = wins + z * z / 2
    spread = z * sqrt(wins * (games - wins) / games + z * z / 4)
    return max(0.0, (centre - spread) / (games + z * z)), min(1.0, (centre + spread) / (games + z * z))


def report(title: str, names: Sequence[str], played: Sequence[tuple[SeriesGame, MatchResult]]) -> list[str]:
    """Returns lines that tell how each player of a series did, in all and from each seat. A win that is
    shared by n players counts as 1/n."""
    seeds = [fixture.seed for fixture, _ in played]
    lines = [f"{title}, {len(played)} games, seeds {min(seeds)} to {max(seeds)}"]
    width = max(7, *map(len, names))
    for player, name in enumerate(names):
        games = [(fixture.seating.index(player), result) for fixture, result in played]
        seconds = sum(result.seconds[seat] for seat, result in games)
        turns = sum(result.turns[seat] for seat, result in games)
        lines.append(f"{name:<{width}} {_record(games)}, {seconds / max(turns, 1):.3f} s of CPU a turn")
        for seat in range(len(names)):
            if there := [game for game in games if game[0] == seat]:
                lines.append(f"  seat {seat + 1}, {len(there)} games: {_record(there)}")
    return lines


def _record(games: Sequence[tuple[int, MatchResult]]) -> str:
    count = len(games)
    wins = min(sum((seat in result.winners) / len(result.winners) for seat, result in games), count)
    points = sum(result.scores[seat] for seat, result in games)
    low, high = wilson(wins, count)
    return f"wins {wins:g} = {wins / count:.1%} (95%: {low:.1%} to {high:.1%}), {points / count:.1f} points"
