"""How each game is drawn, by its key in `engine.registry.GAMES`."""

from typing import Any

from render.drawing.artist import Artist
from render.mexica.drawing import picture as mexica
from render.tikal.drawing import picture as tikal

ARTISTS: dict[str, Artist[Any]] = {"mexica": mexica.ARTIST, "tikal": tikal.ARTIST}
