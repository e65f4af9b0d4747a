"""Sprites made ready to paste onto a picture, and the one cache that holds them."""

from collections import OrderedDict
from collections.abc import Hashable
from threading import Lock
from typing import NamedTuple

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
    """Keeps the sprites last used, up to a number of bytes. Threads may share it.

    A picture looks up hundreds, so finding one takes no lock: each step of that is atomic.
    """

    def __init__(self, limit: int) -> None:
        self._sprites: OrderedDict[Hashable, Sprite] = OrderedDict()
        self._limit, self._lock, self.weight = limit, Lock(), 0

    def find(self, key: Hashable) -> Sprite | None:
        try:
            self._sprites.move_to_end(key)
            return self._sprites[key]
        except KeyError:
            return None

    def keep(self, key: Hashable, sprite: Sprite) -> Sprite:
        with self._lock:
            if self._sprites.setdefault(key, sprite) is sprite:
                self.weight += sprite.weight
            while self.weight > self._limit:
                self.weight -= self._sprites.popitem(last=False)[1].weight
        return sprite
