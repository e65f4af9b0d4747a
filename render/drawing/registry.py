"""How each game is drawn, by its key in `engine.registry.GAMES`."""

from typing import cast

from render.drawing.artist import Artist
from render.mexica.drawing import picture as mexica
from render.tikal.drawing import picture as tikal

ARTISTS = cast("dict[str, Artist]", {"mexica": mexica.ARTIST, "tikal": tikal.ARTIST})
