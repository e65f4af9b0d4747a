"""A picture in the making: cached sprites pasted straight onto a palette image."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from io import BytesIO
from typing import Literal, TypeVarTuple

from PIL import Image, ImageDraw

from engine.words import Text, Translator
from render.drawing import lettering
from render.drawing.outlines import Box, Point
from render.drawing.palette import INDEX, PALETTE, TABLE, Colour
from render.drawing.pen import Pen
from render.drawing.sprite_cache import Sprite, SpriteCache
from render.drawing.view import View

Ts = TypeVarTuple("Ts")

WIDTH = 1230
#: No sprite that may lie partly out of view reaches farther from its middle.
_REACH = 100
_TO_MIDDLE = {"left": 0.5, "centre": 0, "right": -0.5}
_SPRITES = SpriteCache(20 << 20)
#: zlib's. The next worthwhile step saves a quarter of the bytes, and takes three times as long.
_EFFORT = 3


class Canvas:
    """Places are given as on the full-size picture, whatever the scale and whichever part is in view."""

    def __init__(self, words: Translator, view: Box, scale: float = 1) -> None:
        self.words = words
        # Rounded, so that two ways to one scale share their sprites.
        self.scale, self.view = round(scale, 5), view
        self.image = Image.new("P", self.pixel(view[2], view[3]), INDEX[TABLE])
        self.image.putpalette(PALETTE)
        self._draw = ImageDraw.Draw(self.image)

    def pixel(self, x: float, y: float) -> tuple[int, int]:
        return round((x - self.view[0]) * self.scale), round((y - self.view[1]) * self.scale)

    def shows(self, x: float, y: float, across: float, down: float) -> bool:
        """Whether anything is in view of what reaches so far from a point."""
        left, top, right, bottom = self.view
        return left - across < x < right + across and top - down < y < bottom + down

    @contextmanager
    def inset(self, view: View) -> Iterator["Canvas"]:
        """A canvas for a map, which then fills the view's window."""
        inner = Canvas(self.words, view.box, self.scale * view.zoom)
        yield inner
        self.image.paste(inner.image, self.pixel(*view.window[:2]))

    def fill(self, box: Box, colour: Colour) -> None:
        (left, top), (right, bottom) = self.pixel(box[0], box[1]), self.pixel(box[2], box[3])
        self._draw.rectangle((left, top, max(left, right - 1), max(top, bottom - 1)), INDEX[colour])

    def polygon(self, x: float, y: float, outline: Iterable[Point], colour: Colour) -> None:
        """An outline that is given from (x, y). For a large shape it is quicker than a sprite."""
        (left, top), scale = self.pixel(x, y), self.scale
        self._draw.polygon([(left + a * scale, top + b * scale) for a, b in outline], INDEX[colour])

    def lines(self, lines: Iterable[tuple[Point, Point]], colour: Colour, thickness: float) -> None:
        """With round ends."""
        width = round(thickness * self.scale) | 1
        for line in lines:
            ends = [self.pixel(*end) for end in line]
            self._draw.line(ends, INDEX[colour], width)
            for end in ends:
                self._draw.circle(end, width // 2, INDEX[colour])

    def put(self, x: float, y: float, paint: Callable[[Pen, *Ts], None], *args: *Ts) -> None:
        """The sprite `paint(pen, *args)`."""
        if not self.shows(x, y, _REACH, _REACH):
            return

        def make() -> Sprite:
            paint(pen := Pen(scale=self.scale), *args)
            return pen.sprite()

        self._paste(x, y, _SPRITES.get((paint, args, self.scale), make))

    def draw(self, pen: Pen) -> None:
        """A drawing in pixels that is made only once, and so is not worth a place in the cache."""
        self._paste(0, 0, pen.sprite())

    def write(
        self,
        x: float,
        y: float,
        text: Text,
        size: int,
        colour: Colour,
        align: Literal["left", "centre", "right"] = "centre",
        room: float = WIDTH,
    ) -> float:
        """A line of text, made to fit `room`. Returns its width."""
        line, size = lettering.fitted(self.words.plain(text), size, room)
        width = lettering.width(line, size)

        def make() -> Sprite:
            mask = lettering.mask(line, size * self.scale)
            return Sprite(mask, mask, -mask.width // 2, -mask.height // 2)

        # Only the mask is used, so one sprite serves every colour.
        _, mask, left, top = _SPRITES.get((line, size, self.scale), make)
        x, y = self.pixel(x + width * _TO_MIDDLE[align], y)
        self._draw.bitmap((x + left, y + top), mask, INDEX[colour])
        return width

    def _paste(self, x: float, y: float, sprite: Sprite) -> None:
        left, top = self.pixel(x, y)
        self.image.paste(sprite.image, (left + sprite.left, top + sprite.top), sprite.mask)

    def png(self) -> bytes:
        file = BytesIO()
        self.image.save(file, "PNG", compress_level=_EFFORT)
        return file.getvalue()
