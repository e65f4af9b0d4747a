"""Which part of the map each kind of picture shows, and how large."""

from engine.bits import mask_of, members
from engine.guide.pages import Role
from engine.history import actions_of
from engine.tikal.rules.actions import Action, Place
from engine.tikal.rules.board import HEXES, TOUCHING, Hex
from engine.tikal.rules.state import Phase, State
from render.drawing.artist import HEADLINE
from render.drawing.canvas import WIDTH
from render.drawing.outlines import Box
from render.drawing.view import View, start_of
from render.scene import Scene
from render.tikal.drawing import loose_tiles
from render.tikal.drawing.layout import APOTHEM, HEIGHT, RADIUS, centre

#: Each zoom needs sprites of its own. These give the console nearly the same scales as the board.
_BOARD_ZOOMS, _CONSOLE_ZOOMS = (1.5, 1.25, 1), (1.5, 1.25, 1, 0.79)
_SMALL_ZOOMS = (1.25, 1, 0.79, 0.5, 0.32)
_CLOSE_UP = 2
#: The least and the greatest height of the console's map.
_LOWEST, _HIGHEST = 440, 740


def board_view(scene: Scene[State, Action]) -> View:
    """It is the same all through a turn, and so leaves room for tiles whether or not any is waiting."""
    window = 0, HEADLINE, WIDTH, HEADLINE + HEIGHT
    if scene.zoom:
        return _centred(_around(1 << HEXES[scene.zoom]), window, _CLOSE_UP)
    known, state = members(_known(scene)), scene.state
    shelf = WIDTH - loose_tiles.SHELF_WIDTH - 3 * RADIUS * (state.players - 1) * state.with_auctions

    def shows(view: View, place: Hex) -> bool:
        x, y = centre(place)
        right, top = view.point(x + RADIUS, y - APOTHEM)
        return right <= WIDTH and top >= HEADLINE + loose_tiles.SHELF_DEPTH * (right > shelf)

    *enlarged, whole = (View(window, (0, HEIGHT - HEIGHT / zoom), zoom) for zoom in _BOARD_ZOOMS)
    return next((view for view in enlarged if all(shows(view, place) for place in known)), whole)


def console_view(scene: Scene[State, Action]) -> View:
    """It is no taller than it need be, and leaves the right side to any tiles that are to be chosen from."""
    focus, tiles = mask_of(HEXES[name] for name in scene.focus), loose_tiles.in_console(scene.state)
    columns, rows = loose_tiles.rack_shape(len(tiles))
    width = WIDTH - loose_tiles.RACK_WIDTH * columns
    box = _around(focus or _known(scene))
    zoom = _largest(_CONSOLE_ZOOMS, box, width, _HIGHEST)
    height = max((box[3] - box[1] + APOTHEM / 2) * zoom, _LOWEST, loose_tiles.RACK_PITCH * rows)
    return _centred(box, (0, HEADLINE, width, HEADLINE + min(round(height), _HIGHEST)), zoom)


def small_view(scene: Scene[State, Action], window: Box) -> View:
    """A chosen hex lies in the middle, with the nearer half of each neighbour. Else all the focus shows."""
    width, height = window[2] - window[0], window[3] - window[1]
    focus = mask_of(HEXES[name] for name in scene.focus)
    chosen = [HEXES[name] for mark in scene.marks if mark.role is Role.CHOSEN for name in mark.places]
    for hub in (*chosen, *members(focus)):
        if not focus & ~(TOUCHING[hub] | 1 << hub):
            zoom = _largest(_SMALL_ZOOMS, (0, 0, 4 * RADIUS, 3.8 * APOTHEM), width, height)
            x, y = centre(hub)
            return View(window, (x - width / zoom / 2, y - height / zoom / 2), zoom)
    box = _around(focus or _known(scene))
    return _centred(box, window, _largest(_SMALL_ZOOMS, box, width, height))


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


def _around(places: int) -> Box:
    xs, ys = zip(*map(centre, members(places)), strict=True)
    across, down = RADIUS + 6, APOTHEM + 6
    return min(xs) - across, min(ys) - down, max(xs) + across, max(ys) + down


def _largest(zooms: tuple[float, ...], box: Box, width: float, height: float) -> float:
    """The largest zoom at which a box fits, or else the smallest of all."""
    fitting = min(width / (box[2] - box[0]), height / (box[3] - box[1]))
    return next((zoom for zoom in zooms if zoom <= fitting), zooms[-1])


def _centred(box: Box, window: Box, zoom: float) -> View:
    left = start_of(box[0], box[2], (window[2] - window[0]) / zoom, WIDTH)
    top = start_of(box[1], box[3], (window[3] - window[1]) / zoom, HEIGHT)
    return View(window, (left, top), zoom)
