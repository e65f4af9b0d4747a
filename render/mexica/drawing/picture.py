"""Mexica's picture, put together."""

from collections.abc import Sequence

from engine.bits import mask_of, members
from engine.guide.pages import Mark, Role
from engine.mexica.guide.effects.districts import is_scrap
from engine.mexica.rules.actions import Action
from engine.mexica.rules.board import NAMES, PALACE, SQUARES, STARTS, Square, names_of
from engine.mexica.rules.state import Phase, State
from render.drawing.artist import Artist
from render.drawing.canvas import Canvas
from render.drawing.marks import styled
from render.drawing.palette import GOLD
from render.drawing.view import View
from render.mexica.drawing import (
    change_marks,
    hand,
    lake,
    land,
    mainland,
    marked_squares,
    palace,
    rulers,
    side_column,
    standing_pieces,
    status,
    supply,
    tallies,
    views,
)
from render.mexica.drawing.bridges import bridge
from render.mexica.drawing.districts import District, surveyed
from render.mexica.drawing.layout import centre
from render.mexica.drawing.palette import DEEP, EARTH_DARK, PLAZA_DARK
from render.mexica.drawing.tokens import open_size
from render.scene import Scene

#: A focus of up to so many squares is a pad of buttons, and its squares have their names written on them.
_PAD = 25
#: The most steps that are marked, which is about a round's. Further marks would only bury the island.
_LONGEST_TRAIL = 32


def _map(canvas: Canvas, scene: Scene[State, Action], view: View) -> None:
    state, shown = scene.state, styled(canvas.words, _marks(scene))
    districts, tags = surveyed(state), marked_squares.tagged(state, shown)
    tagged, trail = mask_of(tags), scene.trail[-_LONGEST_TRAIL:]
    free = state.empty & ~PALACE & ~tagged & ~change_marks.trodden(trail)
    sizes = _open_sizes(districts, free, state.bridge_ends)
    named = _named(scene) & free & ~mask_of(sizes)
    with canvas.inset(views.inside_rulers(view), DEEP) as board:
        lake.draw(board)
        land.draw(board, state, districts, free & ~named & ~mask_of(sizes))
        palace.draw(board)
        change_marks.frames(board, trail)
        marked_squares.outlines(board, state, shown)
        for square in members(state.bridges):
            board.put(*centre(square), bridge, bool(state.bridges_ns >> square & 1))
        change_marks.routes(board, trail, state.bridges)
        _names(board, named)
        for square, district in sizes.items():
            board.put(*centre(square), open_size, district.size)
        standing_pieces.draw(board, state, districts, tagged)
        marked_squares.tags(board, state, tags)
        if view == views.WHOLE_BOARD:
            supply.draw(board, state)
    rulers.draw(canvas, view)


def _surround(canvas: Canvas, scene: Scene[State, Action], view: View, is_board: bool) -> None:
    if is_board:
        mainland.draw(canvas)
        tallies.on_the_shore(canvas, scene.state, surveyed(scene.state))
    else:
        side_column.draw(canvas, scene, view)


def _marks(scene: Scene[State, Action]) -> tuple[Mark, ...]:
    """The scene's marks, or else the start squares while one is to be picked."""
    if scene.marks or scene.state.phase is not Phase.START:
        return scene.marks
    return tuple(Mark((name,), Role.TARGET, name) for name in names_of(STARTS & scene.state.empty))


def _named(scene: Scene[State, Action]) -> int:
    """The squares whose names are wanted on them: all of a close-up, and those of a pad of buttons."""
    if any(len(mark.places) > 1 for mark in scene.marks):
        return 0
    if scene.zoom:
        return -1
    return mask_of(SQUARES[name] for name in scene.focus) if len(scene.focus) <= _PAD else 0


def _names(canvas: Canvas, squares: int) -> None:
    """The letter and the number are written apart, which takes far fewer sprites."""
    for square in members(squares):
        (x, y), name = centre(square), NAMES[square]
        x -= 5 * (len(name) - 2)
        canvas.write(x, y - 4, name[0], 21, EARTH_DARK, "right")
        canvas.write(x + 1, y - 4, name[1:], 21, EARTH_DARK, "left")


def _open_sizes(districts: Sequence[District], free: int, bridge_ends: int) -> dict[Square, District]:
    """Where each unfounded district shows its size: on a free square near its middle."""
    return {
        marked_squares.middlemost(squares & ~bridge_ends or squares, district.squares): district
        for district in districts
        if not district.is_founded and not is_scrap(district.squares) and (squares := district.squares & free)
    }


ARTIST: Artist[State, Action] = Artist(
    board_view=views.board_view,
    console_view=views.console_view,
    margin=0,
    small_view=views.small_view,
    map=_map,
    surround=_surround,
    frieze=(PLAZA_DARK, GOLD),
    task=status.task,
    progress=status.progress,
    warning=status.warning,
    hand=hand.draw,
    hand_height=hand.HEIGHT,
)
