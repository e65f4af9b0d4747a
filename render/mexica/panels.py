"""What lies beside the island: the district tokens, the supply, the round, and each player's hand."""

from engine.mexica import pieces
from engine.mexica.periods import is_last_round
from engine.mexica.scoring import prizes
from engine.mexica.state import Phase, State
from render.canvas import Canvas
from render.emblems import label, plate
from render.mexica import sprites
from render.palette import CARD, CREAM, GOLD, INK, LAKE, MUTED, OCHRE, RULE, WHITE
from render.scene import Scene


def district_tokens(canvas: Canvas, state: State) -> None:
    canvas.put(1232, 226, plate, 604, 196, CARD, OCHRE, 3, on=LAKE)
    for index, size in enumerate(state.shown):
        x = 1232 + 73 * (index - (len(state.shown) - 1) / 2)
        canvas.put(x, 173, sprites.token, size)
        canvas.write(x, 230, "{}·{}".format(*prizes(size)[1:]), 36, GOLD)
    if not state.shown:
        canvas.write(1232, 196, "No tokens on show", 40, MUTED)
    canvas.fill((950, 258, 1514, 260), RULE)
    if state.phase is Phase.DEAL or not state.waiting:
        canvas.write(1232, 290, "All to be dealt" if state.waiting else "No more to come", 34, MUTED)
    else:
        width = canvas.write(950, 291, "To come", 32, MUTED, "left")
        canvas.write(1514, 290, "  ".join(map(str, state.waiting)), 40, CREAM, "right", 548 - width)


def supply(canvas: Canvas, state: State) -> None:
    canvas.put(1268, 1026, plate, 532, 140, CARD, OCHRE, 3, on=LAKE)
    canvas.write(1268, 992, f"Period {state.period} · Round {state.round}", 40, GOLD)
    canvas.put(1050, 1054, sprites.canal_tile, 2)
    canvas.put(1178, 1054, sprites.canal_tile, 1)
    canvas.put(1290, 1054, sprites.spare_bridge)
    canvas.put(1424, 1054, sprites.action_token)
    bridges = pieces.BRIDGES - state.bridges.bit_count()
    for x, count in (
        (1088, state.doubles),
        (1202, state.singles),
        (1324, bridges),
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


def hand(canvas: Canvas, scene: Scene, seat: int, left: float, top: float) -> None:
    state: State = scene.state
    for index, (height, count) in enumerate(zip(pieces.HEIGHTS, state.stock[seat], strict=True)):
        x = left + 34 + 73 * index
        canvas.put(x, top + 25, sprites.spare_temple, seat, height)
        canvas.write(x + 30, top + 24, str(count), 38, WHITE if count else RULE)
    count = state.action_tokens[seat]
    canvas.put(left + 327, top + 24, sprites.action_token)
    canvas.write(left + 364, top + 24, str(count), 38, WHITE if count else RULE, room=34)
