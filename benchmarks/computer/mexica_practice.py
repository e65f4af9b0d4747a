"""The cheap games that Mexica's evaluation is fitted to: any options, 2 to 4 seats, and varied styles."""

from random import Random

from benchmarks.computer.kept_games import KeptGame
from benchmarks.computer.mexica_styles import HELD_OUT, TASTES, giant, with_taste
from engine.mexica.computer.weights import Weights
from engine.mexica.rules.actions import Action
from engine.mexica.rules.state import State
from engine.registry import GAMES
from engine.search.arena import Player, play_out
from engine.search.levels import Level

#: The share of turns that are played on a whim.
_WHIMS = 0.25
_LEVELS = Level(0), Level(70)
_TASTES = {name: taste for name, taste in TASTES.items() if name != HELD_OUT}


def practice_game(weights: Weights, seed: int) -> KeptGame:
    game, rng = GAMES["mexica"], Random(f"practice {seed}")
    options: dict[str, object] = {name: values[rng.random() < 0.25] for name, values in game.options.items()}
    level = rng.choice(_LEVELS)
    seats = rng.choice((2, 2, 2, 2, 2, 3, 4))
    names, players = zip(*[_player(weights, level, rng) for _ in range(seats)], strict=True)
    return KeptGame(game.key, names, options, seed, play_out(game, players, options, seed))


def _player(weights: Weights, level: Level, rng: Random) -> tuple[str, Player]:
    """Mostly the computer, now and then drawn to or from a style, to learn what such turns are worth."""
    lot = rng.random()
    if lot < 0.06:
        return "giant", giant(level)
    if lot < 0.15:
        name = rng.choice(list(_TASTES))
        return name, with_taste(_TASTES[name], weights, level)
    mannerly = rng.random() < 0.7

    def whimsical(state: State, seed: int) -> list[Action]:
        mood = Random(seed)
        taste, leaning = mood.choice(list(_TASTES.values())), mood.gauss(0, 1) * (mood.random() < _WHIMS)
        whim = with_taste(lambda after: leaning and leaning * taste(after), weights, level, mannerly)
        return whim(state, seed)

    return "computer", whimsical
