"""The forest where nobody has been."""

from itertools import product
from math import floor
from random import Random

from render.drawing.canvas import Canvas
from render.drawing.outlines import rounded
from render.drawing.palette import CREAM, colours, faint
from render.drawing.pen import Pen
from render.tikal.drawing import plants
from render.tikal.drawing.layout import hexagon
from render.tikal.drawing.plants import DEEP, EMERALD, OLIVE, TEAL

#: One patch is repeated across the map. A row of pixels that repeats adds little to the file.
_ACROSS, _DOWN = 360, 540
#: From the lowest layer up: the columns and rows of trees in a patch, and the kinds to choose from.
_LAYERS = ((4, 6, (DEEP,)), (3, 5, (TEAL, TEAL, EMERALD)), (2, 3, (EMERALD, OLIVE)))
_AMBER, _CORAL, _SCARLET, _AZURE, _LEMON, _SURVEY = colours(
    "e0b040", "e07850", "e03c2c", "2c78d0", "f8cc40", "b4d488"
)
#: Trees in flower and tall palms, which hide that the patch repeats.
_FLOWERING = ((70, 130, _AMBER), (560, 40, _CORAL), (820, 330, _AMBER), (330, 420, _CORAL), (1130, 700, _CORAL))
_PALMS = ((250, 90), (700, 190), (1010, 60), (120, 340), (520, 520), (1180, 430), (900, 800), (660, 960))


def draw(canvas: Canvas) -> None:
    patch = Canvas(canvas.words, (0, 0, _ACROSS, _DOWN), canvas.scale)
    patch.backdrop(patch.view, _patch)
    (left, top), (wide, high) = canvas.pixel(0, 0), patch.image.size
    for x in range(left - wide * -floor(-left / wide), canvas.image.width, wide):
        for y in range(top - high * -floor(-top / high), canvas.image.height, high):
            canvas.image.paste(patch.image, (x, y))
    for x, y, colour in _FLOWERING:
        canvas.put(x, y, _flowering_tree, colour)
    for x, y in _PALMS:
        canvas.put(x, y, plants.palm_crown, 46, OLIVE, 2)
    canvas.put(262, 78, _macaw, 1.0, 64)
    canvas.put(186, 42, _macaw, 0.7, 78)


def _patch(canvas: Canvas) -> None:
    rng = Random(4)
    canvas.fill(canvas.view, DEEP.shade)
    for layer, (columns, rows, kinds) in enumerate(_LAYERS):
        for row, column in product(range(rows), range(columns)):
            x = (column + row % 2 / 2 + rng.uniform(-0.22, 0.22)) * _ACROSS / columns
            y = (row + layer / 3 + rng.uniform(-0.22, 0.22)) * _DOWN / rows
            leaves, form = rng.choice(kinds), rng.randrange(2)
            for across, down in product((-_ACROSS, 0, _ACROSS), (-_DOWN, 0, _DOWN)):
                canvas.put(x + across, y + down, plants.tree, 58 - 5 * layer - 7 * form, leaves, form + layer)
    for x, y in ((60, 230), (270, 440)):
        canvas.put(x, y, plants.palm_crown, 40, EMERALD, 1)


def _flowering_tree(pen: Pen, colour: tuple[int, ...]) -> None:
    plants.tree(pen, 44, OLIVE, 5)
    plants.blossoms(pen.at(-4, -6), 33, 22, colour)


def _macaw(pen: Pen, scale: float, heading: float) -> None:
    pen = pen.at(0, 0, scale, heading)
    pen.fill([(-4, 8), (0, 46), (4, 8)], _AZURE)
    pen.fill([(-3.5, 8), (0, 34), (3.5, 8)], _SCARLET)
    for way in (-1, 1):
        for reach, colour in ((1, _AZURE), (0.72, _LEMON), (0.52, _SCARLET)):
            wing = [(0, -9), (16, -16), (40, -4), (33, -1), (33, 3), (25, 3), (23, 8), (15, 7), (0, 10)]
            pen.fill([(way * x * reach, -9 + (y + 9) * reach) for x, y in wing], colour)
    pen.line([(0, -15), (0, 9)], _SCARLET, 9)
    pen.fill([(-3, -18), (0, -25), (3, -18)], CREAM)


def frontier(pen: Pen) -> None:
    """An unexplored hex beside an explored one: shaded, so that its name can be read, and staked out."""
    outline = rounded(hexagon(6), [10] * 6)
    pen.fill(outline, faint(DEEP.shade, 0.55))
    pen.ring(outline, faint(_SURVEY, 0.55), 2.4)
