"""Mexica's side of `python -m benchmarks.computer.fit`: who plays the cheap games, and what is learnt."""

import json
from collections.abc import Sequence
from pathlib import Path
from random import Random

from benchmarks.computer.kept_games import KeptGame
from benchmarks.computer.mexica_learning import fit
from benchmarks.computer.mexica_samples import Facts, Sample, sample
from benchmarks.computer.mexica_styles import HELD_OUT, TASTES, giant, with_taste
from engine.mexica import computer
from engine.mexica.computer.weights import Weights
from engine.mexica.game import MEXICA
from engine.mexica.rules.actions import Action
from engine.mexica.rules.state import State
from engine.search.arena import Player
from engine.search.levels import Level

#: Only so many of the latest games are learnt from, since earlier ones were played worse.
REMEMBERED = 4000
#: The share of turns that are played on a whim.
_WHIMS = 0.3
_LEVELS = Level(0, overlooked=0.15), Level(0), Level(80)

_facts = Facts()
_samples: dict[tuple[str, ...], Sample] = {}


def table(weights: Weights, rng: Random) -> tuple[list[tuple[str, Player]], dict[str, object]]:
    options: dict[str, object] = {name: values[rng.random() < 0.25] for name, values in MEXICA.options.items()}
    return [_player(weights, rng) for _ in range(rng.choice((2, 2, 2, 2, 3, 4)))], options


def _player(weights: Weights, rng: Random) -> tuple[str, Player]:
    """Mostly the computer, now and then drawn to or from a style, so that it learns what such turns are worth."""
    level, lot = rng.choice(_LEVELS), rng.random()
    tastes = {name: taste for name, taste in TASTES.items() if name != HELD_OUT}
    if lot < 0.06:
        return "giant", giant(level)
    if lot < 0.18:
        name = rng.choice(list(tastes))
        return name, with_taste(tastes[name], weights, level)
    mannerly = rng.random() < 0.6

    def whimsical(state: State, seed: int) -> list[Action]:
        mood = Random(seed)
        taste, leaning = mood.choice(list(tastes.values())), mood.gauss(0, 1) * (mood.random() < _WHIMS)
        whim = with_taste(lambda after: leaning and leaning * taste(after), weights, level, mannerly)
        return whim(state, seed)

    return "computer", whimsical


def learn(weights: Weights, games: Sequence[KeptGame]) -> Weights:
    latest = {tuple(kept.result.log): kept for kept in games[-REMEMBERED:]}
    for log in _samples.keys() - latest.keys():
        del _samples[log]
    for log, kept in latest.items():
        if log not in _samples:
            _samples[log] = sample(kept, _facts)
    return Weights(fit(weights.fitted, [_samples[log] for log in latest], _facts))


def write(weights: Weights) -> None:
    """A feature a line."""
    text = json.dumps(weights.fitted, separators=(",", ":")).replace("],", "],\n").replace("{", "{\n")
    Path(computer.__file__).with_name("weights.json").write_text(text + "\n", encoding="utf-8")
