"""Mexica's picture, put together."""

from engine.bits import lowest, mask_of, members
from engine.guide.pages import Mark, Role
from engine.mexica.rules import pieces
from engine.mexica.rules.actions import Action
from engine.mexica.rules.board import EMBLEM, NAMES, PALACE, SQUARES, STARTS, Square, names_of
from engine.mexica.rules.periods import is_last_round
from engine.mexica.rules.scoring import heights
from engine.mexica.rules.state import Phase, State
from engine.words import Text, say
from render.drawing.artist import Artist, Task
from render.drawing.canvas import Canvas
from render.drawing.marks import styled
from render.drawing.palette import EARTH
from render.drawing.view import View
from render.mexica.drawing import change_marks, island, layout, marked_squares, side_panels, sprites
from render.mexica.drawing.layout import centre
from render.scene import Scene

#: A focus of up to so many squares is a pad of buttons, and its squares have their names written on them.
_PAD = 25

QUIET_ROUND = say(
    "quiet round {number} of {rounds}",
    context="a round in which nothing is built",
    rounds=pieces.QUIET_ROUNDS,
)
LAST_ROUND = say("period’s last round")


def _board(canvas: Canvas, scene: Scene[State, Action], view: View) -> None:
    state, shown = scene.state, styled(canvas.words, _marks(scene))
    labels = marked_squares.labelled(state, shown)
    named = _named(scene, view) & state.empty & ~EMBLEM & ~mask_of(labels)
    island.rulers(canvas, view)
    with canvas.inset(view) as board:
        island.water(board, state)
        island.land(board, state)
        if state.neutral and view.zoom == 1:
            island.neutral_key(board)
        if view.zoom == 1:
            side_panels.crossings(board, state)
            side_panels.ties(board, _ties(state))
        change_marks.frames(board, scene.trail)
        trodden = change_marks.routes(board, scene.trail, state.bridges)
        island.signposts(board, state.canals & ~state.bridges & ~trodden & ~mask_of(labels))
        marked_squares.outlines(board, state, shown)
        for square in members(state.bridges & ~state.occupied):
            board.put(*centre(square), sprites.bridge, bool(state.bridges_ns >> square & 1))
        _temples(board, state)
        _nobles(board, state)
        for district in state.districts:
            named &= ~_size(board, state, district, mask_of(labels), named)
        _names(board, named)
        marked_squares.labels(board, state, labels)


def _marks(scene: Scene[State, Action]) -> tuple[Mark, ...]:
    """The scene's marks, or else the start squares while one is to be picked."""
    if scene.marks or scene.state.phase is not Phase.START:
        return scene.marks
    return tuple(Mark((name,), Role.TARGET, name) for name in names_of(STARTS & scene.state.empty))


def _named(scene: Scene[State, Action], view: View) -> int:
    """The squares whose names are wanted on them."""
    if view.zoom == 1 or any(len(mark.places) > 1 for mark in scene.marks):
        return 0
    if scene.zoom:
        return -1
    return mask_of(SQUARES[name] for name in scene.focus) if len(scene.focus) <= _PAD else 0


def _names(canvas: Canvas, squares: int) -> None:
    """The letter and the number are written apart, which takes far fewer sprites."""
    for square in members(squares):
        (x, y), name = centre(square), NAMES[square]
        x -= 5 * (len(name) - 2)
        canvas.write(x, y - 1, name[0], 22, EARTH, "right")
        canvas.write(x + 1, y - 1, name[1:], 22, EARTH, "left")


def _temples(canvas: Canvas, state: State) -> None:
    for seat, built in enumerate(state.temples):
        for height, squares in zip(pieces.HEIGHTS, built, strict=True):
            for square in members(squares):
                canvas.put(*centre(square), sprites.temple, seat, height)
    for height, squares in enumerate(state.neutral, 1):
        for square in members(squares):
            canvas.put(*centre(square), sprites.neutral_temple, height)


def _nobles(canvas: Canvas, state: State) -> None:
    for seat, square in enumerate(state.nobles):
        if square is not None and state.bridges >> square & 1:
            canvas.put(*centre(square), sprites.crossing, seat, bool(state.bridges_ns >> square & 1))
        elif square is not None:
            canvas.put(*centre(square), sprites.noble, seat, False)


def leaders(state: State, district: int) -> tuple[int, ...]:
    """Those with the highest temples in a district, if it would score now."""
    if not district & state.built or not (district & state.founded or state.period == 2):
        return ()
    claims = heights(state, district)
    owners = (*range(state.players), sprites.NEUTRAL)
    return tuple(owners[index] for index, claim in enumerate(claims) if 0 < claim == max(claims))


def _ties(state: State) -> dict[Square, tuple[int, ...]]:
    """By its token, the leaders of each founded district that has several."""
    led = {token: leaders(state, state.district_at(token)) for token in members(state.markers)}
    return {token: seats for token, seats in led.items() if len(seats) > 1}


def _size(canvas: Canvas, state: State, district: int, labelled: int, named: int) -> int:
    """A district's size and leaders: on its token, else on a free square, which is returned.

    Scraps of land that are too small to found go without.
    """
    size, free = district.bit_count(), district & state.empty & ~PALACE & ~labelled
    if token := district & state.markers:
        canvas.put(*centre(lowest(token)), sprites.token, size, leaders(state, district))
    elif size >= min(pieces.DISTRICT_TOKENS) and free:
        clear = free & ~state.bridge_ends
        square = marked_squares.middlemost(clear & ~named or clear or free, district)
        canvas.put(*centre(square), sprites.bare_size, size, leaders(state, district))
        return 1 << square
    return 0


def warning(state: State) -> Text:
    if state.quiet_rounds and state.round_is_quiet:
        return QUIET_ROUND(number=state.quiet_rounds + 1)
    return LAST_ROUND if is_last_round(state) else ""


def _task(state: State) -> Task:
    if state.phase is Phase.DEAL:
        return Task(None, say("Dealing the district tokens", context="a headline"))
    if state.phase is Phase.NEUTRAL:
        return Task(None, say("Placing the neutral temples", context="a headline"))
    if state.phase is Phase.START:
        return Task(state.seat, say("to pick a start square", context="a headline, after a name"))
    if text := warning(state):
        return Task(
            state.seat, say("to play: {warning}", context="a headline, after a name", warning=text), state.ap
        )
    return Task(state.seat, say("to play", context="a headline, after a name"), state.ap)


ARTIST: Artist[State, Action] = Artist(
    layout.board_view,
    layout.console_view,
    layout.RULER,
    _board,
    _task,
    side_panels.progress,
    side_panels.headings,
    side_panels.hand,
)
