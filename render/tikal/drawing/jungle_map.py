"""The map, drawn in layers from the ground up."""

from collections.abc import Iterator

from engine.guide.pages import Role
from engine.tikal.rules.actions import Action
from engine.tikal.rules.board import HEXES, NAMES, NEIGHBOURS, ROWS, Hex
from engine.tikal.rules.jungle import Jungle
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
    scenery,
    tags,
)
from render.tikal.drawing.layout import APOTHEM, NAME, RADIUS, SPOTS, TAG, border, centre, corners, on

(_FAR_NAME,) = colours("c4dc9c")


def draw(canvas: Canvas, scene: Scene[State, Action], view: View) -> None:
    state, shown, changed = scene.state, marks.styled(canvas.words, scene.marks), changes.along(scene.trail)
    labelled, marked = tags.by_hex(shown), {HEXES[name] for mark in shown for name in mark.places}
    # Tags with the whole cost of each move need the room of the stones, and make them needless.
    has_stones = not any(mark.role is Role.REACH for mark in shown)
    outlined = {HEXES[name] for mark in shown if mark.role is not Role.REACH for name in mark.places} | {
        *changed.placed
    }
    chosen = {HEXES[name] for mark in shown if mark.role is Role.CHOSEN for name in mark.places}
    with canvas.inset(view) as board:
        in_view = [
            place for place in HEXES.values() if board.shows(*centre(place), RADIUS + 20, APOTHEM + 20)
        ]
        tiles = {place: tile for place in in_view if (tile := state.jungle.tiles[place])}
        unexplored = [
            place
            for place in in_view
            if place not in tiles
            and (state.jungle.frontier >> place & 1 or place in marked or NAMES[place] in scene.focus)
        ]
        canopy.draw(board)
        open_hexes = _open_hexes(scene)
        for place in unexplored:
            scenery.put(board, *centre(place), canopy.frontier, place in open_hexes)
        _ground(board, state.jungle, tiles)
        change_marks.on_the_ground(board, changed)
        for mark in shown:
            if mark.role is not Role.REACH or len(mark.places) > 1:
                marks.outline(board, (corners(HEXES[name]) for name in mark.places), mark, 2)
        for place in changed.placed.keys() & chosen:
            for side, other, _ in _ways(state.jungle, place):
                if other in tiles:
                    board.put(*on(place, border(side)), change_marks.track, side % 3, GLOW)
        for place, tile in tiles.items():
            landmarks.draw_body(board, state, place, tile.terrain)
        change_marks.over_the_landmarks(board, changed)
        for place, seat in changed.arrived:
            if state.parties[seat].present >> place & 1:
                board.put(*on(place, SPOTS[seat]), figures.halo, seat)
        for place in tiles if has_stones else ():
            for side, other, count in _ways(state.jungle, place):
                if other not in tiles or place < other:
                    board.put(*on(place, border(side)), roads.stones, side % 3, count)
        for place, tile in tiles.items():
            landmarks.draw_signs(board, state, place, tile.terrain)
            _explored(board, state, place, labelled.get(place), has_stones, place in outlined)
        for place in unexplored:
            _unexplored(board, place, labelled.get(place), place in marked | open_hexes)


def _open_hexes(scene: Scene[State, Action]) -> set[Hex]:
    """Where the waiting tile can go, unless the scene has marks of its own."""
    state = scene.state
    if scene.marks or state.phase is not Phase.PLACE or state.tile is None:
        return set()
    return {place for place, _ in state.jungle.placements(state.tile)}


def _ways(jungle: Jungle, place: Hex) -> Iterator[tuple[int, Hex, int]]:
    """The side, neighbour and stones of each path from a hex, and of each start of one into the forest."""
    tile = jungle.tiles[place]
    assert tile is not None
    for side, other in NEIGHBOURS[place]:
        if count := jungle.stones_between(place, other) if jungle.tiles[other] else tile.stones[side]:
            yield side, other, count


def _ground(canvas: Canvas, jungle: Jungle, tiles: dict[Hex, Tile]) -> None:
    for place in tiles:
        if sum(side in (2, 3, 4) and other in tiles for side, other in NEIGHBOURS[place]) < 3:
            scenery.put(canvas, *centre(place), ground.edge)
    for place, tile in tiles.items():
        # Tiles that lie level with each other are planted alike, which makes the file smaller.
        column, row = divmod(place, ROWS)
        scenery.put(
            canvas, *centre(place), ground.tile, tile.terrain, (2 * row + column % 2) % ground.PLANTINGS
        )
    for place in tiles:
        for side, _, _ in _ways(jungle, place):
            scenery.put(canvas, *centre(place), roads.road, side)
    for x, y in sorted({corner for place in tiles for corner in corners(place)}):
        # Those that are some hex's upper left corner lean away from its name.
        by_a_name = (x - corners(0)[0][0]) % (1.5 * RADIUS) == 0
        scenery.put(
            canvas,
            x - 4 * by_a_name,
            y - 3 * by_a_name,
            ground.thicket,
            int(y // APOTHEM) % 3 + 3 * by_a_name,
        )


def _explored(
    canvas: Canvas, state: State, place: Hex, tag: Styled | None, has_stones: bool, is_outlined: bool
) -> None:
    for seat, party in enumerate(state.parties):
        if party.present >> place & 1:
            canvas.put(
                *on(place, SPOTS[seat]), figures.figures, seat, party.strength(place), party.leader == place
            )
    x, y = on(place, NAME)
    tile = state.jungle.tiles[place]
    is_dark = tile is not None and tile.terrain is Terrain.VOLCANO
    ink, halo = (CREAM, INK) if is_dark else (INK, CREAM)
    size, left = (31, x) if has_stones else (35, x - 2)
    canvas.write(left, y, NAMES[place], size, ink, halo=3 * is_outlined, ink=halo)
    if tag:
        tags.draw(canvas, on(place, TAG), tag, 54)


def _unexplored(canvas: Canvas, place: Hex, tag: Styled | None, is_marked: bool) -> None:
    x, y = centre(place)
    canvas.write(x, y - 20 * bool(tag), NAMES[place], 46, WHITE if is_marked else _FAR_NAME)
    if tag:
        tags.draw(canvas, (x, y + 26), tag, 120)
