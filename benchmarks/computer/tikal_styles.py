"""Sparring partners for Tikal: the computer's whole search, with the taste of a playing style added."""

from dataclasses import replace
from random import Random
from typing import Any

from engine.game import AnyGame
from engine.search.arena import Player
from engine.search.levels import COACH, Level
from engine.search.player import play
from engine.search.strategy import Stakes
from engine.tikal.computer.planner import Planner
from engine.tikal.computer.weights import WEIGHTS, Weights
from training.tikal.playing_styles import GAME, TASTES, PartialPlanner, Taste


def with_taste(taste: Taste, seat: int) -> AnyGame:
    """Returns the game of Tikal with a strategy in which `seat` has that taste."""

    def planner(root: Any, stakes: Stakes, weights: Weights) -> Any:
        return (
            PartialPlanner(root, stakes, weights, taste, seat)
            if stakes[seat] > 0
            else Planner(root, stakes, weights)
        )

    return replace(GAME, strategy=replace(GAME.strategy, planner=planner))


def styled(taste: Taste, level: Level = COACH) -> Player:
    return lambda state, seed: play(with_taste(taste, state.seat), state, level, WEIGHTS, Random(seed))


STYLES: dict[str, Player] = {name: styled(taste) for name, taste in TASTES.items()}
