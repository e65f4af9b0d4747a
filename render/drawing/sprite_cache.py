"""Sprites made ready to paste onto a palette image, and the one cache that holds them."""

from collections.abc import Callable, Hashable
from operator import attrgetter
from threading import Lock
from typing import NamedTuple

from cachetools import LRUCache, cached
from PIL import Image

from render.drawing.palette import indexed, swatches

#: Python's own share of an entry: the key and two image objects.
_OVERHEAD = 2000
_SOLID = [0] * 48 + [255] * 208


class Sprite(NamedTuple):
    image: Image.Image
    #: Which pixels to paste; None for all.
    mask: Image.Image | None = None
    left: int = 0
    top: int = 0

    @property
    def weight(self) -> int:
        return self.image.width * self.image.height * (2 if self.mask else 1) + _OVERHEAD


def flattened(sprite: Image.Image, left: int, top: int, ground: int) -> Sprite:
    """A palette image can't blend, so soft edges are blended ahead with the colour they will lie on."""
    red, green, blue = (swatches().getpalette() or [])[3 * ground : 3 * ground + 3]
    flat = Image.new("RGB", sprite.size, (red, green, blue))
    flat.paste(sprite, mask=sprite)
    mask = sprite.getchannel("A").point(_SOLID, "1")
    box = mask.getbbox() or (0, 0, 1, 1)
    mask = mask.crop(box)
    return Sprite(
        indexed(flat.crop(box)), None if mask.getextrema()[0] else mask, left + box[0], top + box[1]
    )


class SpriteCache:
    """Keeps the sprites last used, up to a number of bytes. Threads may share it."""

    def __init__(self, limit: int) -> None:
        self.sprites: LRUCache[Hashable, Sprite] = LRUCache(limit, attrgetter("weight"))
        keep = cached(self.sprites, key=lambda key, make: key, lock=Lock())
        #: The sprite under a key, made only if it is not there.
        self.get: Callable[[Hashable, Callable[[], Sprite]], Sprite] = keep(lambda key, make: make())
