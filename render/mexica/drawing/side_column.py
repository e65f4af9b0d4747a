"""Beside the console's map: the sizes to found, the supply, and the tallies of the nearest districts."""

from engine.bits import mask_of, members
from engine.mexica.rules.actions import Action
from engine.mexica.rules.board import SQUARES, distance
from engine.mexica.rules.state import State
from render.drawing.canvas import WIDTH, Canvas
from render.drawing.palette import CARD, CARVING, GOLD, MUTED, WHITE
from render.drawing.view import View
from render.mexica.drawing import supply, tallies
from render.mexica.drawing.districts import District, surveyed
from render.mexica.drawing.layout import centre
from render.mexica.drawing.tokens import token
from render.mexica.drawing.views import COLUMN_LEFT, inside_rulers
from render.scene import Scene

_MIDDLE, _ROOM = (COLUMN_LEFT + WIDTH) / 2 + 1, WIDTH - COLUMN_LEFT - 16
_TOKENS_IN_A_ROW = 4


def draw(canvas: Canvas, scene: Scene[State, Action], view: View) -> None:
    state, (_, y, _, bottom) = scene.state, view.window
    canvas.fill((COLUMN_LEFT, y, WIDTH, bottom), CARD)
    if state.shown:
        y = _tokens(canvas, state.shown, y)
    for index, count in enumerate(supply.counts(state)):
        x = _MIDDLE + 80 * (index - 1)
        canvas.put(x, y + 28, supply.spare, index, 0.8)
        canvas.write(x, y + 68, f"×{count}", 32, WHITE if count else MUTED)
    y += 94
    _tallies(canvas, _nearest(scene, view), y, bottom)


def _tallies(canvas: Canvas, districts: list[District], y: float, bottom: float) -> None:
    """As many as there is room for."""
    if districts:
        canvas.fill((COLUMN_LEFT + 12, y, WIDTH - 10, y + 2), CARVING)
        canvas.write(_MIDDLE, y + 23, tallies.TOTAL_HEIGHTS, 30, GOLD, room=_ROOM)
    y += 44
    for district in districts:
        if y + (high := tallies.height(district, _ROOM)) > bottom:
            return
        tallies.tablet(canvas, COLUMN_LEFT + 9, y + 20, district, 1, _ROOM)
        y += high


def _tokens(canvas: Canvas, sizes: tuple[int, ...], top: float) -> float:
    """Returns where they end."""
    canvas.write(_MIDDLE, top + 21, supply.TO_FOUND, 30, GOLD, room=_ROOM)
    rows = [sizes[start : start + _TOKENS_IN_A_ROW] for start in range(0, len(sizes), _TOKENS_IN_A_ROW)]
    for number, row in enumerate(rows):
        for index, size in enumerate(row):
            canvas.put(_MIDDLE + 58 * (index - (len(row) - 1) / 2), top + 68 + 54 * number, token, size)
    return top + 46 + 54 * len(rows)


def _nearest(scene: Scene[State, Action], view: View) -> list[District]:
    """The districts in view that have temples: first those that are marked, then the nearest to the noble."""
    state, (left, top, right, bottom) = scene.state, inside_rulers(view).box
    seen = mask_of(
        square
        for square in members(state.dry)
        if left < centre(square)[0] < right and top < centre(square)[1] < bottom
    )
    marked, noble = mask_of(SQUARES[name] for name in scene.marked), state.nobles[state.seat] or 0

    def rank(district: District) -> tuple[bool, int]:
        return not district.squares & marked, min(distance(noble, at) for at in members(district.squares))

    return sorted((each for each in surveyed(state) if each.totals and each.squares & seen), key=rank)
