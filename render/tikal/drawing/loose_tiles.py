"""The tiles that are not yet on the map: the drawn one, and those of an auction.

On the board they lie on a shelf that reaches into the notches above the low columns, so that the map keeps
its size. The console has little height, and stands them in a rack at the right.
"""

from engine.tikal.rules.actions import Action
from engine.tikal.rules.pieces import TILES, Terrain, Tile
from engine.tikal.rules.state import Phase, State
from engine.words import Text, say
from render.drawing.canvas import WIDTH, Canvas
from render.drawing.outlines import Box, rounded
from render.drawing.palette import CARD, CARVING, CREAM, GOLD, TABLE, Colour
from render.drawing.pen import Pen
from render.drawing.view import View
from render.scene import Scene
from render.tikal.drawing import ground, landmarks, roads
from render.tikal.drawing.layout import RADIUS, border

#: The room that one tile takes on the shelf, and in the rack.
SHELF_WIDTH, SHELF_DEPTH = 366, 160
RACK_WIDTH, RACK_PITCH = 230, 185
_LEDGE, _IN_A_COLUMN = 60, 4

NUMBERED = say("Tile {number}")
TO_PLACE = say("To place", context="beside the tile that has been drawn or taken")


def _waiting(state: State) -> list[tuple[int, Text, Colour]]:
    """Each tile's number, its label and the label's colour. The one to be placed is last."""
    on_show = [(number, NUMBERED(number=number), CREAM) for number in state.on_show]
    return [*on_show, *([] if state.tile is None else [(state.tile, TO_PLACE, GOLD)])]


def in_console(state: State) -> list[tuple[int, Text, Colour]]:
    """The console shows only the tiles that the present choice is about."""
    if state.phase is Phase.DRAW:
        return [(number, NUMBERED(number=number), CREAM) for number in state.drawable]
    if state.phase is Phase.PLACE:
        return _waiting(state)[-1:]
    return _waiting(state) if state.phase in (Phase.BID, Phase.TAKE) else []


def rack_shape(count: int) -> tuple[int, int]:
    """The columns and rows in which so many tiles stand."""
    columns = -(-count // _IN_A_COLUMN)
    return columns, count and -(-count // columns)


def draw(canvas: Canvas, scene: Scene[State, Action], view: View, is_board: bool) -> None:
    if is_board:
        _on_the_shelf(canvas, _waiting(scene.state), view.window[1])
    elif tiles := in_console(scene.state):
        _in_the_rack(canvas, tiles, view.window)


def _on_the_shelf(canvas: Canvas, tiles: list[tuple[int, Text, Colour]], top: float) -> None:
    xs = [WIDTH - 111 - 3 * RADIUS * index for index in range(len(tiles))][::-1]
    for x in xs:
        canvas.put(x - 110, top, _shelf, x == xs[0])
    for x, (number, label, colour) in zip(xs, tiles, strict=True):
        _put_tile(canvas, x, top + 78, TILES[number], 0.76)
        canvas.write(x - 90, top + 31, label, 35, colour, "right", 138)


def _in_the_rack(canvas: Canvas, tiles: list[tuple[int, Text, Colour]], window: Box) -> None:
    _, top, left, bottom = window
    canvas.fill((left, top, WIDTH, bottom), CARD)
    canvas.fill((left, top, left + 4, bottom), CARVING)
    columns, rows = rack_shape(len(tiles))
    pitch = (bottom - top) / rows
    scale = 1.08 if pitch >= 240 else 0.76
    for index, (number, label, colour) in enumerate(tiles):
        row, column = divmod(index, columns)
        x, y = left + RACK_WIDTH * (column + 0.5) + 2, top + pitch * (row + 0.5)
        _put_tile(canvas, x, y + 19, TILES[number], scale)
        canvas.write(x, y - 90 * scale - 3, label, 34, colour, room=RACK_WIDTH - 20)


def _shelf(pen: Pen, is_end: bool) -> None:
    """The part under one tile and its label. It hangs from (0, 0), which is 110 to the left of the tile."""
    start = [(-156, 0), (-128, _LEDGE)] if is_end else [(-76, 0), (-76, _LEDGE)]
    lobe = [(12, _LEDGE), (66, SHELF_DEPTH - 4), (154, SHELF_DEPTH - 4), (208, _LEDGE)]
    front = rounded([*start, *lobe, (224, _LEDGE), (224, 0)], [0, 8 * is_end, 8, 10, 10, 8, 0, 0])
    pen.fill(front, TABLE)
    pen.line(front[0 if is_end else 1 : -1], GOLD, 4)
    pen.fill([(27, 19), (39, 29), (27, 39)], GOLD)


def _put_tile(canvas: Canvas, x: float, y: float, tile: Tile, scale: float) -> None:
    canvas.put_scenery(x, y, _ground, tile, scale)
    canvas.put_scenery(x, y, _body, tile, scale)
    if tile.terrain is not Terrain.VOLCANO:
        canvas.put(x, y, _signs, tile, scale)


def _ground(pen: Pen, tile: Tile, scale: float) -> None:
    pen = pen.at(0, -2, scale)
    ground.edge(pen.at(0, -4))
    ground.slab(pen, tile.terrain, 0)
    for side, count in enumerate(tile.stones):
        if count:
            roads.road(pen, side)


def _body(pen: Pen, tile: Tile, scale: float) -> None:
    landmarks.body(pen.at(0, -2, scale), tile.terrain, tile.value)


def _signs(pen: Pen, tile: Tile, scale: float) -> None:
    pen = pen.at(0, -2, scale)
    if tile.value:
        landmarks.worth(pen.at(0, 0, 1.15), tile.terrain, tile.value)
    for side, count in enumerate(tile.stones):
        if count:
            x, y = border(side)
            roads.stones(pen.at(0.84 * x, 0.84 * y, 1.25), count)
