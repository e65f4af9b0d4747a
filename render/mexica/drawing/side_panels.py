"""What lies round the island: nobles on bridges, ties, the tokens on show, the canals left, and the hands."""

from engine.mexica.rules import pieces
from engine.mexica.rules.actions import Action
from engine.mexica.rules.board import NAMES, Square
from engine.mexica.rules.state import State
from engine.words import Text, say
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
#: The width of the count of canals, at the right of the sizes to found.
_CANALS_ROOM = 330
#: By `Bridge.north_south`.
_DIRECTIONS = {
    True: say("N–S", context="north–south, in three characters"),
    False: say("E–W", context="east–west, in three characters"),
}


def progress(state: State) -> Text:
    return say("Period {period}, round {round}", period=state.period, round=state.round)


def crossings(canvas: Canvas, state: State) -> None:
    """On the open lake of the map, a line for each noble who is on a bridge."""
    (left, y), right = point(13.7, 0), point(20.5, 0)[0]
    for seat, square in enumerate(state.nobles):
        if square is not None and state.bridges >> square & 1:
            north_south = bool(state.bridges_ns >> square & 1)
            canvas.fill((left, y - CELL / 2, right, y + CELL / 2 - 2), TABLE)
            canvas.put(left + 28, y + 4 * (seat == 0), emblem, seat, 0.7, CREAM)
            width = canvas.write(right - 8, y, _DIRECTIONS[north_south], 34, PLANK, "right", 80)
            where = say("on bridge {square}", context="where a noble is", square=NAMES[square])
            canvas.write(left + 56, y, where, 34, WHITE, "left", right - left - 66 - width)
            y += CELL


def ties(canvas: Canvas, tied: dict[Square, tuple[int, ...]]) -> None:
    """Lists the tied districts on the open lake. If not all fit, it keeps those with the most leaders."""
    if not tied:
        return
    listed = sorted(sorted(tied, key=lambda token: -len(tied[token]))[:_MOST_TIES])
    (left, top), right = point(13.5, 10.5), point(20.5, 0)[0]
    if len(listed) == len(tied):
        heading = say("Tied districts")
    else:
        heading = say("{count} of {total} ties", context="tied districts", count=len(listed), total=len(tied))
    canvas.write(right - 8, top - 22, heading, 34, PLANK, "right", 290)
    for index, token in enumerate(listed):
        x, y = left + (right - left) / 2 * (index % 2), top + CELL * (index // 2 + 0.5)
        canvas.fill((x + 4, y - CELL / 2, x + (right - left) / 2, y + CELL / 2 - 2), TABLE)
        canvas.write(x + 9, y, NAMES[token], 34, WHITE, "left", 60)
        step = min(48, 116 / len(tied[token]))
        for place, seat in enumerate(tied[token]):
            canvas.put(x + 72 + step * (place + 0.5), y - 1, sprites.leader, seat, step / 62)


def headings(canvas: Canvas, state: State, y: float) -> None:
    _supply(canvas, state)
    canvas.write(
        _TEMPLES + 1.75 * _STEP, y, say("temples in hand", context="a column"), HEADING, MUTED, room=440
    )
    canvas.write(_SAVED, y, say("saved AP", context="a column of action tokens"), HEADING, MUTED, room=150)


def _supply(canvas: Canvas, state: State) -> None:
    top = WINDOW[3] + RULER
    y = (top + CARDS_TOP) / 2 - 2
    canvas.fill((0, top, WIDTH, CARDS_TOP - 4), PAVING_DARK)
    heading = say("Sizes to found:") if state.shown else say("No size is left to found")
    x = 54 + canvas.write(16, y, heading, 36, INK, "left", WIDTH - _CANALS_ROOM - 54 - 66 * len(state.shown))
    for index, size in enumerate(state.shown):
        canvas.put(x + 66 * index, y, sprites.token, size, ())
    left = say(
        "{doubles} double, {singles} single",
        context="canal tiles",
        doubles=state.doubles,
        singles=state.singles,
    )
    canvas.write(WIDTH - 16, y - 18, say("Canals left"), HEADING, INK, "right", _CANALS_ROOM)
    canvas.write(WIDTH - 16, y + 16, left, 35, INK, "right", _CANALS_ROOM)


def hand(canvas: Canvas, scene: Scene[State, Action], seat: int, y: float) -> None:
    state = scene.state
    for index, (height, count) in enumerate(zip(pieces.HEIGHTS, state.stock[seat], strict=True)):
        if count:
            canvas.put(_TEMPLES + _STEP * index, y, sprites.temple, seat, height)
            canvas.write(_TEMPLES + _STEP * index + 30, y, f"×{count}", 44, WHITE, "left")
    canvas.write(_SAVED, y, str(state.action_tokens[seat]), 46, WHITE)
