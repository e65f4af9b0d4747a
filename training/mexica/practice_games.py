"""The cheap games that Mexica's evaluation is fitted to: any options, 2 to 4 seats, and varied styles."""

from random import Random

import numpy as np
from numpy.typing import NDArray

from engine.mexica.rules.state import OPTIONS
from training.mexica.playing_styles import TASTES
from training.mexica.simulator import Player

#: The styles of practice. The last throws the canal tiles away and hoards, which makes giant districts.
_STYLES = [*TASTES.values(), {"tiles": -2.5, "storeys": 0.3, "tokens": 0.3}]
#: The share of seats that have a style, the share of the other seats that have manners, and the share of
#: those seats' turns that are picked at random among good ones (a whim).
_STYLED, _MANNERLY, _WHIMS = 0.1, 0.7, 0.4


def practice_table(
    weights: NDArray[np.float32], positions: int, seed: int
) -> tuple[list[Player], dict[str, object]]:
    """Returns the players by seat, and the options, of the practice game with this seed."""
    rng = Random(f"practice {seed}")
    options: dict[str, object] = {name: values[rng.random() < 0.2] for name, values in OPTIONS.items()}
    players = [
        Player(weights, positions, mannerly=False, tastes=rng.choice(_STYLES))
        if rng.random() < _STYLED
        else Player(weights, positions, rng.random() < _MANNERLY, _WHIMS)
        for _ in range(rng.choice((2, 2, 2, 2, 2, 2, 3, 4)))
    ]
    return players, options
