"""Where the squares lie on the map, and which of them a picture shows."""

from functools import cache

from engine.mexica.rules.actions import Action
from engine.mexica.rules.board import COLUMNS, ROWS, SQUARES, STRIDE, Square
from engine.mexica.rules.state import State
from render.drawing.artist import HEADLINE
from render.drawing.outlines import Point
from render.drawing.view import View, start_of
from render.scene import Scene

CELL = 54
#: The room for the coordinates, above and below the squares.
RULER = 44
_LEFT, _TOP = 48, HEADLINE + RULER
WINDOW = (_LEFT, _TOP, _LEFT + CELL * len(COLUMNS), _TOP + CELL * ROWS)
#: The (columns, rows) that a view has room for, from the closest to the whole island.
_CROPS = ((12, 8), (14, 10), (len(COLUMNS), ROWS))
_FEWEST_ROWS = 5


def point(column: float, row: float) -> Point:
    return CELL * (column + 0.5), CELL * (row + 0.5)


@cache
def centre(square: Square) -> Point:
    return point(square % STRIDE, square // STRIDE)


def corners(square: Square) -> list[Point]:
    """Clockwise."""
    row, column = divmod(square, STRIDE)
    return [(CELL * (column + x), CELL * (row + y)) for x, y in ((0, 0), (1, 0), (1, 1), (0, 1))]


def board_view(scene: Scene[State, Action]) -> View:
    return _view((scene.zoom,) if scene.zoom else (), _CROPS[0][1])


def console_view(scene: Scene[State, Action]) -> View:
    return _view(scene.focus, _FEWEST_ROWS)


def _view(names: tuple[str, ...], fewest_rows: int) -> View:
    """Whole squares: the named ones, and one more on every side."""
    if not names:
        return View(WINDOW, (0, 0), 1)
    ys, xs = zip(*(divmod(SQUARES[name], STRIDE) for name in names), strict=True)
    left, right = max(min(xs) - 1, 0), min(max(xs) + 2, len(COLUMNS))
    top, bottom = max(min(ys) - 1, 0), min(max(ys) + 2, ROWS)
    columns = next(across for across, down in _CROPS if right - left <= across and bottom - top <= down)
    rows, zoom = max(bottom - top, fewest_rows), len(COLUMNS) / columns
    x, y = int(start_of(left, right, columns, len(COLUMNS))), int(start_of(top, bottom, rows, ROWS))
    return View((*WINDOW[:3], _TOP + CELL * rows * zoom), (CELL * x, CELL * y), zoom)
