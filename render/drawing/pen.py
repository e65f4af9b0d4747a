"""Sprites are drawn with a pen, around the point (0, 0), and come out true at any scale."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from math import ceil, cos, floor, radians, sin
from typing import NamedTuple, Self

from PIL import Image, ImageDraw

from render.drawing import lettering
from render.drawing.outlines import Point, oval
from render.drawing.palette import INDEX, INK, Colour
from render.drawing.sprite_cache import Sprite

#: Pillow draws on whole pixels, so a sprite is drawn larger and then sampled.
_SUPERSAMPLING = 3
#: The index of no colour.
_CLEAR = 255
_IS_DRAWN = [255] * _CLEAR + [0]


class _Stroke(NamedTuple):
    points: list[Point]
    colour: Colour
    #: The thickness of a line; 0 for a filled outline.
    thickness: float = 0
    #: If there is text, `points` are opposite corners of its line and `thickness` is its size.
    text: str = ""


@dataclass(frozen=True)
class Pen:
    strokes: list[_Stroke] = field(default_factory=list)
    x: float = 0
    y: float = 0
    scale: float = 1
    angle: float = 0

    def at(self, x: float, y: float, scale: float = 1, angle: float = 0) -> Self:
        """A pen on the same sprite, moved, scaled and turned clockwise. Text stays upright."""
        ((x, y),) = self._placed([(x, y)])
        return replace(self, x=x, y=y, scale=self.scale * scale, angle=self.angle + angle)

    def _placed(self, points: Sequence[Point]) -> list[Point]:
        a, b = self.scale * cos(radians(self.angle)), self.scale * sin(radians(self.angle))
        return [(self.x + a * x - b * y, self.y + b * x + a * y) for x, y in points]

    def fill(self, outline: Sequence[Point], colour: Colour, edge: float = 0, ink: Colour = INK) -> None:
        """A filled outline, with an edge of this thickness outside it."""
        if edge:
            self.ring(outline, ink, 2 * edge)
        self.strokes.append(_Stroke(self._placed(outline), colour))

    def disc(
        self, x: float, y: float, radius: float, colour: Colour, edge: float = 0, ink: Colour = INK
    ) -> None:
        if edge:
            self.fill(oval(x, y, radius + edge), ink)
        self.fill(oval(x, y, radius), colour)

    def line(self, points: Sequence[Point], colour: Colour, thickness: float) -> None:
        self.strokes.append(_Stroke(self._placed(points), colour, thickness * self.scale))

    def ring(self, outline: Sequence[Point], colour: Colour, thickness: float) -> None:
        self.line([*outline, outline[0]], colour, thickness)

    def text(self, x: float, y: float, text: str, size: float, colour: Colour) -> None:
        """Text centred on a point."""
        ((x, y),), size = self._placed([(x, y)]), size * self.scale
        across, down = lettering.width(text, size) / 2 + size / 8, size * lettering.LINE / 2
        self.strokes.append(_Stroke([(x - across, y - down), (x + across, y + down)], colour, size, text))

    def sprite(self) -> Sprite:
        reach = max((stroke.thickness / 2 for stroke in self.strokes if not stroke.text), default=0)
        xs, ys = zip(*(point for stroke in self.strokes for point in stroke.points), strict=True)
        left, top = floor(min(xs) - reach), floor(min(ys) - reach)
        size = ceil(max(xs) + reach) - left, ceil(max(ys) + reach) - top
        image = Image.new("P", (size[0] * _SUPERSAMPLING, size[1] * _SUPERSAMPLING), _CLEAR)
        draw = ImageDraw.Draw(image)
        for outline, colour, thickness, text in self.strokes:
            points = [((x - left) * _SUPERSAMPLING, (y - top) * _SUPERSAMPLING) for x, y in outline]
            thickness *= _SUPERSAMPLING
            if text:
                draw.bitmap(points[0], lettering.mask(text, thickness), INDEX[colour])
            elif thickness:
                draw.line(points, INDEX[colour], round(thickness))
                for point in points:
                    draw.circle(point, max(0, thickness / 2 - 0.5), INDEX[colour])
            else:
                draw.polygon(points, INDEX[colour])
        image = image.resize(size, Image.Resampling.NEAREST)
        return Sprite(image, image.point(_IS_DRAWN, "1"), left, top)
