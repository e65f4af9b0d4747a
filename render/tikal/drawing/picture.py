"""Tikal's picture, put together."""

from engine.bits import members
from engine.tikal.rules.actions import Action
from engine.tikal.rules.board import HEXES, NAMES, NEIGHBOURS, SIDES, Hex
from engine.tikal.rules.pieces import TILES, Terrain, Tile
from engine.tikal.rules.scoring import holder
from engine.tikal.rules.state import Phase, State
from render.drawing.artist import Artist, Task
from render.drawing.canvas import Canvas
from render.drawing.outlines import between
from render.drawing.palette import CANOPY, FOREST, GLOW, GLOW_PALE, SAND, TABLE, WHITE, Colour
from render.scene import Scene
from render.tikal.drawing import change_marks, side_panels, sprites, terrain
from render.tikal.drawing.layout import CARDS_TOP, WINDOW, centre

#: The room that figures take in their row: by seat, with a leader, and the whole row.
_WIDTHS, _LED_WIDTH, _ROW = (60, 60, 54, 52), 76, 192


def _board(canvas: Canvas, scene: Scene[State, Action]) -> None:
    state = scene.state
    tiles = {place: tile for place, tile in enumerate(state.jungle.tiles) if tile}
    new = change_marks.placed(scene.trail)
    with canvas.close_up(WINDOW, centre(HEXES[scene.zoom]) if scene.zoom else None) as board:
        board.backdrop(terrain.canopy)
        for place, tile in tiles.items():
            _ground(board, state, place, tile)
        change_marks.outlines(board, scene.trail)
        _choices(board, scene)
        change_marks.routes(board, scene.trail)
        for place, tile in tiles.items():
            _contents(board, state, place, tile)
        for place, tile in tiles.items():
            _stones(board, state, place, tile, place in new)
        change_marks.tallies(board, scene.trail)
        _costs(board, state, new)
    side_panels.side(canvas, state)


def _roads(state: State, place: Hex) -> list[int]:
    """The sides at which a path leaves."""
    return [side for side, other in NEIGHBOURS[place] if state.jungle.stones_between(place, other)]


def _ground(canvas: Canvas, state: State, place: Hex, tile: Tile) -> None:
    canvas.put(*centre(place), terrain.ground, tile.terrain, on=TABLE)
    for side in (roads := _roads(state, place)):
        canvas.put(*centre(place), terrain.road, side, on=terrain.GROUNDS[tile.terrain])
    if roads:
        canvas.put(*centre(place), terrain.crossroads, on=SAND)


def _stones(canvas: Canvas, state: State, place: Hex, tile: Tile, is_new: bool) -> None:
    """Stones are shown where they may yet make a path, and all round a new tile."""
    unexplored = {side for side, other in NEIGHBOURS[place] if not state.jungle.tiles[other]}
    for side, count in enumerate(tile.stones):
        if count and (side in unexplored or (is_new and side not in _roads(state, place))):
            canvas.put(*centre(place), terrain.stones, side, count, 8, 3, on=FOREST)


def _choices(canvas: Canvas, scene: Scene[State, Action]) -> None:
    """Lights the hexes to choose from: those of a picker, or else all that are open to a waiting tile."""
    state = scene.state
    turnings: dict[Hex, list[str]] = {}
    if state.phase is Phase.PLACE and state.tile is not None:
        turns = TILES[state.tile].terrain is not Terrain.VOLCANO
        for place, turning in state.jungle.placements(state.tile):
            turnings.setdefault(place, []).append(str(turning) if turns else "")
    for place in [HEXES[name] for name in scene.marked] or turnings:
        if state.jungle.tiles[place]:
            canvas.put(*centre(place), sprites.outline, GLOW, 9, WHITE, on=FOREST)
        else:
            fitting = turnings.get(place, [])
            (x, y), text = centre(place), "any" if len(fitting) == len(SIDES) else " ".join(fitting)
            canvas.put(x, y, sprites.opening, on=CANOPY)
            canvas.write(x, y - 20 if text else y, NAMES[place], 58, WHITE)
            canvas.write(x, y + 32, text, 38, GLOW_PALE, room=140)


def _costs(canvas: Canvas, state: State, new: set[Hex]) -> None:
    for place in members(state.jungle.explored):
        for other, ap in state.jungle.paths[place]:
            if place < other:
                x, y = between(centre(place), centre(other), 0.5)
                canvas.put(x, y, terrain.cost, ap, place in new or other in new, on=SAND)


def _contents(canvas: Canvas, state: State, place: Hex, tile: Tile) -> None:
    """From the top: what is built there, a row of figures, and the name. All keep clear of the borders."""
    (x, y), ground = centre(place), terrain.GROUNDS[tile.terrain]
    present = [seat for seat, party in enumerate(state.parties) if party.present >> place & 1]
    at = x, y - (40 if present else 10)
    if tile.terrain is Terrain.TEMPLE and (owner := holder(state, place)) is not None:
        guarded = bool(state.guarded >> place & 1)
        canvas.put(*at, sprites.held_temple, state.values[place], owner, guarded, on=ground)
    elif state.camped >> place & 1:
        owner = next(seat for seat, party in enumerate(state.parties) if party.camps >> place & 1)
        canvas.put(*at, sprites.camp, owner, on=ground)
    elif tile.terrain is not Terrain.JUNGLE:
        canvas.put(*at, sprites.feature, tile.terrain, state.values[place], on=ground)
    _figures(canvas, state, place, present, ground)
    canvas.put(x, y + 54, terrain.coordinate, NAMES[place], ground, on=ground)


def _figures(canvas: Canvas, state: State, place: Hex, seats: list[int], ground: Colour) -> None:
    """A row across the widest part of the hex, which curves up at its ends, away from the paths' costs."""
    led = [state.parties[seat].leader == place for seat in seats]
    widths = [_LED_WIDTH if leader else _WIDTHS[seat] for seat, leader in zip(seats, led, strict=True)]
    (x, y), scale = centre(place), min(0.95, round(_ROW / max(sum(widths), 1) * 20) / 20)
    for index in sorted(range(len(seats)), key=led.__getitem__, reverse=True):
        seat, across = seats[index], scale * (sum(widths[:index]) + (widths[index] - sum(widths)) / 2)
        strength, down = state.parties[seat].strength(place), max(0, 16 - across**2 / 190)
        canvas.put(x + across, y + down, sprites.figures, seat, strength, led[index], scale, on=ground)


def _task(state: State) -> Task:
    match state.phase:
        case Phase.DRAW:
            return Task(None, "Drawing a tile")
        case Phase.BID:
            return Task(state.seat, f"to bid {state.auction.bid + 1} or more, or pass")
        case Phase.TAKE:
            return Task(state.seat, "to take a tile")
        case Phase.PLACE:
            return Task(state.seat, "to place the tile")
        case Phase.FIND:
            return Task(state.seat, "is recovering a treasure", state.left)
    if state.scorers:
        return Task(
            state.seat, "to play: final scoring" if state.tile is None else "to play: scoring", state.ap
        )
    return Task(state.seat, "to play", state.ap)


def _remark(state: State, seat: int) -> str:
    if state.scorers:
        return "" if seat in state.scorers else "scored"
    if state.phase is not Phase.BID:
        return ""
    if seat == state.auction.bidder:
        return f"bids {state.auction.bid}"
    if seat in state.auction.passed:
        return "passed"
    return "" if seat in state.waiting else "has played"


ARTIST: Artist[State, Action] = Artist(_board, CARDS_TOP, side_panels.hand, _task, _remark)
