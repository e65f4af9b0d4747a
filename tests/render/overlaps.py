"""Finds the signs that cover a digit or another seat's piece, by the boxes that the sprites claim."""

from collections import defaultdict
from functools import cache
from itertools import product

#: A shadow or a smoothed edge lets what is under it be read.
OPAQUE = [0] * 128 + [255] * 128
CELL = 64


class Overlaps:
    """Stands in for `Canvas.paste`, and notes what each sprite covers of those before it."""

    def __init__(self):
        self.found, self._claims, self._sprites = set(), defaultdict(list), {}

    def forget(self):
        self._claims.clear()

    @cache  # noqa: B019
    def _covers(self, sprite, box):
        image = self._sprites[sprite].image
        part = image.crop(box)
        return (part if image.mode == "L" else part.getchannel(3)).point(OPAQUE).getbbox() is not None

    def paste(self, canvas, x, y, sprite, colour=None):
        self._sprites[id(sprite)] = sprite
        left, top = x + sprite.left, y + sprite.top
        right, bottom = left + sprite.image.width, top + sprite.image.height
        owners = {claim.seat for claim in sprite.claims} - {None}
        for cell in cells(left, top, right, bottom):
            for seat, (a, b, c, d) in self._claims[canvas, cell]:
                touches = a < right and left < c and b < bottom and top < d
                if (
                    touches
                    and seat not in owners
                    and self._covers(id(sprite), (a - left, b - top, c - left, d - top))
                ):
                    self.found.add((seat, round(a / canvas.scale), round(b / canvas.scale)))
        for seat, (a, b, c, d) in sprite.claims:
            # Rounding must not count as covering.
            box = round(x + a) + 1, round(y + b) + 1, round(x + c) - 1, round(y + d) - 1
            for cell in cells(*box) if box[0] < box[2] and box[1] < box[3] else ():
                self._claims[canvas, cell].append((seat, box))


def cells(left, top, right, bottom):
    return product(range(left // CELL, right // CELL + 1), range(top // CELL, bottom // CELL + 1))
