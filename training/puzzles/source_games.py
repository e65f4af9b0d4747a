"""Plays the games from which puzzles are taken.

They follow the default rules, so that no puzzle needs a word about options. A puzzle needs a plausible
position more than a well played one, and most games have none, so the players think little.
"""

from random import Random
from typing import Any

from engine.game import AnyGame
from engine.history import BadEntry, History
from engine.mexica.computer.weights import WEIGHTS
from engine.search.arena import play_out
from engine.search.levels import Level
from engine.search.player import play
from training.mexica import simulator
from training.mexica.learner import dense

#: How many positions a turn of Mexica may value in the simulator. Tikal has none, and is played greedily.
_MEXICA_POSITIONS = 200
#: In every other game of Mexica, this share of the turns is picked at random among good ones. Without such
#: whims a deal always leads to the same game, and there are too few deals.
_WHIMS = 0.2


def players_of(seed: int) -> int:
    return 2 + seed % 3


def source_game(game: AnyGame, seed: int) -> History | None:
    """Returns None for the few games in which the simulator breaks the rule against trapping a noble."""
    players = players_of(seed)
    log = _simulated(game, players, seed) if game.key == "mexica" else _played(game, players, seed)
    try:
        return History.replay(game, players, {}, log)
    except BadEntry:
        return None


def _simulated(game: AnyGame, players: int, seed: int) -> list[str]:
    player = simulator.Player(
        dense(WEIGHTS.fitted["networks"]), _MEXICA_POSITIONS, whims=0 if seed % 2 else _WHIMS
    )
    log, _ = simulator.play([player] * players, game.settle_options({}), seed)
    # The simulator keeps each game's samples for training until they are taken.
    simulator.take()
    return log


def _played(game: AnyGame, players: int, seed: int) -> list[str]:
    def player(state: Any, seed: int) -> list[Any]:
        return play(game, state, Level(0), game.strategy.weights, Random(seed))

    return play_out(game, [player] * players, {}, seed).log
