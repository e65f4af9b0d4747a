"""What lies beside the map: the tiles not yet placed, and each player's hand."""

from engine.tikal.rules import pieces
from engine.tikal.rules.actions import Action
from engine.tikal.rules.pieces import TILES, Terrain
from engine.tikal.rules.state import RESERVE, State
from engine.words import Text, say
from render.drawing.canvas import WIDTH, Canvas
from render.drawing.headline_and_cards import HEADING
from render.drawing.palette import CARD_LIT, GOLD, MUTED, WHITE
from render.drawing.view import View
from render.scene import Scene
from render.tikal.drawing import sprites
from render.tikal.drawing.layout import SIDE
from render.tikal.drawing.treasures import treasure

#: The middles of the columns of a hand, and where its treasures begin.
_WORKERS, _CAMPS, _GUARDS, _TREASURES = 660, 776, 890, 942
#: The height of the corner with the tile, the most treasures on one line, and the room that each takes.
_TILE, _ONE_LINE, _PITCH = 160, 6, 47
#: The middle of each column, the width that its heading may take, and that heading.
_COLUMNS = (
    (_WORKERS, 120, say("reserve", context="a column")),
    (_CAMPS, 104, say("camps", context="a column")),
    (_GUARDS, 116, say("guards", context="a column")),
    ((_TREASURES + WIDTH) / 2, 260, say("treasures", context="a column")),
)


def corner(state: State) -> int:
    return 0 if state.tile is None else SIDE


def loose_tiles(canvas: Canvas, state: State, view: View) -> None:
    """The tile to be placed, in the corner; and an auction's, if the view leaves them the side."""
    x = WIDTH - SIDE / 2
    if state.tile is not None:
        canvas.fill((WIDTH - SIDE, 0, WIDTH, _TILE), CARD_LIT)
        canvas.put(x, _TILE / 2, sprites.loose_tile, TILES[state.tile])
    for index, number in enumerate(state.on_show if view.window[2] < WIDTH else ()):
        top = 96 + 212 * index + (0 if state.tile is None else 100)
        canvas.write(x, top + 18, say("Tile {number}", number=number), 40, GOLD, room=SIDE - 12)
        canvas.put(x, top + 118, sprites.loose_tile, TILES[number])


def progress(state: State) -> Text:
    if any(TILES[number].terrain is Terrain.VOLCANO for number in state.drawable):
        return say("Volcano may be next")
    return say("Tiles to draw: {count}", count=len(state.stack))


def headings(canvas: Canvas, state: State, y: float) -> None:
    for x, room, heading in _COLUMNS:
        canvas.write(x, y, heading, HEADING, MUTED, room=room)


def hand(canvas: Canvas, scene: Scene[State, Action], seat: int, y: float) -> None:
    party = scene.state.parties[seat]
    canvas.write(_WORKERS - 12, y, str(party.reserve), 46, WHITE)
    if party.leader == RESERVE:
        canvas.put(_WORKERS + 40, y, sprites.leader_star)
    canvas.write(_CAMPS, y, str(pieces.CAMPS - party.camps.bit_count()), 46, WHITE)
    canvas.write(_GUARDS, y, str(pieces.GUARDS - party.guards.bit_count()), 46, WHITE)
    _treasures(canvas, party.treasures, y)


def _treasures(canvas: Canvas, counts: tuple[int, ...], y: float) -> None:
    """Draws every piece, with no overlap. If there are many, they are drawn smaller and on two lines."""
    held = [kind for kind, count in enumerate(counts) for _ in range(count)]
    half = (len(held) + 1) // 2
    lines = {0: held} if len(held) <= _ONE_LINE else {-14: held[:half], 15: held[half:]}
    scale = 1 if len(lines) == 1 else 0.7 if half <= 8 else 0.5
    for down, line in lines.items():
        for index, kind in enumerate(line):
            canvas.put(_TREASURES + _PITCH * scale * (index + 0.5), y + down, treasure, kind, scale)
