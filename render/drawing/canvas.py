"""A picture in the making: cached sprites pasted straight onto a palette image."""

from collections.abc import Callable, Iterator
from contextlib import contextmanager
from io import BytesIO
from typing import Literal, TypeVarTuple

from PIL import Image, ImageDraw

from render.drawing import lettering
from render.drawing.outlines import Box, Point
from render.drawing.palette import INDEX, TABLE, Colour, swatches
from render.drawing.pen import Pen
from render.drawing.sprite_cache import Sprite, SpriteCache, flattened

Ts = TypeVarTuple("Ts")

WIDTH, HEIGHT = 1600, 1280
_CLOSE_UP = 2
_PNG_BYTES = 250_000
_SPRITES = SpriteCache(20 << 20)
_BACKDROPS = SpriteCache(10 << 20)


class Canvas:
    """Places are given as on the full-size picture, whatever the scale and whichever part is in view."""

    def __init__(self, scale: float = 1, view: Box = (0, 0, WIDTH, HEIGHT)) -> None:
        self.scale, self.view = scale, view
        self.image = Image.new("P", self.pixel(view[2], view[3]), INDEX[TABLE])
        self.image.putpalette(swatches().getpalette() or [])

    def pixel(self, x: float, y: float) -> tuple[int, int]:
        return round((x - self.view[0]) * self.scale), round((y - self.view[1]) * self.scale)

    def backdrop(self, paint: Callable[["Canvas"], None]) -> None:
        """Covers the canvas with what `paint` draws, which must never change."""

        def make() -> Sprite:
            blank = Canvas(self.scale, self.view)
            paint(blank)
            return Sprite(blank.image)

        self.image.paste(_BACKDROPS.get((paint, self.scale, self.view), make).image)

    @contextmanager
    def close_up(self, window: Box, centre: Point | None) -> Iterator["Canvas"]:
        """A canvas that fills `window` with the part of it around `centre`; this one if there is none."""
        if centre is None:
            yield self
            return
        across, down = (window[2] - window[0]) / _CLOSE_UP, (window[3] - window[1]) / _CLOSE_UP
        left = min(max(centre[0] - across / 2, window[0]), window[2] - across)
        top = min(max(centre[1] - down / 2, window[1]), window[3] - down)
        near = Canvas(self.scale * _CLOSE_UP, (left, top, left + across, top + down))
        yield near
        self.image.paste(near.image, self.pixel(*window[:2]))

    def fill(self, box: Box, colour: Colour, radius: float = 0) -> None:
        left, top, right, bottom = *self.pixel(*box[:2]), *self.pixel(*box[2:])
        if radius:
            corners = (left, top, right - 1, bottom - 1)
            ImageDraw.Draw(self.image).rounded_rectangle(corners, round(radius * self.scale), INDEX[colour])
        else:
            self.image.paste(INDEX[colour], (left, top, right, bottom))

    def put(
        self, x: float, y: float, paint: Callable[[Pen, *Ts], None], *args: *Ts, on: Colour | None = None
    ) -> None:
        """The sprite `paint(pen, *args)`. Its edges blend with `on`, or else the colour now at (x, y)."""
        at = self.pixel(x, y)
        ground = INDEX[on] if on else self._ground(at)

        def make() -> Sprite:
            pen = Pen(scale=self.scale)
            paint(pen, *args)
            return flattened(*pen.image(), ground)

        self._paste(at, _SPRITES.get((paint, args, self.scale, ground), make))

    def draw(self, pen: Pen, on: Colour) -> None:
        """A drawing in pixels that is made only once, and so is not worth a place in the cache."""
        self._paste((0, 0), flattened(*pen.image(), INDEX[on]))

    def write(
        self,
        x: float,
        y: float,
        text: str,
        size: int,
        colour: Colour,
        align: Literal["left", "centre", "right"] = "centre",
        room: float = WIDTH,
    ) -> float:
        """A line of text on a plain ground, made to fit `room`. Returns its width."""
        text, size = lettering.fitted(text, size, room)
        width = lettering.width(text, size)
        at = self.pixel(x + {"left": width / 2, "centre": 0, "right": -width / 2}[align], y)
        ground = self._ground(at)

        def make() -> Sprite:
            mask = lettering.mask(text, size * self.scale)
            sprite = Image.new("RGBA", mask.size, colour)
            sprite.putalpha(mask)
            return flattened(sprite, -(mask.width // 2), -(mask.height // 2), ground)

        self._paste(at, _SPRITES.get((text, size, colour, self.scale, ground), make))
        return width

    def _ground(self, at: tuple[int, int]) -> int:
        wide, high = self.image.size
        index = self.image.getpixel((min(max(at[0], 0), wide - 1), min(max(at[1], 0), high - 1)))
        assert isinstance(index, int)
        return index

    def _paste(self, at: tuple[int, int], ready: Sprite) -> None:
        self.image.paste(ready.image, (at[0] + ready.left, at[1] + ready.top), ready.mask)

    def png(self) -> bytes:
        """Packed quickly; packed again, harder, only if that leaves it large."""
        quick = self._packed(2)
        return quick if len(quick) <= _PNG_BYTES else self._packed(6)

    def _packed(self, effort: int) -> bytes:
        file = BytesIO()
        self.image.save(file, "PNG", compress_level=effort)
        return file.getvalue()
