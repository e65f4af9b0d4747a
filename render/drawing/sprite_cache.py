"""Sprites made ready to paste onto a picture, and the one cache that holds them."""

from collections.abc import Callable, Hashable
from operator import attrgetter
from threading import Lock
from typing import NamedTuple

from cachetools import LRUCache, cached
from PIL import Image

from render.drawing.outlines import Box

#: Python's own share of an entry: the key and the image object.
_OVERHEAD = 2000


class Claim(NamedTuple):
    """A part of a sprite that must stay in sight."""

    #: The seat whose piece it is; None for a text, which nothing at all may cover.
    seat: int | None
    #: In pixels from the sprite's own (0, 0).
    box: Box


class Sprite(NamedTuple):
    #: With its colours multiplied by their opacity; or, for a text of any colour, only the opacity.
    image: Image.Image
    #: Where its top left corner lies.
    left: int
    top: int
    claims: tuple[Claim, ...] = ()

    @property
    def weight(self) -> int:
        return self.image.width * self.image.height * (1 if self.image.mode == "L" else 4) + _OVERHEAD


class SpriteCache:
    """Keeps the sprites last used, up to a number of bytes. Threads may share it."""

    def __init__(self, limit: int) -> None:
        self.sprites: LRUCache[Hashable, Sprite] = LRUCache(limit, attrgetter("weight"))
        keep = cached(self.sprites, key=lambda key, make: key, lock=Lock())
        #: The sprite under a key, made only if it is not there.
        self.get: Callable[[Hashable, Callable[[], Sprite]], Sprite] = keep(lambda key, make: make())
