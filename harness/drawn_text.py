"""Finds the English in pictures, from the text that was drawn on them."""

import re
from contextlib import contextmanager
from unittest.mock import patch

from render.drawing import canvas, lettering
from render.drawing.sprite_cache import SpriteCache

#: What is the same in every language: a game's title, and the name of a column, place or outline.
_NEUTRAL = re.compile(r"Mexica|Tikal|\b[A-U]\d*\b|\b\d+[a-z]\b")


@contextmanager
def drawn_texts():
    """Every text that is drawn. The sprites start afresh, since one that is cached is not written again."""
    texts, mask = set(), lettering.mask
    with (
        patch.object(canvas, "_SPRITES", SpriteCache(20 << 20)),
        patch.object(lettering, "mask", lambda text, *sizes: texts.add(text) or mask(text, *sizes)),
    ):
        yield texts


def english_drawn(texts):
    return {word for text in texts for word in re.findall(r"[A-Za-z]+", _NEUTRAL.sub("", text))}
