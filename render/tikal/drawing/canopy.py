"""The forest where nobody has been."""

from itertools import product
from random import Random

from render.drawing.canvas import Canvas
from render.drawing.outlines import rounded
from render.drawing.palette import CREAM, GOLD, Colour, colours
from render.drawing.pen import Pen
from render.tikal.drawing import plants
from render.tikal.drawing.layout import hexagon
from render.tikal.drawing.plants import DEEP, EMERALD, OLIVE, TEAL

#: One patch is repeated across the map. A row of pixels that repeats adds little to the file.
_ACROSS, _DOWN = 288, 672
#: From the lowest layer up: the columns and rows of trees in a patch, and their leaves.
_LAYERS = ((2, 6, DEEP), (2, 5, TEAL), (1, 5, EMERALD))
_AMBER, _CORAL, _SCARLET, _AZURE, _LEMON, _SURVEY = colours(
    "e0b040", "e07850", "e03c2c", "2c78d0", "f8cc40", "5c9c64"
)
#: Trees in flower and tall palms, which hide that the patch repeats.
_FLOWERING = (
    (560, 250, _CORAL),
    (880, 330, _AMBER),
    (370, 290, _AMBER),
    (1090, 660, _CORAL),
    (780, 860, _AMBER),
    (680, 430, _CORAL),
)
_PALMS = (
    (720, 230),
    (120, 340),
    (560, 560),
    (1130, 430),
    (900, 800),
    (950, 540),
    (400, 160),
    (1110, 850),
    (730, 690),
)


def draw(canvas: Canvas) -> None:
    patch = Canvas(canvas.words, (0, 0, _ACROSS, _DOWN), canvas.scale)
    patch.backdrop(patch.view, _patch)
    (left, top), (wide, high) = canvas.pixel(0, 0), patch.image.size
    for x in range(-(-left % wide), canvas.image.width, wide):
        for y in range(-(-top % high), canvas.image.height, high):
            canvas.image.paste(patch.image, (x, y))
    for x, y, colour in _FLOWERING:
        canvas.put_scenery(x, y, _flowering_tree, colour)
    for x, y in _PALMS:
        canvas.put_scenery(x, y, plants.palm_crown, 46, OLIVE, 2)
    canvas.put_scenery(258, 86, _macaw, 1.0, 64)
    canvas.put_scenery(170, 38, _macaw, 0.7, 78)


def _patch(canvas: Canvas) -> None:
    rng = Random(4)
    canvas.fill(canvas.view, DEEP.shade)
    for layer, (columns, rows, leaves) in enumerate(_LAYERS):
        for row, column in product(range(rows), range(columns)):
            x = (column + row % 2 / 2 + rng.uniform(-0.22, 0.22)) * _ACROSS / columns
            y = (row + layer / 3 + rng.uniform(-0.22, 0.22)) * _DOWN / rows
            form = rng.randrange(2)
            for across, down in product((-_ACROSS, 0, _ACROSS), (-_DOWN, 0, _DOWN)):
                canvas.put_scenery(
                    x + across, y + down, plants.tree, 74 - 6 * layer - 8 * form, leaves, form + layer
                )


def _flowering_tree(pen: Pen, colour: Colour) -> None:
    plants.tree(pen, 54, OLIVE, 5)
    plants.blossoms(pen.at(-4, -6), 33, 14, colour)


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


def frontier(pen: Pen, is_open: bool) -> None:
    """An unexplored hex beside an explored one. Its rim is golden if the waiting tile can go there."""
    pen.fill(rounded(hexagon(4), [10] * 6), GOLD if is_open else _SURVEY)
    pen.fill(rounded(hexagon(8 if is_open else 6.4), [9] * 6), DEEP.dark)
    for seed, (x, y, radius) in enumerate(
        ((-17, -50, 30), (30, -38, 30), (-50, -4, 32), (52, 6, 29), (-20, 44, 33), (24, 50, 27))
    ):
        pen.fill(plants.blob(x, y, radius, 0.8 * radius, seed), DEEP.body)
        pen.fill(plants.blob(x - 4, y - 6, 0.66 * radius, 0.46 * radius, seed, 6), DEEP.light)
