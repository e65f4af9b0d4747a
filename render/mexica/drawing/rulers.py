"""The coordinates round the map."""

from engine.mexica.rules.board import COLUMNS, ROWS
from render.drawing.canvas import WIDTH, Canvas
from render.drawing.palette import CARD, CREAM, WHITE
from render.drawing.view import View
from render.mexica.drawing.layout import HIGH, WIDE, point
from render.mexica.drawing.views import SHORE_TOP, SIDE_RULER, TOP_RULER, WHOLE_BOARD, inside_rulers

#: Where squares are narrower than this, only every other one has its coordinate.
_NARROW = 30


def draw(canvas: Canvas, view: View) -> None:
    if view == WHOLE_BOARD:
        _on_the_lake(canvas, view)
    else:
        _on_strips(canvas, view)


def _on_the_lake(canvas: Canvas, view: View) -> None:
    """On all four edges, since the middle of the island is far from any one of them."""
    for column, letter in enumerate(COLUMNS):
        for y in (view.window[1] + 19, SHORE_TOP - 16):
            canvas.write(view.point(*point(column, 0))[0], y, letter, 34, WHITE)
    for row in range(ROWS):
        for x in (24, WIDTH - 24):
            canvas.write(x, view.point(*point(0, row))[1], str(row + 1), 34 if row < 9 else 32, WHITE)


def _on_strips(canvas: Canvas, view: View) -> None:
    left, top, right, bottom = inside_rulers(view).window
    canvas.fill((left - SIDE_RULER, top - TOP_RULER, right, top), CARD)
    canvas.fill((left - SIDE_RULER, top, left, bottom), CARD)
    size, step = 34 if HIGH * view.zoom > 40 else 30, 2 if WIDE * view.zoom < _NARROW else 1
    for column in range(0, len(COLUMNS), step):
        if left + 4 < (x := view.point(*point(column, 0))[0]) < right - 12:
            canvas.write(x, top - TOP_RULER / 2, COLUMNS[column], size, CREAM)
    for row in range(0, ROWS, step):
        if top + 4 < (y := view.point(*point(0, row))[1]) < bottom - 13:
            canvas.write(left - SIDE_RULER / 2, y, str(row + 1), size, CREAM)
