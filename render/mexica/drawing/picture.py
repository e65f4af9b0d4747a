"""Mexica's picture, put together."""

from math import dist

from engine.bits import lowest, mask_of, members
from engine.mexica.rules.actions import Action
from engine.mexica.rules.board import NAMES, PALACE, SQUARES, STARTS, STRIDE
from engine.mexica.rules.pieces import HEIGHTS
from engine.mexica.rules.scoring import heights
from engine.mexica.rules.state import Phase, State
from render.drawing.artist import Artist, Task
from render.drawing.canvas import Canvas
from render.drawing.palette import EARTH
from render.mexica.drawing import change_marks, island, side_panels, sprites
from render.mexica.drawing.layout import CARDS_TOP, WINDOW, centre
from render.scene import Scene


def _board(canvas: Canvas, scene: Scene[State, Action]) -> None:
    state = scene.state
    with canvas.close_up(WINDOW, centre(SQUARES[scene.zoom]) if scene.zoom else None) as board:
        if scene.zoom:
            board.backdrop(island.lake)
            island.rulers(canvas, board)
        else:
            board.backdrop(island.lake_with_rulers)
        island.land(board, state)
        if not scene.zoom:
            side_panels.district_tokens(board, state)
            side_panels.supply(board, state)
        lit = _markings(board, scene)
        # A noble is wider than its square, and would hide the shape on the temple in front of it.
        in_front = state.occupied << STRIDE
        _temples(board, state, ~in_front)
        for district in state.districts:
            _size(board, state, district, lit)
        _nobles(board, state)
        _temples(board, state, in_front)


def _markings(canvas: Canvas, scene: Scene[State, Action]) -> int:
    """Draws all that lies under the pieces, and returns the squares that are lit."""
    state = scene.state
    lit = mask_of(SQUARES[name] for name in scene.marked)
    if state.phase is Phase.START and not lit:
        lit = STARTS & state.empty
    bare = ~(state.built | state.occupied | state.bridges)
    if scene.zoom:
        for square in members(state.empty & ~PALACE):
            x, y = centre(square)
            canvas.write(x - 27, y - 21, NAMES[square], 16, EARTH, "left")
    for square in members(state.bridges):
        canvas.put(*centre(square), sprites.bridge, bool(state.bridges_ns >> square & 1), on=EARTH)
    for square in members(lit):
        name = NAMES[square] if bare >> square & 1 else ""
        canvas.put(*centre(square), sprites.choice, name, on=island.ground_at(state, square))
    change_marks.frames(canvas, state, scene.trail)
    change_marks.routes(canvas, scene.trail)
    return lit


def _temples(canvas: Canvas, state: State, among: int) -> None:
    for seat, built in enumerate(state.temples):
        for height, squares in zip(HEIGHTS, built, strict=True):
            for square in members(squares & among):
                canvas.put(*centre(square), sprites.temple, seat, height, on=island.ground_at(state, square))


def _nobles(canvas: Canvas, state: State) -> None:
    for seat, noble in enumerate(state.nobles):
        if noble is not None:
            north_south = bool(state.bridges_ns >> noble & 1) if state.bridges >> noble & 1 else None
            canvas.put(*centre(noble), sprites.noble, seat, north_south, on=EARTH)


def _size(canvas: Canvas, state: State, district: int, lit: int) -> None:
    """A district's size and leaders: on its token, else on a free square, else in a square's corner."""
    claims, size = heights(state, district), district.bit_count()
    leaders = tuple(seat for seat, claim in enumerate(claims) if claim and claim == max(claims))
    founded = district & state.markers
    free = district & state.empty & ~PALACE & ~lit
    if room := founded or free & ~state.bridge_ends or free:
        square = _middlemost(room, district)
        ground = island.ground_at(state, square)
        canvas.put(*centre(square), sprites.district_size, size, bool(founded), leaders, on=ground)
    else:
        x, y = centre(lowest(district))
        canvas.put(x + 30, y - 30, sprites.small_size, size, leaders, on=EARTH)


def _middlemost(squares: int, district: int) -> int:
    if squares.bit_count() == 1:
        return lowest(squares)
    xs, ys = zip(*map(centre, members(district)), strict=True)
    middle = sum(xs) / len(xs), sum(ys) / len(ys)
    return min(members(squares), key=lambda square: dist(centre(square), middle))


def _task(state: State) -> Task:
    if state.phase is Phase.DEAL:
        return Task(None, "Dealing the district tokens")
    if state.phase is Phase.START:
        return Task(state.seat, "to pick a start square")
    return Task(state.seat, "to play", state.ap)


ARTIST: Artist[State, Action] = Artist(_board, CARDS_TOP, side_panels.hand, _task)
