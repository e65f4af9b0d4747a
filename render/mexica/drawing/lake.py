"""All the water, which never changes: the lake with its depths, and a canal under every square of land."""

from functools import cache
from itertools import product
from random import Random

from PIL import Image, ImageChops, ImageDraw, ImageFilter

from engine.bits import members
from engine.mexica.rules.board import COLUMNS, LAND, ROWS, STRIDE
from render.drawing.canvas import Canvas
from render.drawing.outlines import rectangle, rounded
from render.drawing.palette import Colour, mixed
from render.drawing.pen import Pen
from render.mexica.drawing import plants
from render.mexica.drawing.layout import HIGH, WIDE, centre, point
from render.mexica.drawing.palette import CANAL, CANAL_DARK, DEPTHS, RIPPLE

#: The lake is kept in patches of this size, so that a close view makes only those that it shows.
_PATCH = 310
_LEFT, _TOP, _ACROSS, _DOWN = -52, -42, 4, 3
#: The map's units to one pixel of the chart of depths, and how many pixels it has beyond the patches.
_GRAIN, _MARGIN = 5, 20
#: How shallow, out of 255, each of the `DEPTHS` after the first begins.
_CONTOURS = (56, 100, 140, 176)
#: In columns and rows.
_LILIES = ((2.9, 0.0), (14.6, 3.0), (17.2, 9.1), (6.5, 13.1))
_REEDS = ((-0.1, 0.9), (10.1, 0.0), (16.2, 4.1), (13.1, 11.1))
#: With the angle at which they swim.
_FISH = ((19.3, 3.9, 255), (12.7, 12.6, 60), (19.0, 9.7, 285))


def draw(canvas: Canvas) -> None:
    for column, row in product(range(_ACROSS), range(_DOWN)):
        left, top = _LEFT + _PATCH * column, _TOP + _PATCH * row
        if canvas.shows(left + _PATCH / 2, top + _PATCH / 2, _PATCH / 2, _PATCH / 2):
            canvas.backdrop((left, top, left + _PATCH, top + _PATCH), _patch)


def _patch(canvas: Canvas) -> None:
    left, top, right, bottom = canvas.view
    box = (*_on_chart(left, top), *_on_chart(right, bottom))
    depths = _chart().resize(canvas.image.size, Image.Resampling.BICUBIC, box)
    depths.putpalette(_tones())
    canvas.image.paste(depths.convert("RGB"))
    rng = Random(4)
    for row, column in product(range(ROWS), range(len(COLUMNS))):
        x, y, kind = *point(column, row), rng.randrange(12)
        if not LAND >> row * STRIDE + column & 1 and kind < 3 and column > 10 and row > 2:
            canvas.put(x + rng.uniform(-9, 9), y, _wave)
    for index, place in enumerate(_LILIES):
        canvas.put(*point(*place), plants.lilies, index % 3)
    for index, place in enumerate(_REEDS):
        canvas.put(*point(*place), plants.reeds, index % 2)
    for across, down, angle in _FISH:
        canvas.put(*point(across, down), _shoal, angle)
    for square in members(LAND):
        lake = tuple(not LAND << STRIDE >> square + STRIDE + step & 1 for step in (-STRIDE, 1, STRIDE, -1))
        canvas.put(*centre(square), _canal, (CANAL, CANAL_DARK)[sum(divmod(square, STRIDE)) % 2], lake)
    for square in members(LAND):
        if sum(divmod(square, STRIDE)) % 2:
            canvas.put(*centre(square), _ripples)


def _on_chart(x: float, y: float) -> tuple[float, float]:
    return (x - _LEFT) / _GRAIN + _MARGIN, (y - _TOP) / _GRAIN + _MARGIN


@cache
def _chart() -> Image.Image:
    """How shallow the lake is: the island's shape, blurred, and roughened so that its contours wander."""
    size = _ACROSS * _PATCH // _GRAIN + 2 * _MARGIN, _DOWN * _PATCH // _GRAIN + 2 * _MARGIN
    draw = ImageDraw.Draw(island := Image.new("L", size))
    for x, y in map(centre, members(LAND)):
        draw.rectangle((*_on_chart(x - 44, y - 42), *_on_chart(x + 40, y + 48)), 255)
    near, far = (island.filter(ImageFilter.GaussianBlur(radius)) for radius in (4, 17))
    noise = Image.frombytes("L", (30, 28), Random(7).randbytes(30 * 28)).point(lambda value: 165 + value // 3)
    rough = ImageChops.multiply(Image.blend(near, far, 0.55), noise.resize(size, Image.Resampling.BICUBIC))
    return rough.point(lambda value: round(16 * value**0.5)).filter(ImageFilter.GaussianBlur(2.5))


@cache
def _tones() -> bytes:
    """The water's colour for each value of the chart."""
    return b"".join(bytes(DEPTHS[sum(value >= start for start in _CONTOURS)]) for value in range(256))


def _curl(x: float, y: float, crests: int, length: float) -> list[tuple[float, float]]:
    """A line of small waves with pointed crests, centred on a point."""
    steps = range(6 * crests + 1)
    return [(x + length * (n / 6 - crests / 2), y - length * (n % 6 / 6 - 0.5) ** 2) for n in steps]


def _wave(pen: Pen) -> None:
    pen.line(_curl(0, 0, 3, 12), DEPTHS[-2], 2.2)


def _canal(pen: Pen, colour: Colour, lake: tuple[bool, ...]) -> None:
    """A square of canal with the lake on some sides. It overlaps the next ones, so that no seam shows."""
    north, east, south, west = lake
    radii = [14 * wet for wet in (north and west, north and east, south and east, south and west)]
    left, top, right, bottom = -WIDE / 2 - 1, -HIGH / 2 - 1, WIDE / 2 + (not east), HIGH / 2 + (not south)
    pen.fill(rounded(rectangle(left, top, right, bottom), radii), colour)


def _ripples(pen: Pen) -> None:
    pen.line(_curl(0, 5, 2, 12), RIPPLE, 2)


def _shoal(pen: Pen, angle: int) -> None:
    """Fish under the surface."""
    for x, y, scale in ((0, -14, 1), (-11, 6, 0.8), (10, 12, 0.7)):
        fish = pen.at(0, 0, 1, angle).at(x, y, scale)
        fish.fill([(0, 6), (-4, 14), (4, 14)], DEPTHS[-1])
        plants.blade(fish.at(0, 10), 0, 22, 6.5, mixed(DEPTHS[-1], RIPPLE, 0.15))
