"""How each game is put into words, by its key in `engine.registry.GAMES`."""

from typing import cast

from render.mexica.wording import narration as mexica
from render.tikal.wording import narration as tikal
from render.wording.narrator import Narrator

NARRATORS = cast("dict[str, Narrator]", {"mexica": mexica.NARRATOR, "tikal": tikal.NARRATOR})
