"""Choices side by side: a sheet of small labelled pictures."""

from engine.words import Text
from render.drawing.artist import Artist
from render.drawing.canvas import WIDTH, Canvas
from render.drawing.outlines import Box
from render.drawing.palette import CARD, CREAM, GLOW, GLOW_PALE, INK, TABLE
from render.drawing.pen import Pen
from render.scene import Scene

_GAP, _CAPTION = 12, 54
#: By the number of pictures in a row, the height of one.
_HEIGHTS = {1: 460, 2: 400, 3: 330}


def _columns(count: int) -> int:
    return 2 if count == 4 else min(count, 3)


def height(count: int) -> int:
    columns = _columns(count)
    return _GAP + -(-count // columns) * (_HEIGHTS[columns] + _CAPTION + _GAP)


def draw(canvas: Canvas, scene: Scene, artist: Artist, top: float) -> None:
    columns = _columns(len(scene.alternatives))
    wide, high = (WIDTH - _GAP) // columns - _GAP, _HEIGHTS[columns]
    canvas.fill((0, top, WIDTH, top + height(len(scene.alternatives))), TABLE)
    for index, (label, small) in enumerate(scene.alternatives):
        row, column = divmod(index, columns)
        left, y = _GAP + column * (wide + _GAP), top + _GAP + row * (high + _CAPTION + _GAP)
        artist.map(canvas, small, artist.small_view(small, (left, y, left + wide, y + high)))
        _caption(canvas, (left, y + high, left + wide, y + high + _CAPTION), label, small.caption)


def _caption(canvas: Canvas, box: Box, label: str, caption: Text) -> None:
    left, top, right, bottom = box
    canvas.fill(box, CARD)
    canvas.put(left + 32, (top + bottom) / 2, _label, label)
    canvas.write(left + 66, (top + bottom) / 2, caption, 36, CREAM, "left", right - left - 72)


def _label(pen: Pen, label: str) -> None:
    pen.disc(0, 0, 23, GLOW_PALE, 2, GLOW)
    pen.text(0, 0, label, 40, INK)
