"""Sprites are drawn with a pen, around the point (0, 0), and come out smooth at any scale."""

from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from math import ceil, cos, floor, radians, sin
from typing import NamedTuple, Self

from PIL import Image, ImageChops, ImageDraw, ImageFilter

from render.drawing import lettering
from render.drawing.outlines import Box, Point, oval, rectangle
from render.drawing.palette import INK, Colour
from render.drawing.sprite_cache import Claim, Sprite

#: Pillow draws on whole pixels, so a sprite is drawn larger and then averaged.
_SUPERSAMPLING = 3


class _Stroke(NamedTuple):
    points: list[Point]
    colour: Colour
    #: It is drawn only inside this outline, if there is one.
    clip: list[Point] | None
    #: The thickness of a line; 0 for a filled outline. For a text, that of its halo.
    thickness: float = 0
    blur: float = 0
    #: If there is text, `points` are opposite corners of its line.
    text: str = ""
    size: float = 0


@dataclass(frozen=True)
class Pen:
    strokes: list[_Stroke] = field(default_factory=list)
    claims: list[Claim] = field(default_factory=list)
    x: float = 0
    y: float = 0
    scale: float = 1
    angle: float = 0
    clip: list[Point] | None = None

    def at(self, x: float, y: float, scale: float = 1, angle: float = 0) -> Self:
        """A pen on the same sprite, moved, scaled and turned clockwise. Text stays upright."""
        ((x, y),) = self._placed([(x, y)])
        return replace(self, x=x, y=y, scale=self.scale * scale, angle=self.angle + angle)

    def within(self, outline: Sequence[Point]) -> Self:
        """A pen on the same sprite that draws only inside an outline, as for shading a shape."""
        return replace(self, clip=self._placed(outline))

    def _placed(self, points: Sequence[Point]) -> list[Point]:
        a, b = self.scale * cos(radians(self.angle)), self.scale * sin(radians(self.angle))
        return [(self.x + a * x - b * y, self.y + b * x + a * y) for x, y in points]

    def fill(self, outline: Sequence[Point], colour: Colour, edge: float = 0, ink: Colour = INK) -> None:
        """A filled outline, with an edge of this thickness outside it."""
        if edge:
            self.ring(outline, ink, 2 * edge)
        self.strokes.append(_Stroke(self._placed(outline), colour, self.clip))

    def glow(self, outline: Sequence[Point], colour: Colour, blur: float) -> None:
        """A filled outline with soft edges. Its many tones make the file larger, so use it sparingly."""
        self.strokes.append(_Stroke(self._placed(outline), colour, self.clip, blur=blur * self.scale))

    def disc(
        self, x: float, y: float, radius: float, colour: Colour, edge: float = 0, ink: Colour = INK
    ) -> None:
        if edge:
            self.fill(oval(x, y, radius + edge), ink)
        self.fill(oval(x, y, radius), colour)

    def line(self, points: Sequence[Point], colour: Colour, thickness: float) -> None:
        """With round ends and corners."""
        self.strokes.append(_Stroke(self._placed(points), colour, self.clip, thickness * self.scale))

    def ring(self, outline: Sequence[Point], colour: Colour, thickness: float) -> None:
        self.line([*outline, outline[0]], colour, thickness)

    def text(
        self, x: float, y: float, text: str, size: float, colour: Colour, halo: float = 0, ink: Colour = INK
    ) -> None:
        """Text centred on a point, with a halo of `ink` that is so thick. Nothing may cover it later."""
        ((x, y),), size, halo = self._placed([(x, y)]), size * self.scale, halo * self.scale
        half = lettering.width(text, size) / 2
        across, down = half + size / 4, size * lettering.LINE / 2
        corners = [(x - across, y - down), (x + across, y + down)]
        if halo:
            self.strokes.append(_Stroke(corners, ink, self.clip, halo, text=text, size=size))
        self.strokes.append(_Stroke(corners, colour, self.clip, text=text, size=size))
        self.claims.append(Claim(None, lettering.inked(x, y, text, size)))

    def claim(self, seat: int, box: Box) -> None:
        """Says that this part of the sprite shows whose piece it is. Only that seat's signs may cover it."""
        xs, ys = zip(*self._placed(rectangle(*box)), strict=True)
        self.claims.append(Claim(seat, (min(xs), min(ys), max(xs), max(ys))))

    def sprite(self) -> Sprite:
        left, top, right, bottom = _bounds(self.strokes)
        size = (right - left) * _SUPERSAMPLING, (bottom - top) * _SUPERSAMPLING
        # Its colours are multiplied by their opacity, so that pasting and averaging blend them rightly.
        image = Image.new("RGBa", size)
        for stroke in self.strokes:
            _paint(image, stroke, left, top)
        return Sprite(image.reduce(_SUPERSAMPLING), left, top, tuple(self.claims))

    def hard_edged_sprite(self) -> Sprite:
        """Of filled outlines and lines only. Each replaces what is under it, so a shadow is drawn first."""
        xs, ys = zip(*(point for stroke in self.strokes for point in stroke.points), strict=True)
        margin = max(stroke.thickness for stroke in self.strokes) / 2 + 1
        left, top = floor(min(xs) - margin), floor(min(ys) - margin)
        image = Image.new("RGBa", (ceil(max(xs) + margin) - left, ceil(max(ys) + margin) - top))
        draw = ImageDraw.Draw(image)
        for stroke in self.strokes:
            points = [(floor(x) - left, floor(y) - top) for x, y in stroke.points]
            red, green, blue, opacity, *_ = *stroke.colour, 255
            ink = (*(tone * opacity // 255 for tone in (red, green, blue)), opacity)
            if stroke.thickness:
                draw.line(points, ink, max(1, round(stroke.thickness)), "curve")
            else:
                draw.polygon(points, ink)
        return Sprite(image, left, top)


def _bounds(strokes: Sequence[_Stroke]) -> tuple[int, int, int, int]:
    boxes = []
    for stroke in strokes:
        reach = 0 if stroke.clip or stroke.text else stroke.thickness / 2 + 2.5 * stroke.blur
        xs, ys = zip(*(stroke.clip or stroke.points), strict=True)
        boxes.append((min(xs) - reach, min(ys) - reach, max(xs) + reach, max(ys) + reach))
    lefts, tops, rights, bottoms = zip(*boxes, strict=True)
    return floor(min(lefts)), floor(min(tops)), ceil(max(rights)) + 1, ceil(max(bottoms)) + 1


def _paint(image: Image.Image, stroke: _Stroke, left: int, top: int) -> None:
    def enlarged(points: Sequence[Point]) -> list[Point]:
        return [((x - left) * _SUPERSAMPLING, (y - top) * _SUPERSAMPLING) for x, y in points]

    red, green, blue, opacity, *_ = *stroke.colour, 255
    if opacity == 255 and not (stroke.clip or stroke.blur or stroke.text):
        _trace(ImageDraw.Draw(image), stroke, enlarged(stroke.points), (red, green, blue, 255))
        return
    # What blends goes through a mask, which is only as large as the stroke.
    own = _bounds([stroke._replace(clip=None)])
    corner = (own[0] - left) * _SUPERSAMPLING, (own[1] - top) * _SUPERSAMPLING
    left, top = own[:2]
    mask = Image.new("L", ((own[2] - left) * _SUPERSAMPLING, (own[3] - top) * _SUPERSAMPLING))
    _trace(ImageDraw.Draw(mask), stroke, enlarged(stroke.points), (opacity,))
    if stroke.blur:
        mask = mask.filter(ImageFilter.GaussianBlur(stroke.blur * _SUPERSAMPLING))
    if stroke.clip:
        inside = Image.new("L", mask.size)
        ImageDraw.Draw(inside).polygon(enlarged(stroke.clip), 255)
        mask = ImageChops.multiply(mask, inside)
    # Given a plain colour, Pillow would not multiply it by the mask where the sprite is still empty.
    image.paste(Image.new("RGBa", mask.size, (red, green, blue, 255)), corner, mask)


def _trace(draw: ImageDraw.ImageDraw, stroke: _Stroke, points: list[Point], ink: Colour) -> None:
    thickness = stroke.thickness * _SUPERSAMPLING
    if stroke.text:
        letters = lettering.mask(stroke.text, stroke.size * _SUPERSAMPLING, thickness)
        (left, top), (right, bottom) = points
        draw.bitmap(
            (round((left + right - letters.width) / 2), round((top + bottom - letters.height) / 2)),
            letters,
            ink,
        )
    elif thickness:
        draw.line(points, ink, round(thickness))
        for point in points:
            draw.circle(point, max(0, thickness / 2 - 0.5), ink)
    else:
        draw.polygon(points, ink)
