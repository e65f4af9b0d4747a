"""Sprites made ready to paste onto a palette image, and the one cache that holds them."""

from collections.abc import Callable, Hashable
from operator import attrgetter
from threading import Lock
from typing import NamedTuple

from cachetools import LRUCache, cached
from PIL import Image

#: Python's own share of an entry: the key and two image objects.
_OVERHEAD = 2000


class Sprite(NamedTuple):
    #: Indices of the palette, and which of its pixels to paste.
    image: Image.Image
    mask: Image.Image
    #: Where its top left corner lies.
    left: int
    top: int

    @property
    def weight(self) -> int:
        return self.image.width * self.image.height * 2 + _OVERHEAD


class SpriteCache:
    """Keeps the sprites last used, up to a number of bytes. Threads may share it."""

    def __init__(self, limit: int) -> None:
        self.sprites: LRUCache[Hashable, Sprite] = LRUCache(limit, attrgetter("weight"))
        keep = cached(self.sprites, key=lambda key, make: key, lock=Lock())
        #: The sprite under a key, made only if it is not there.
        self.get: Callable[[Hashable, Callable[[], Sprite]], Sprite] = keep(lambda key, make: make())
