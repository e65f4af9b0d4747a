"""Sparring styles for Mexica. All but the giant are the computer without manners, and with a taste added."""

from collections.abc import Callable
from dataclasses import replace
from random import Random
from typing import Any, TypeAlias

from benchmarks.computer.mexica_giant import Giant
from engine.mexica.computer.facts import storeys_in
from engine.mexica.computer.planner import Planner
from engine.mexica.computer.reach import reach
from engine.mexica.computer.weights import WEIGHTS, Weights
from engine.mexica.game import MEXICA
from engine.mexica.rules.scoring import heights
from engine.mexica.rules.state import State
from engine.search.arena import Player
from engine.search.levels import Level
from engine.search.player import play
from engine.search.strategy import Stakes, Strategy

#: The points that a style adds for the seat to move, if it finishes its turn in a position.
Taste: TypeAlias = Callable[[State], float]

#: No training game has this style in it.
HELD_OUT = "trapper"
_SPARRING = Level(800, limit=3000)


def rusher(state: State) -> float:
    """Founds and builds at once, to end each period before its rivals have spent what they hold."""
    return -2.0 * len(state.shown) - 2.0 * sum(state.stock[state.seat])


def hoarder(state: State) -> float:
    """Corners the action tokens, and keeps its storeys for the last word."""
    return 0.8 * state.action_tokens[state.seat] + 0.4 * storeys_in(state.stock[state.seat])


def squatter(state: State) -> float:
    """Builds on the open land early, and uses up the canal tiles before that is divided."""
    height = heights(state, max(state.districts, key=int.bit_count))[state.seat]
    return 1.0 * min(height, 6) - 0.8 * (state.doubles + state.singles)


def trapper(state: State) -> float:
    """Hems the rivals' nobles in, so that they have to teleport."""
    rivals = [noble for seat, noble in enumerate(state.nobles) if seat != state.seat and noble is not None]
    return -sum(min(reach(state, noble)[-1].bit_count(), 12) for noble in rivals) / 3 / len(rivals)


TASTES: dict[str, Taste] = {taste.__name__: taste for taste in (rusher, hoarder, squatter, trapper)}


def with_taste(taste: Taste, weights: Weights, level: Level, mannerly: bool = False) -> Player:
    class Biased(Planner):
        def __init__(self, root: State, stakes: Stakes, weights: Weights) -> None:
            super().__init__(root, stakes, weights, mannerly)

        def value(self, state: State) -> float:
            extra = taste(state)
            return super().value(state) + (extra if extra and self.next_turn(state) else 0)

    return _player(Strategy(weights, Biased), level)


def giant(level: Level) -> Player:
    return _player(Strategy(None, Giant), level)


def _player(strategy: Strategy[State, Any], level: Level) -> Player:
    game: Any = replace(MEXICA, strategy=strategy)
    return lambda state, seed: play(game, state, level, strategy.weights, Random(seed))


STYLES: dict[str, Player] = {
    "giant": giant(_SPARRING),
    **{name: with_taste(taste, WEIGHTS, _SPARRING) for name, taste in TASTES.items()},
}
