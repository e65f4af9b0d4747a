"""A picture in the making: cached sprites, pasted onto it. Nothing is drawn or scaled anew for a picture."""

from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager
from typing import Literal, TypeVarTuple

from PIL import Image, ImageDraw

from engine.words import Text, Translator
from render.drawing import lettering
from render.drawing.outlines import Box, Point
from render.drawing.palette import INK, TABLE, Colour
from render.drawing.pen import Pen
from render.drawing.sprite_cache import Claim, Sprite, SpriteCache
from render.drawing.view import View

Ts = TypeVarTuple("Ts")

WIDTH = 1230
#: No sprite that may lie partly out of view reaches farther from its middle.
_REACH = 130
_TO_MIDDLE = {"left": 0.5, "centre": 0, "right": -0.5}
_SPRITES = SpriteCache(40 << 20)


class Canvas:
    """Places are given as on the full-size picture, whatever the scale and whichever part is in view."""

    def __init__(self, words: Translator, view: Box, scale: float = 1, ground: Colour = TABLE) -> None:
        self.words = words
        # Rounded, so that two ways to one scale share their sprites.
        self.scale, self.view = round(scale, 5), view
        self._left, self._top = round(view[0] * self.scale), round(view[1] * self.scale)
        self.image = Image.new("RGB", self.pixel(view[2], view[3]), ground)
        self._draw, self._pixels = ImageDraw.Draw(self.image), self.image.im

    def pixel(self, x: float, y: float) -> tuple[int, int]:
        """The map's pixels lie the same whatever is in view, so that tiles meet without a seam."""
        return round(x * self.scale) - self._left, round(y * self.scale) - self._top

    def shows(self, x: float, y: float, across: float, down: float) -> bool:
        """Whether anything is in view of what reaches so far from a point."""
        left, top, right, bottom = self.view
        return left - across < x < right + across and top - down < y < bottom + down

    @contextmanager
    def inset(self, view: View, ground: Colour = TABLE) -> Iterator["Canvas"]:
        """A canvas for a map, which then fills the view's window."""
        inner = Canvas(self.words, view.box, self.scale * view.zoom, ground)
        yield inner
        self.image.paste(inner.image, self.pixel(*view.window[:2]))

    def fill(self, box: Box, colour: Colour) -> None:
        (left, top), (right, bottom) = self.pixel(box[0], box[1]), self.pixel(box[2], box[3])
        self._draw.rectangle((left, top, max(left, right - 1), max(top, bottom - 1)), colour)

    def put(self, x: float, y: float, paint: Callable[[Pen, *Ts], None], *args: *Ts) -> None:
        """The sprite `paint(pen, *args)`, which is drawn the first time that it is needed at this scale."""
        self._put(x, y, Pen.sprite, paint, *args)

    def put_scenery(self, x: float, y: float, paint: Callable[[Pen, *Ts], None], *args: *Ts) -> None:
        """As `put`, with hard edges. They hardly show on leaves and masonry, and make the file smaller."""
        self._put(x, y, Pen.hard_edged_sprite, paint, *args)

    def _put(
        self,
        x: float,
        y: float,
        finish: Callable[[Pen], Sprite],
        paint: Callable[[Pen, *Ts], None],
        *args: *Ts,
    ) -> None:
        if not self.shows(x, y, _REACH, _REACH):
            return
        if (sprite := _SPRITES.find(key := (finish, paint, args, self.scale))) is None:
            paint(pen := Pen(scale=self.scale), *args)
            sprite = _SPRITES.keep(key, finish(pen))
        self.paste(*self.pixel(x, y), sprite)

    def backdrop(self, box: Box, paint: "Callable[[Canvas, *Ts], None]", *args: *Ts) -> None:
        """Fills a box with what `paint(canvas, *args)` draws there. That is kept, so it must not change."""
        if (sprite := _SPRITES.find(key := (paint, args, box, self.scale))) is None:
            paint(whole := Canvas(self.words, box, self.scale), *args)
            sprite = _SPRITES.keep(key, Sprite(whole.image, 0, 0))
        self.image.paste(sprite.image, self.pixel(*box[:2]))

    def draw(self, paint: Callable[[Pen], None]) -> None:
        """A drawing that is made only once, and so is not worth a place in the cache. It is slow if large."""
        paint(pen := Pen(scale=self.scale))
        if pen.strokes:
            self.paste(*self.pixel(0, 0), pen.sprite())

    def write(
        self,
        x: float,
        y: float,
        text: Text,
        size: int,
        colour: Colour,
        align: Literal["left", "centre", "right"] = "centre",
        room: float = WIDTH,
        halo: float = 0,
        ink: Colour = INK,
    ) -> float:
        """A line of text, made to fit `room`, with a halo of `ink` that is so thick. Returns its width."""
        line, size = lettering.fitted(self.words.plain(text), size, room)
        width, scale = lettering.width(line, size), self.scale
        at = self.pixel(x + width * _TO_MIDDLE[align], y)

        if halo:
            self.paste(*at, _letters(line, size * scale, halo * scale), ink)
        self.paste(*at, _letters(line, size * scale, 0), colour)
        return width

    def paste(self, x: int, y: int, sprite: Sprite, colour: Colour | None = None) -> None:
        """At a pixel. A text is given its colour here, so that one sprite serves every colour."""
        # `Image.paste` spends as long on its checks as on a small sprite's pixels, so its core is called.
        pixels, x, y = sprite.image.im, x + sprite.left, y + sprite.top
        wide, high = pixels.size
        self._pixels.paste(colour or pixels, (x, y, x + wide, y + high), pixels)

    def segments(self, lines: Iterable[tuple[Point, Point]], colour: Colour, thickness: float) -> None:
        """Short straight lines with round ends. Those of one length and direction share a sprite."""
        for (left, top), (right, bottom) in lines:
            across, down = round((right - left) / 2, 1), round((bottom - top) / 2, 1)
            self.put((left + right) / 2, (top + bottom) / 2, _segment, across, down, colour, thickness)


def _letters(line: str, size: float, halo: float) -> Sprite:
    if (sprite := _SPRITES.find(key := (line, size, halo))) is None:
        mask = lettering.mask(line, size, halo)
        claims = () if halo else (Claim(None, lettering.inked(0, 0, line, size)),)
        sprite = _SPRITES.keep(key, Sprite(mask, -mask.width // 2, -mask.height // 2, claims))
    return sprite


def _segment(pen: Pen, across: float, down: float, colour: Colour, thickness: float) -> None:
    pen.line([(-across, -down), (across, down)], colour, thickness)
