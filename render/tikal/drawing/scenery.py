"""Sprites of scenery, which have hard edges.

Leaves, ground and masonry have so many outlines that smoothing them would make a picture's file much larger,
and on them the steps of the pixels hardly show. Scenery has only filled outlines and lines. Each replaces
what the sprite has under it, so a shadow is drawn first.
"""

from collections.abc import Callable
from math import ceil, floor
from typing import TypeVarTuple

from PIL import Image, ImageDraw

from render.drawing.canvas import Canvas
from render.drawing.pen import Pen
from render.drawing.sprite_cache import Sprite, SpriteCache

Ts = TypeVarTuple("Ts")

#: No sprite of scenery reaches farther from its middle.
_REACH = 110
_SPRITES = SpriteCache(12 << 20)


def put(canvas: Canvas, x: float, y: float, paint: Callable[[Pen, *Ts], None], *args: *Ts) -> None:
    """Does what `Canvas.put` does, without smoothing."""

    def make() -> Sprite:
        paint(pen := Pen(scale=canvas.scale), *args)
        return _unsmoothed(pen)

    if canvas.shows(x, y, _REACH, _REACH):
        canvas.paste(*canvas.pixel(x, y), _SPRITES.get((paint, args, canvas.scale), make))


def _unsmoothed(pen: Pen) -> Sprite:
    xs, ys = zip(*(point for stroke in pen.strokes for point in stroke.points), strict=True)
    margin = max(stroke.thickness for stroke in pen.strokes) / 2 + 1
    left, top = floor(min(xs) - margin), floor(min(ys) - margin)
    image = Image.new("RGBa", (ceil(max(xs) + margin) - left, ceil(max(ys) + margin) - top))
    draw = ImageDraw.Draw(image)
    for stroke in pen.strokes:
        points = [(floor(x) - left, floor(y) - top) for x, y in stroke.points]
        red, green, blue, opacity, *_ = *stroke.colour, 255
        ink = (*(tone * opacity // 255 for tone in (red, green, blue)), opacity)
        if stroke.thickness:
            draw.line(points, ink, max(1, round(stroke.thickness)), "curve")
        else:
            draw.polygon(points, ink)
    return Sprite(image, left, top)
