"""The map, drawn in layers from the ground up."""

from engine.guide.pages import Role
from engine.tikal.rules.actions import Action, Place
from engine.tikal.rules.board import HEXES, NAMES, Hex
from engine.tikal.rules.pieces import Terrain, Tile
from engine.tikal.rules.state import Phase, State
from render.drawing import marks
from render.drawing.canvas import Canvas
from render.drawing.marks import Styled
from render.drawing.palette import CREAM, GLOW, INK, WHITE, colours
from render.drawing.view import View
from render.scene import Scene
from render.tikal.drawing import (
    canopy,
    change_marks,
    changes,
    figures,
    ground,
    landmarks,
    roads,
    tags,
)
from render.tikal.drawing.layout import APOTHEM, NAME, RADIUS, SPOTS, centre, corners, on

(_FAR_NAME,) = colours("c4dc9c")


def draw(canvas: Canvas, scene: Scene[State, Action], view: View) -> None:
    state, shown, changed = scene.state, marks.styled(canvas.words, scene.marks), changes.along(scene.trail)
    labelled = tags.by_hex(shown)
    # Tags with the whole cost of each move make the stones needless, and the names take some of their room.
    has_stones = not _marked(shown, Role.REACH)
    outlined = _marked(shown, Role.CHOSEN, Role.SOURCE, Role.TARGET) | changed.placed.keys()
    with canvas.inset(view) as board:
        in_view = [
            place for place in HEXES.values() if board.shows(*centre(place), RADIUS + 20, APOTHEM + 20)
        ]
        tiles = {place: tile for place in in_view if (tile := state.jungle.tiles[place])}
        _forest(board, scene, [place for place in in_view if place not in tiles], labelled)
        ground.draw(board, state.jungle, tiles, view.zoom > 1)
        change_marks.on_the_ground(board, changed)
        _outlines(board, scene, shown)
        for place, tile in tiles.items():
            landmarks.draw_body(board, state, place, tile.terrain)
        change_marks.over_the_landmarks(board, state, changed)
        for place in labelled.keys() & tiles.keys():
            board.put(*centre(place), tags.band, labelled[place].ground)
        for place, tile in tiles.items():
            landmarks.draw_signs(board, state, place, tile.terrain)
            _figures(board, state, place)
        if has_stones:
            roads.draw_stones(board, state.jungle, tiles)
        for place, tile in tiles.items():
            _name(board, place, tile, 31 if has_stones else 35, place in outlined, labelled.get(place))
        for place, mark in labelled.items():
            tags.draw(board, place, mark, state.jungle.tiles[place] is not None)


def _marked(shown: list[Styled], *roles: Role) -> set[Hex]:
    return {HEXES[name] for mark in shown if mark.role in roles for name in mark.places}


def _forest(
    canvas: Canvas, scene: Scene[State, Action], unexplored: list[Hex], labelled: dict[Hex, Styled]
) -> None:
    """The canopy, and on it the hexes that touch an explored one or that the scene points at."""
    state, open_hexes, marked = scene.state, _open_hexes(scene), scene.marked
    canopy.draw(canvas)
    for place in unexplored:
        name, (x, y) = NAMES[place], centre(place)
        if state.jungle.frontier >> place & 1 or name in marked or name in scene.focus:
            canvas.put_scenery(x, y, canopy.frontier, place in open_hexes)
            colour = WHITE if name in marked or place in open_hexes else _FAR_NAME
            canvas.write(x, y - 20 * (place in labelled), name, 46, colour)


def _open_hexes(scene: Scene[State, Action]) -> set[Hex]:
    """Where the waiting tile can go, unless the scene has marks of its own."""
    state = scene.state
    if scene.marks or state.phase is not Phase.PLACE or state.tile is None:
        return set()
    return {place for place, _ in state.jungle.placements(state.tile)}


def _outlines(canvas: Canvas, scene: Scene[State, Action], shown: list[Styled]) -> None:
    """The marks' outlines. If a tile has just been laid on a chosen hex, the paths that it joins are lit."""
    for mark in shown:
        if mark.role is not Role.REACH or len(mark.places) > 1:
            marks.outline(canvas, (corners(HEXES[name]) for name in mark.places), mark, 2)
    last = scene.trail[-1].action if scene.trail else None
    if isinstance(last, Place) and last.hex in _marked(shown, Role.CHOSEN):
        for other, _ in scene.state.jungle.paths[last.hex]:
            change_marks.track(canvas, last.hex, other, GLOW)


def _figures(canvas: Canvas, state: State, place: Hex) -> None:
    for seat, party in enumerate(state.parties):
        if party.present >> place & 1:
            canvas.put(
                *on(place, SPOTS[seat]), figures.figures, seat, party.strength(place), party.leader == place
            )


def _name(canvas: Canvas, place: Hex, tile: Tile, size: int, is_outlined: bool, tag: Styled | None) -> None:
    """It has a halo where an outline runs close by."""
    ink, halo = (CREAM, INK) if tile.terrain is Terrain.VOLCANO else (INK, CREAM)
    x, y = on(place, NAME)
    if tag:
        ink, is_outlined, y = tag.ink, False, y - 4
    canvas.write(x - (size - 31) * 0.6, y, NAMES[place], size, ink, halo=3 * is_outlined, ink=halo)
