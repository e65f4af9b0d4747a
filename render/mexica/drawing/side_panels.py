"""What lies round the island: nobles on bridges, ties, the tokens on show, the canals left, and the hands."""

from engine.mexica.rules import pieces
from engine.mexica.rules.actions import Action
from engine.mexica.rules.board import NAMES, Square
from engine.mexica.rules.state import State
from render.drawing.artist import CARDS_TOP
from render.drawing.canvas import WIDTH, Canvas
from render.drawing.headline_and_cards import HEADING
from render.drawing.palette import CREAM, INK, MUTED, PAVING_DARK, PLANK, TABLE, WHITE
from render.drawing.seat_shapes import emblem
from render.mexica.drawing import sprites
from render.mexica.drawing.layout import CELL, RULER, WINDOW, point
from render.scene import Scene

#: Where the first temple of a hand is, how far apart they are, and the middle of the action tokens' column.
_TEMPLES, _STEP, _SAVED = 630, 122, 1152
#: How many tied districts the lake has room to list.
_MOST_TIES = 6


def progress(state: State) -> str:
    return f"Period {state.period}, round {state.round}"


def crossings(canvas: Canvas, state: State) -> None:
    """On the open lake of the map, a line for each noble who is on a bridge."""
    (left, y), right = point(13.7, 0), point(20.5, 0)[0]
    for seat, square in enumerate(state.nobles):
        if square is not None and state.bridges >> square & 1:
            north_south = bool(state.bridges_ns >> square & 1)
            canvas.fill((left, y - CELL / 2, right, y + CELL / 2 - 2), TABLE)
            canvas.put(left + 28, y + 4 * (seat == 0), emblem, seat, 0.7, CREAM)
            canvas.write(left + 56, y, f"on bridge {NAMES[square]}", 34, WHITE, "left")
            canvas.write(right - 8, y, "N–S" if north_south else "E–W", 34, PLANK, "right")
            y += CELL


def ties(canvas: Canvas, tied: dict[Square, tuple[int, ...]]) -> None:
    """On the open lake of the map, the tokens with several leaders: the most crowded, if not all fit."""
    if not tied:
        return
    listed = sorted(sorted(tied, key=lambda token: -len(tied[token]))[:_MOST_TIES])
    (left, top), right = point(13.5, 10.5), point(20.5, 0)[0]
    heading = "Tied districts" if len(listed) == len(tied) else f"{len(listed)} of {len(tied)} ties"
    canvas.write(right - 8, top - 22, heading, 34, PLANK, "right")
    for index, token in enumerate(listed):
        x, y = left + (right - left) / 2 * (index % 2), top + CELL * (index // 2 + 0.5)
        canvas.fill((x + 4, y - CELL / 2, x + (right - left) / 2, y + CELL / 2 - 2), TABLE)
        canvas.write(x + 9, y, NAMES[token], 34, WHITE, "left", 60)
        step = min(48, 116 / len(tied[token]))
        for place, seat in enumerate(tied[token]):
            canvas.put(x + 72 + step * (place + 0.5), y - 1, sprites.leader, seat, step / 62)


def headings(canvas: Canvas, state: State, y: float) -> None:
    _supply(canvas, state)
    canvas.write(_TEMPLES + 1.75 * _STEP, y, "temples in hand", HEADING, MUTED)
    canvas.write(_SAVED, y, "saved AP", HEADING, MUTED)


def _supply(canvas: Canvas, state: State) -> None:
    top = WINDOW[3] + RULER
    y = (top + CARDS_TOP) / 2 - 2
    canvas.fill((0, top, WIDTH, CARDS_TOP - 4), PAVING_DARK)
    x = 54 + canvas.write(
        16, y, "Sizes to found:" if state.shown else "No size is left to found", 36, INK, "left"
    )
    for index, size in enumerate(state.shown):
        canvas.put(x + 66 * index, y, sprites.token, size, ())
    canvas.write(WIDTH - 16, y - 18, "Canals left", HEADING, INK, "right")
    canvas.write(WIDTH - 16, y + 16, f"{state.doubles} double, {state.singles} single", 35, INK, "right")


def hand(canvas: Canvas, scene: Scene[State, Action], seat: int, y: float) -> None:
    state = scene.state
    for index, (height, count) in enumerate(zip(pieces.HEIGHTS, state.stock[seat], strict=True)):
        if count:
            canvas.put(_TEMPLES + _STEP * index, y, sprites.temple, seat, height)
            canvas.write(_TEMPLES + _STEP * index + 30, y, f"×{count}", 44, WHITE, "left")
    canvas.write(_SAVED, y, str(state.action_tokens[seat]), 46, WHITE)
