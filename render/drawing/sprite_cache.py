"""Sprites made ready to paste onto a palette image, and the one cache that holds them."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from threading import Lock
from typing import NamedTuple

from PIL import Image

from render.drawing.palette import indexed, swatches

#: Python's own share of an entry: the key and two image objects.
_OVERHEAD = 2000
_SOLID = [0] * 48 + [255] * 208


class Stamp(NamedTuple):
    image: Image.Image
    #: Which pixels to paste; None for all.
    mask: Image.Image | None = None
    left: int = 0
    top: int = 0

    @property
    def weight(self) -> int:
        return self.image.width * self.image.height * (2 if self.mask else 1) + _OVERHEAD


def flattened(sprite: Image.Image, left: int, top: int, ground: int) -> Stamp:
    """A palette image can't blend, so soft edges are blended ahead with the colour they will lie on."""
    red, green, blue = (swatches().getpalette() or [])[3 * ground : 3 * ground + 3]
    flat = Image.new("RGB", sprite.size, (red, green, blue))
    flat.paste(sprite, mask=sprite)
    mask = sprite.getchannel("A").point(_SOLID, "1")
    box = mask.getbbox() or (0, 0, 1, 1)
    mask = mask.crop(box)
    return Stamp(indexed(flat.crop(box)), None if mask.getextrema()[0] else mask, left + box[0], top + box[1])


class StampCache:
    """Keeps the stamps last used, up to a number of bytes. Threads may share it."""

    def __init__(self, limit: int) -> None:
        self._limit = limit
        self._stamps: OrderedDict[Hashable, Stamp] = OrderedDict()
        self._lock = Lock()
        self.weight = 0

    def get(self, key: Hashable, make: Callable[[], Stamp]) -> Stamp:
        with self._lock:
            if (stamp := self._stamps.get(key)) is not None:
                self._stamps.move_to_end(key)
                return stamp
        stamp = make()
        with self._lock:
            if self._stamps.setdefault(key, stamp) is stamp:
                self.weight += stamp.weight
            while self.weight > self._limit:
                self.weight -= self._stamps.popitem(last=False)[1].weight
        return stamp
