"""Every game, by the name that records and commands use."""

from typing import cast

from engine.game import AnyGame
from engine.mexica.game import MEXICA
from engine.tikal.game import TIKAL

GAMES: dict[str, AnyGame] = {game.key: game for game in cast("list[AnyGame]", [MEXICA, TIKAL])}
