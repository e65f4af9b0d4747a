"""Where the hexes lie on the map, and which of them a picture shows."""

from functools import cache

from engine.bits import mask_of, members
from engine.history import actions_of
from engine.tikal.rules.actions import Action, Place
from engine.tikal.rules.board import HEXES, ROWS, TOUCHING, Hex
from engine.tikal.rules.state import Phase, State
from render.drawing.artist import CARDS_TOP, HEADLINE
from render.drawing.canvas import WIDTH
from render.drawing.outlines import Box, Point
from render.drawing.view import View, start_of
from render.scene import Scene

#: From the centre of a hex to a corner, and to the middle of a side.
RADIUS, APOTHEM = 96, 83
#: The width that the tiles not yet placed take at the right.
SIDE = 186
_HEIGHT = CARDS_TOP - HEADLINE
#: Two steps lead from the console's scale to the board's, so they share most sprites.
_ZOOMS: tuple[float, ...] = tuple(1.5 ** (step / 2) for step in (2, 1, 0, -1))
_CLOSE_UP = 1.5**1.5


@cache
def centre(place: Hex) -> Point:
    column, row = divmod(place, ROWS)
    return 111 + RADIUS * 3 // 2 * column, 88 + APOTHEM * (2 * row + column % 2)


def corners(place: Hex) -> list[Point]:
    """Clockwise, in whole numbers, so that neighbours agree on them."""
    (x, y), half = centre(place), RADIUS // 2
    around = ((-1, -1), (1, -1), (2, 0), (1, 1), (-1, 1), (-2, 0))
    return [(x + half * across, y + APOTHEM * down) for across, down in around]


def board_view(scene: Scene[State, Action]) -> View:
    """The same all through a turn: it leaves room for tiles whether or not any is waiting."""
    width = WIDTH - SIDE * scene.state.with_auctions
    if scene.zoom:
        return _view(_around(1 << HEXES[scene.zoom], 0), width, _HEIGHT, _CLOSE_UP, WIDTH - SIDE)
    box = _around(_known(scene), 0)
    return _view(box, width, _HEIGHT, _zoom(box, width, WIDTH - SIDE), WIDTH - SIDE)


def console_view(scene: Scene[State, Action]) -> View:
    """No taller than it need be."""
    state, focus = scene.state, mask_of(HEXES[name] for name in scene.focus)
    is_auction = state.phase in (Phase.BID, Phase.TAKE)
    width, clear = WIDTH - SIDE * is_auction, WIDTH - SIDE * (is_auction or state.tile is not None)
    if focus.bit_count() == 1:
        box = _around(focus | TOUCHING[members(focus)[0]], 0)
    else:
        box = _around(focus, APOTHEM // 2) if focus else _around(_known(scene), 0)
    zoom = _zoom(box, width, clear)
    # The whole map has a notch for the waiting tile, and an auction's tiles need the whole side.
    is_whole = is_auction or (clear < width and zoom <= 1)
    return _view(box, width, _HEIGHT if is_whole else min(_HEIGHT, (box[3] - box[1]) * zoom), zoom, clear)


def _known(scene: Scene[State, Action]) -> int:
    """The hexes that were explored before this turn's tile was placed, their frontier, and any marked."""
    state, explored = scene.state, scene.state.jungle.explored
    placed = actions_of(scene.trail, Place)
    if placed and state.phase in (Phase.ACT, Phase.FIND) and not state.scorers:
        explored &= ~(1 << placed[-1].hex)
    known = mask_of(HEXES[name] for name in scene.marked)
    for place in members(explored):
        known |= TOUCHING[place]
    return known | explored


def _around(places: int, context: int) -> Box:
    xs, ys = zip(*map(centre, members(places)), strict=True)
    across, down = RADIUS + 3 + context, APOTHEM + 3 + context
    left, top = max(min(xs) - across, 0), max(min(ys) - down, 0)
    return left, top, min(max(xs) + across, WIDTH), min(max(ys) + down, _HEIGHT)


def _zoom(box: Box, width: int, clear: int) -> float:
    """The largest at which `box` fits. When enlarged, it keeps within the `clear` part of the width."""
    across, down = box[2] - box[0], box[3] - box[1]
    return next(
        zoom
        for zoom in _ZOOMS
        if (across * zoom <= clear and down * zoom <= _HEIGHT) or (zoom <= 1 and WIDTH * zoom <= width)
    )


def _view(box: Box, width: int, height: float, zoom: float, clear: int) -> View:
    left = start_of(box[0], box[2], (clear if zoom > 1 else width) / zoom, WIDTH)
    top = start_of(box[1], box[3], height / zoom, _HEIGHT)
    return View((0, HEADLINE, width, HEADLINE + round(height)), (left, top), zoom)
