"""How each game is drawn and put into words, by its key in `engine.registry.GAMES`."""

from typing import Any, NamedTuple

from render.drawing.artist import Artist
from render.mexica.drawing import picture as mexica_picture
from render.mexica.wording import narration as mexica_words
from render.tikal.drawing import picture as tikal_picture
from render.tikal.wording import narration as tikal_words
from render.wording.narrator import Narrator


class Style(NamedTuple):
    artist: Artist[Any]
    narrator: Narrator[Any]


STYLES = {
    "mexica": Style(mexica_picture.ARTIST, mexica_words.NARRATOR),
    "tikal": Style(tikal_picture.ARTIST, tikal_words.NARRATOR),
}
