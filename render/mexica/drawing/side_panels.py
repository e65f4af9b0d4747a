"""What lies below the island: the district tokens on show, the canals left, and each player's hand."""

from engine.mexica.rules import pieces
from engine.mexica.rules.actions import Action
from engine.mexica.rules.state import State
from render.drawing.artist import CARDS_TOP
from render.drawing.canvas import WIDTH, Canvas
from render.drawing.headline_and_cards import HEADING
from render.drawing.palette import INK, MUTED, PAVING_DARK, WHITE
from render.mexica.drawing import sprites
from render.mexica.drawing.layout import RULER, WINDOW
from render.scene import Scene

#: Where the first temple of a hand is, how far apart they are, and the middle of the action tokens' column.
_TEMPLES, _STEP, _SAVED = 630, 122, 1152


def progress(state: State) -> str:
    return f"Period {state.period}, round {state.round}"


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
