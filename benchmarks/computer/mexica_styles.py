"""Sparring styles for Mexica. All but the giant are the computer without manners, and with a taste added."""

from collections.abc import Mapping
from dataclasses import replace
from random import Random
from typing import Any

from benchmarks.computer.mexica_giant import Giant
from engine.mexica.computer.evaluation import saves
from engine.mexica.computer.facts import storeys_in
from engine.mexica.computer.noble_reach import reach
from engine.mexica.computer.planner import Planner
from engine.mexica.computer.weights import WEIGHTS, Weights
from engine.mexica.game import MEXICA
from engine.mexica.rules.scoring import heights
from engine.mexica.rules.state import State
from engine.search.arena import Player
from engine.search.levels import Level
from engine.search.player import play
from engine.search.strategy import Stakes, Strategy
from training.mexica.playing_styles import TASTES

#: Hems the rivals' nobles in, so that they have to teleport. No practice game has anything like it.
_TRAPPER = {"rivals' room": -0.33}
#: The giant's plan, with the fitted evaluation to fight for the big district.
_FITTED_GIANT = {"tiles": -2.5, "tokens": 0.5, "storeys": 0.3}
_SPARRING = Level(800, limit=3000)


def _measures(state: State) -> dict[str, float]:
    """Returns the measures that tastes apply to, for the seat to move if it finishes its turn here."""
    seat = state.seat
    rivals = [noble for rival, noble in enumerate(state.nobles) if rival != seat and noble is not None]
    return {
        "shown": len(state.shown),
        "temples": sum(state.stock[seat]),
        "storeys": storeys_in(state.stock[seat]),
        "tokens": state.action_tokens[seat] + saves(state),
        "tiles": state.doubles + state.singles,
        "open height": min(heights(state, max(state.districts, key=int.bit_count))[seat], 6),
        "rivals' room": sum(min(reach(state, noble)[-1].bit_count(), 12) for noble in rivals) / len(rivals),
    }


def with_tastes(tastes: Mapping[str, float], level: Level = _SPARRING) -> Player:
    class Biased(Planner):
        def __init__(self, root: State, stakes: Stakes, weights: Weights) -> None:
            super().__init__(root, stakes, weights, mannerly=False)

        def value(self, state: State) -> float:
            measures = _measures(state if self.next_turn(state) else self._root)
            return super().value(state) + sum(points * measures[name] for name, points in tastes.items())

    return _player(Strategy(WEIGHTS, Biased), level)


def giant(level: Level = _SPARRING) -> Player:
    return _player(Strategy(None, Giant), level)


def _player(strategy: Strategy[State, Any], level: Level) -> Player:
    game: Any = replace(MEXICA, strategy=strategy)
    return lambda state, seed: play(game, state, level, strategy.weights, Random(seed))


STYLES: dict[str, Player] = {
    "giant": giant(),
    "fitted-giant": with_tastes(_FITTED_GIANT),
    "trapper": with_tastes(_TRAPPER),
    **{name: with_tastes(tastes) for name, tastes in TASTES.items()},
}
