"""Which part of the island each kind of picture shows. A view's window includes its coordinates."""

from collections.abc import Sequence

from engine.mexica.rules.actions import Action
from engine.mexica.rules.board import SQUARES
from engine.mexica.rules.state import State
from render.drawing.artist import HEADLINE
from render.drawing.canvas import WIDTH
from render.drawing.outlines import Box
from render.drawing.view import View, start_of
from render.mexica.drawing.layout import GRID_HEIGHT, GRID_WIDTH, HIGH, WIDE, centre
from render.scene import Scene

#: The room for the coordinates, beside the squares and above or below them.
SIDE_RULER, TOP_RULER = 48, 40
#: The height of the mainland's shore at the foot of the board, which holds the tallies.
SHORE = 106
SHORE_TOP = HEADLINE + GRID_HEIGHT + 2 * TOP_RULER + 2
#: Where the console's map ends and its side column begins, and the least and most height of that map.
COLUMN_LEFT, _LOWEST, _HIGHEST = 972, 540, 684
#: How much lake a cropped view may show beyond the outermost squares.
_RIM = 7
_CLOSE_UP = 1.75
#: From the closest. A sheet of alternatives uses the console's too, and so shares their sprites.
_CONSOLE_ZOOMS = (1.42, 1.06, 0.8)
_SMALL_ZOOMS = (*_CONSOLE_ZOOMS, 0.62, 0.45, 0.3)

WHOLE_BOARD = View((0, HEADLINE, WIDTH, SHORE_TOP + SHORE), (-SIDE_RULER, -TOP_RULER), 1)


def board_view(scene: Scene[State, Action]) -> View:
    if not scene.zoom:
        return WHOLE_BOARD
    view = _centred(_bounds([scene.zoom], 0), (0, HEADLINE, WIDTH, SHORE_TOP), _CLOSE_UP)
    return view._replace(window=WHOLE_BOARD.window)


def console_view(scene: Scene[State, Action]) -> View:
    """The focus with some of the squares round it, in a window that is no higher than they need."""
    wanted = _bounds(scene.focus, 0.5)
    zoom = _closest(wanted, COLUMN_LEFT - SIDE_RULER, _HIGHEST, _CONSOLE_ZOOMS)
    _, top, _, bottom = _bounds(scene.focus, 1)
    high = round(min(max((bottom - top) * zoom, _LOWEST), _HIGHEST))
    return _centred(wanted, (0, HEADLINE, COLUMN_LEFT, HEADLINE + TOP_RULER + high), zoom)


def small_view(scene: Scene[State, Action], window: Box) -> View:
    wanted, (left, top, right, bottom) = _bounds(scene.focus, 0.1), window
    zoom = _closest(wanted, right - left - SIDE_RULER, bottom - top - TOP_RULER, _SMALL_ZOOMS)
    return _centred(wanted, window, zoom)


def inside_rulers(view: View) -> View:
    """The part of a view that shows the map. Only the whole board has its coordinates on the open lake."""
    if view == WHOLE_BOARD:
        return view._replace(window=(*view.window[:3], SHORE_TOP))
    (left, top, right, bottom), (x, y), zoom = view
    bottom = SHORE_TOP if view.window == WHOLE_BOARD.window else bottom
    origin = x + SIDE_RULER / zoom, y + TOP_RULER / zoom
    return View((left + SIDE_RULER, top + TOP_RULER, right, bottom), origin, zoom)


def _bounds(names: Sequence[str], margin: float) -> Box:
    """The named squares and a margin of so many squares, as far as the grid goes. With none, the grid."""
    if not names:
        return 0, 0, GRID_WIDTH, GRID_HEIGHT
    xs, ys = zip(*(centre(SQUARES[name]) for name in names), strict=True)
    across, down = WIDE * (0.5 + margin), HIGH * (0.5 + margin)
    return (
        max(min(xs) - across, 0),
        max(min(ys) - down, 0),
        min(max(xs) + across, GRID_WIDTH),
        min(max(ys) + down, GRID_HEIGHT),
    )


def _closest(wanted: Box, wide: float, high: float, zooms: Sequence[float]) -> float:
    left, top, right, bottom = wanted
    most = min(wide / (right - left), high / (bottom - top))
    return next((zoom for zoom in zooms if zoom <= most), zooms[-1])


def _centred(wanted: Box, window: Box, zoom: float) -> View:
    wide, high = (window[2] - window[0] - SIDE_RULER) / zoom, (window[3] - window[1] - TOP_RULER) / zoom
    x = start_of(wanted[0] + _RIM, wanted[2] + _RIM, wide, GRID_WIDTH + 2 * _RIM) - _RIM
    y = start_of(wanted[1] + _RIM, wanted[3] + _RIM, high, GRID_HEIGHT + 2 * _RIM) - _RIM
    return View(window, (x - SIDE_RULER / zoom, y - TOP_RULER / zoom), zoom)
