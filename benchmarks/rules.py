"""Random play, with the full legal list at each step."""

from collections.abc import Callable
from dataclasses import dataclass, field
from functools import partial
from random import Random
from time import process_time
from typing import TypeAlias

from benchmarks.figures import Figure
from engine.game import MAX_PLAYERS, AnyGame, is_chance_due
from engine.registry import GAMES

#: Plays one game, and returns the steps made and the legal actions listed.
Playout: TypeAlias = Callable[[Random], tuple[int, int]]


def random_game(game: AnyGame, rng: Random) -> tuple[int, int]:
    """Chance takes its time, but counts as no step."""
    state, steps, listed = game.opening(MAX_PLAYERS), 0, 0
    while not state.over:
        if is_chance_due(state):
            action = game.chance(state, rng)
        else:
            actions = game.legal(state)
            action, steps, listed = rng.choice(actions), steps + 1, listed + len(actions)
        state = game.advance(state, action)
    return steps, listed


@dataclass
class _Tally:
    play: Playout
    rng: Random = field(default_factory=partial(Random, 1))
    seconds: float = 0
    steps: int = 0
    listed: int = 0

    def add_game(self) -> None:
        start = process_time()
        steps, listed = self.play(self.rng)
        self.seconds += process_time() - start
        self.steps += steps
        self.listed += listed


def _rate(name: str, ours: float, theirs: float, at_least: float | None = None) -> Figure:
    detail = f"{ours:,.0f} against {theirs:,.0f} a second"
    return Figure(f"{name}, against python-chess", ours / theirs, "{:.2f} ×", detail, at_least=at_least)


def measure(peer: Playout, games: int = 150) -> list[Figure]:
    tikal, mexica = (_Tally(partial(random_game, GAMES[key])) for key in ("tikal", "mexica"))
    chess = _Tally(peer)
    for _ in range(games):
        for tally in (tikal, chess, mexica):
            tally.add_game()
    steps, listed = chess.steps / chess.seconds, chess.listed / chess.seconds
    return [
        _rate("Mexica steps", mexica.steps / mexica.seconds, steps),
        _rate("Mexica legal actions", mexica.listed / mexica.seconds, listed, 2),
        _rate("Tikal steps", tikal.steps / tikal.seconds, steps, 1),
        _rate("Tikal legal actions", tikal.listed / tikal.seconds, listed),
    ]
