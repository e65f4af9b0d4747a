"""The map, drawn in layers from the ground up."""

from collections.abc import Iterator

from engine.guide.pages import Mark, Role
from engine.tikal.rules.actions import Action
from engine.tikal.rules.board import HEXES, NAMES, NEIGHBOURS, ROWS, Hex
from engine.tikal.rules.jungle import Jungle
from engine.tikal.rules.pieces import Tile
from engine.tikal.rules.state import Phase, State
from render.drawing import marks
from render.drawing.canvas import Canvas
from render.drawing.marks import Styled
from render.drawing.palette import CREAM, WHITE, colours
from render.drawing.view import View
from render.scene import Scene
from render.tikal.drawing import canopy, change_marks, changes, figures, ground, landmarks, roads, tags
from render.tikal.drawing.layout import APOTHEM, NAME, RADIUS, SPOTS, TAG, border, centre, corners, on

(_FAR_NAME,) = colours("c4dc9c")


def draw(canvas: Canvas, scene: Scene[State, Action], view: View) -> None:
    state, shown, changed = scene.state, marks.styled(canvas.words, _marks(scene)), changes.along(scene.trail)
    labelled, marked = tags.by_hex(shown), {HEXES[name] for mark in shown for name in mark.places}
    # Tags with the whole cost of each move need the room of the stones, and make them needless.
    has_stones = not any(mark.role is Role.REACH for mark in shown)
    with canvas.inset(view) as board:
        in_view = [place for place in HEXES.values() if board.shows(*centre(place), RADIUS + 20, APOTHEM + 20)]
        tiles = {place: tile for place in in_view if (tile := state.jungle.tiles[place])}
        unexplored = [
            place
            for place in in_view
            if place not in tiles
            and (state.jungle.frontier >> place & 1 or place in marked or NAMES[place] in scene.focus)
        ]
        canopy.draw(board)
        for place in unexplored:
            board.put(*centre(place), canopy.frontier)
        _ground(board, state.jungle, tiles)
        change_marks.draw(board, changed)
        for mark in shown:
            if mark.role is not Role.REACH or len(mark.places) > 1:
                marks.outline(board, (corners(HEXES[name]) for name in mark.places), mark, 4)
        for place, tile in tiles.items():
            landmarks.draw(board, state, place, tile.terrain)
        for place, seat in changed.arrived:
            if state.parties[seat].present >> place & 1:
                board.put(*on(place, SPOTS[seat]), figures.halo, seat)
        for place in tiles if has_stones else ():
            for side, other, count in _ways(state.jungle, place):
                if other not in tiles or place < other:
                    board.put(*on(place, border(side)), roads.stones, side % 3, count)
        for place in tiles:
            _explored(board, state, place, labelled.get(place), has_stones)
        for place in unexplored:
            _unexplored(board, place, labelled.get(place), place in marked)


def _marks(scene: Scene[State, Action]) -> tuple[Mark, ...]:
    """The scene's marks, or else marks on the hexes that are open to a waiting tile."""
    state = scene.state
    if scene.marks or state.phase is not Phase.PLACE or state.tile is None:
        return scene.marks
    places = dict(state.jungle.placements(state.tile))
    return tuple(Mark((NAMES[place],), Role.TARGET) for place in places)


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
            canvas.put(*centre(place), ground.edge)
    for place, tile in tiles.items():
        # Tiles that lie level with each other are planted alike, which makes the file smaller.
        column, row = divmod(place, ROWS)
        canvas.put(*centre(place), ground.tile, tile.terrain, (2 * row + column % 2) % ground.PLANTINGS)
    for place in tiles:
        for side, _, _ in _ways(jungle, place):
            canvas.put(*centre(place), roads.road, side)


def _explored(canvas: Canvas, state: State, place: Hex, tag: Styled | None, has_stones: bool) -> None:
    for seat, party in enumerate(state.parties):
        if party.present >> place & 1:
            canvas.put(*on(place, SPOTS[seat]), figures.figures, seat, party.strength(place), party.leader == place)
    x, y = on(place, NAME)
    size, left = (30, x) if has_stones else (35, x - 5)
    canvas.write(left, y, NAMES[place], size, CREAM, halo=3.2, ink=ground.SEAM)
    if tag:
        tags.draw(canvas, on(place, TAG), tag, 50)


def _unexplored(canvas: Canvas, place: Hex, tag: Styled | None, is_marked: bool) -> None:
    x, y = centre(place)
    canvas.write(x, y - 20 * bool(tag), NAMES[place], 46, WHITE if is_marked else _FAR_NAME)
    if tag:
        tags.draw(canvas, (x, y + 26), tag, 120)
