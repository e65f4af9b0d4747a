"""What lies beside the map: the tiles on offer, the stack, the temple levels, and each player's hand."""

from engine.tikal.rules import pieces
from engine.tikal.rules.actions import Action, Find, Swap
from engine.tikal.rules.jungle import TURNINGS
from engine.tikal.rules.pieces import LETTERS, TILES, Terrain
from engine.tikal.rules.state import RESERVE, Phase, State
from render.drawing.canvas import Canvas
from render.drawing.palette import CARD, CREAM, GLOW, GOLD, LAVA, MUTED, OCHRE, RULE, WHITE
from render.drawing.seat_shapes import plate
from render.scene import Scene
from render.tikal.drawing import sprites
from render.tikal.drawing.treasures import treasure

_MIDDLE, _WIDTH = 1476, 232


def side(canvas: Canvas, state: State) -> None:
    for top, bottom in ((84, 732), (740, 832), (840, 1094)):
        canvas.put(_MIDDLE, (top + bottom) / 2, plate, _WIDTH, bottom - top, CARD, OCHRE, 3)
    if state.tile is not None:
        _waiting_tile(canvas, state, state.tile)
    elif state.on_show:
        _on_show(canvas, state)
    else:
        _buried(canvas, state)
    _stack(canvas, state)
    _levels(canvas, state)


def _title(canvas: Canvas, text: str, y: int = 112) -> None:
    canvas.write(_MIDDLE, y, text, 32, GOLD, room=_WIDTH - 20)


def _waiting_tile(canvas: Canvas, state: State, number: int) -> None:
    if TILES[number].terrain is Terrain.VOLCANO:
        _title(canvas, "To place" if state.phase is Phase.PLACE else "Set aside")
        canvas.put(_MIDDLE, 240, sprites.small_tile, TILES[number], 0.96)
        _buried_briefly(canvas, state)
        return
    canvas.put(_MIDDLE, 180, sprites.small_tile, TILES[number], 0.96)
    _title(canvas, "Turnings", 290)
    for turning, tile in enumerate(TURNINGS[number]):
        x, y = _MIDDLE - 56 + 112 * (turning % 2), 398 + 139 * (turning // 2)
        canvas.write(x, y - 69, str(turning), 42, GOLD)
        canvas.put(x, y, sprites.turning, tile)


def _on_show(canvas: Canvas, state: State) -> None:
    _title(canvas, "Tiles on show")
    for index, number in enumerate(state.on_show):
        canvas.write(_MIDDLE - 78, 210 + 146 * index, str(number), 48, WHITE)
        canvas.put(_MIDDLE + 30, 210 + 146 * index, sprites.small_tile, TILES[number], 0.72)


def _buried(canvas: Canvas, state: State) -> None:
    _title(canvas, "Still buried")
    for kind, count in enumerate(state.buried):
        y = 174 + 73 * kind
        canvas.put(_MIDDLE - 76, y, treasure, kind, 1.3)
        canvas.write(_MIDDLE - 40, y, pieces.TREASURES[kind], 32, CREAM if count else RULE, "left")
        canvas.write(_MIDDLE + 84, y, str(count), 44, WHITE if count else RULE)


def _buried_briefly(canvas: Canvas, state: State) -> None:
    _title(canvas, "Still buried", 400)
    for kind, count in enumerate(state.buried):
        x, y = _MIDDLE - 76 + 108 * (kind % 2), 464 + 74 * (kind // 2)
        canvas.put(x, y, treasure, kind, 1.3)
        canvas.write(x + 46, y, str(count), 44, WHITE if count else RULE)


def _stack(canvas: Canvas, state: State) -> None:
    if not state.stack:
        canvas.write(_MIDDLE, 786, "No tiles left", 34, MUTED)
        return
    volcano = any(TILES[number].terrain is Terrain.VOLCANO for number in state.drawable)
    canvas.write(_MIDDLE, 769, f"{LETTERS[state.stack[0]]}: {len(state.drawable)} left", 40, WHITE)
    canvas.write(_MIDDLE, 807, "with volcano" if volcano else "no volcano", 32, LAVA if volcano else MUTED)


def _levels(canvas: Canvas, state: State) -> None:
    _title(canvas, "Levels left", 866)
    values = [value for value, count in enumerate(pieces.LEVELS) if count]
    for index, value in enumerate(values):
        x, y, count = _MIDDLE - 76 + 110 * (index // 5), 904 + 40 * (index % 5), state.levels[value]
        canvas.put(x, y, sprites.level, value, count > 0)
        canvas.write(x + 51, y, str(count), 36, WHITE if count else RULE)


def hand(canvas: Canvas, scene: Scene[State, Action], seat: int, left: float, top: float) -> None:
    party = scene.state.parties[seat]
    spares = (
        ("worker", party.reserve, 30),
        ("leader", int(party.leader == RESERVE), 142),
        ("camp", pieces.CAMPS - party.camps.bit_count(), 232),
        ("guard", pieces.GUARDS - party.guards.bit_count(), 324),
    )
    for piece, count, x in spares:
        canvas.put(left + x, top + 20, sprites.spare, piece, seat)
        canvas.write(left + x + 28, top + 20, str(count), 44, WHITE if count else RULE, "left")
    held = [(kind, count) for kind, count in enumerate(party.treasures) if count]
    gained, step = _gained(scene, seat), min(76, 364 // max(len(held), 1))
    for index, (kind, count) in enumerate(held):
        start, size = left + 12 + step * index, step / 76
        if kind in gained:
            canvas.fill((start, top + 93, start + step - 4, top + 97), GLOW)
        canvas.put(start + 22 * size, top + 71, treasure, kind, 1.1 * size)
        canvas.write(start + 58 * size, top + 71, str(count), round(18 + 24 * size), GOLD)


def _gained(scene: Scene[State, Action], seat: int) -> set[int]:
    """The kinds of treasure that came to a seat along the trail."""
    return {
        kind
        for before, action, after in scene.trail
        if isinstance(action, Find | Swap)
        for kind, count in enumerate(after.parties[seat].treasures)
        if count > before.parties[seat].treasures[kind]
    }
