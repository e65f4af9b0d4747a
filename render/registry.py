"""How each game is drawn and put into words, by its key in `engine.registry.GAMES`."""

from typing import Any, NamedTuple

from render.artist import Artist
from render.mexica import narration as mexica_words
from render.mexica import picture as mexica_picture
from render.narrator import Narrator
from render.tikal import narration as tikal_words
from render.tikal import picture as tikal_picture


class Style(NamedTuple):
    artist: Artist[Any]
    narrator: Narrator[Any]


STYLES = {
    "mexica": Style(mexica_picture.ARTIST, mexica_words.NARRATOR),
    "tikal": Style(tikal_picture.ARTIST, tikal_words.NARRATOR),
}
