"""What lies beside the island: the district tokens, the supply, the round, and each player's hand."""

from engine.mexica.rules import pieces
from engine.mexica.rules.actions import Action
from engine.mexica.rules.periods import is_last_round
from engine.mexica.rules.scoring import prizes
from engine.mexica.rules.state import Phase, State
from render.drawing.canvas import Canvas
from render.drawing.outlines import Box, between
from render.drawing.palette import CARD, CREAM, GOLD, INK, LAKE, MUTED, OCHRE, RULE, WHITE
from render.drawing.seat_shapes import label, plate
from render.mexica.drawing import sprites
from render.mexica.drawing.layout import SUPPLY, TOKENS
from render.scene import Scene


def _panel(canvas: Canvas, box: Box) -> float:
    """Returns its middle, from left to right."""
    left, top, right, bottom = box
    x, y = between((left, top), (right, bottom), 0.5)
    canvas.put(x, y, plate, right - left, bottom - top, CARD, OCHRE, 3, on=LAKE)
    return x


def district_tokens(canvas: Canvas, state: State) -> None:
    middle, left, right = _panel(canvas, TOKENS), TOKENS[0] + 18, TOKENS[2] - 18
    for index, size in enumerate(state.shown):
        x = middle + 72 * (index - (len(state.shown) - 1) / 2)
        canvas.put(x, 167, sprites.token, size)
        canvas.write(x, 224, "{}·{}".format(*prizes(size)[1:]), 36, GOLD)
    if not state.shown:
        canvas.write(middle, 190, "No tokens on show", 40, MUTED)
    canvas.fill((left, 251, right, 253), RULE)
    if state.phase is Phase.DEAL or not state.waiting:
        canvas.write(middle, 282, "All to be dealt" if state.waiting else "No more to come", 34, MUTED)
    else:
        room = right - left - 16 - canvas.write(left, 283, "To come", 32, MUTED, "left")
        canvas.write(right, 282, "  ".join(map(str, state.waiting)), 40, CREAM, "right", room)


def supply(canvas: Canvas, state: State) -> None:
    canvas.write(_panel(canvas, SUPPLY), 992, f"Period {state.period} · Round {state.round}", 40, GOLD)
    canvas.put(1070, 1054, sprites.canal_tile, 2)
    canvas.put(1192, 1054, sprites.canal_tile, 1)
    canvas.put(1298, 1054, sprites.spare_bridge)
    canvas.put(1424, 1054, sprites.action_token)
    bridges = pieces.BRIDGES - state.bridges.bit_count()
    for x, count in (
        (1106, state.doubles),
        (1214, state.singles),
        (1332, bridges),
        (1452, state.tokens_in_supply),
    ):
        canvas.write(x, 1054, str(count), 44, WHITE, "left")
    if text := warning(state):
        canvas.put(1328, 918, label, text, 38, INK, GOLD, on=LAKE)


def warning(state: State) -> str:
    if state.phase is not Phase.ACT:
        return ""
    if state.quiet_rounds and state.round_is_quiet:
        return f"Quiet round {state.quiet_rounds + 1} of {pieces.QUIET_ROUNDS}"
    return "Period’s last round" if is_last_round(state) else ""


def hand(canvas: Canvas, scene: Scene[State, Action], seat: int, left: float, top: float) -> None:
    state = scene.state
    for index, (height, count) in enumerate(zip(pieces.HEIGHTS, state.stock[seat], strict=True)):
        x = left + 32 + 73 * index
        canvas.put(x, top + 25, sprites.spare_temple, seat, height)
        canvas.write(x + 32, top + 24, str(count), 44, WHITE if count else RULE)
    count = state.action_tokens[seat]
    canvas.put(left + 324, top + 24, sprites.action_token)
    canvas.write(left + 363, top + 24, str(count), 44, WHITE if count else RULE, room=34)
