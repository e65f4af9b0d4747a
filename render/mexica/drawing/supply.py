"""What waits to be played, afloat in the lake's corners: district tokens in a canoe, and tiles on a raft."""

from engine.mexica.rules import pieces
from engine.mexica.rules.state import State
from engine.words import say
from render.drawing.canvas import Canvas
from render.drawing.outlines import oval, rectangle, rounded
from render.drawing.palette import CREAM, GOLD, SHADOW, WHITE
from render.drawing.pen import Pen
from render.mexica.drawing.bridges import bridge
from render.mexica.drawing.owners import NEUTRAL
from render.mexica.drawing.palette import (
    BEAM,
    CANAL,
    FOAM,
    JOINT,
    LEAF,
    MARIGOLD,
    PETAL,
    PLANK,
    PLANK_DARK,
    PLAZA,
    RAFT,
    RAFT_DARK,
    RAFT_LIGHT,
    RIPPLE,
    TURQUOISE,
    UNDER_BANK,
)
from render.mexica.drawing.plants import blade
from render.mexica.drawing.temples import temple
from render.mexica.drawing.tokens import token

TO_FOUND, NONE_TO_FOUND = say("Sizes to found"), say("No size is left to found")
LEFT = say("Canals and bridges left")
NEUTRAL_TEMPLE = say("neutral temple", context="a picture's key")

#: The middles of the canoe and of the raft on the map.
_CANOE, _RAFT = (906, 96), (944, 752)
TOKEN_STEP = 51


def draw(canvas: Canvas, state: State) -> None:
    x, y = _CANOE
    canvas.write(x, y - 58, TO_FOUND if state.shown else NONE_TO_FOUND, 34, CREAM, room=440)
    baskets = 0 if len(state.shown) > 6 else 1
    load = [*[0] * baskets, *state.shown, *[0] * baskets]
    canvas.put(x, y, _canoe, max(len(load), 3))
    for index, size in enumerate(load):
        at = x + TOKEN_STEP * (index - (len(load) - 1) / 2)
        if size:
            canvas.put(at, y - 5, token, size)
        else:
            canvas.put(at, y, _flowers, min(index, 1))
    if state.neutral:
        canvas.put(x - 20, y + 88, temple, NEUTRAL, 2)
        canvas.write(x + 16, y + 90, NEUTRAL_TEMPLE, 30, CREAM, "left", 216)
    x, y = _RAFT
    canvas.put(x, y, _raft)
    canvas.write(x, y - 46, LEFT, 30, CREAM, room=340)
    for index, count in enumerate(counts(state)):
        canvas.put(x + 116 * (index - 1), y - 2, spare, index, 1)
        canvas.write(x + 116 * (index - 1), y + 45, f"×{count}", 36, WHITE if count else JOINT)


def counts(state: State) -> tuple[int, int, int]:
    """How many double canals, single canals and bridges are left."""
    return state.doubles, state.singles, pieces.BRIDGES - state.bridges.bit_count()


def spare(pen: Pen, kind: int, scale: float) -> None:
    """A piece of the supply, by its place in `counts`."""
    pen = pen.at(0, 0, scale)
    if kind == 2:
        bridge(pen.at(0, -1, 1), False)
        return
    tile = rectangle(-19 * (2 - kind), -19, 19 * (2 - kind), 17, 6)
    pen.at(3, 6).fill(tile, SHADOW)
    pen.at(0, 4).fill(tile, UNDER_BANK, 1, UNDER_BANK)
    pen.fill(tile, CANAL, 1.2, FOAM)
    if not kind:
        pen.line([(0, -17), (0, 15)], UNDER_BANK, 1.2)
    for x in (0,) if kind else (-19, 19):
        for y in (-6, 5):
            pen.line([(x - 10 + 5 * n, y + 2 * (n % 2)) for n in range(5)], RIPPLE, 2)


def _canoe(pen: Pen, seats: int) -> None:
    """It is as long as so many tokens need."""
    end = TOKEN_STEP * seats / 2
    tip, keel = end + 34, end + 10
    pen.fill(oval(5, 38, keel + 4, 12), SHADOW)
    hollow = [(-tip, -26), (8 - end, -18), (end - 8, -18), (tip, -26), (end, 24), (-end, 24)]
    pen.fill(rounded(hollow, [3, 20, 20, 3, 20, 20]), RAFT_DARK, 3, PLANK)
    corners = [(-tip - 2, -27), (-end - 2, 21), (end + 2, 21), (tip + 2, -27), (keel, 44), (-keel, 44)]
    pen.fill(side := rounded(corners, [2, 26, 26, 2, 30, 30]), PLANK_DARK, 1.5, BEAM)
    painted = pen.within(side)
    painted.fill(rectangle(-tip, 26, tip, 38), PLAZA)
    for index in range(-int(tip // 16), int(tip // 16) + 1):
        painted.at(16 * index, 0).fill([(-6, 37), (0, 27), (6, 37)], (GOLD, TURQUOISE)[index % 2])
    painted.fill(rectangle(-tip, 39, tip, 46), RAFT)
    pen.line(side[3:25], PLANK, 3.5)


def _flowers(pen: Pen, kind: int) -> None:
    """A basket for a place in the canoe that no token takes."""
    for angle in (-65, -25, 25, 65):
        blade(pen.at(0, 4), angle, 28, 7, LEAF)
    for x, y in ((0, -12), (-11, -5), (11, -5), (-4, 0), (6, 1)):
        pen.disc(x, y, 6.4, (MARIGOLD, PETAL)[kind], 0.8, PLAZA)
        pen.disc(x - 0.8, y - 1, 2.3, (GOLD, CREAM)[kind])
    pen.fill(basket := [(-19, 4), (19, 4), (16, 18), (-16, 18)], PLANK, 1, BEAM)
    for x in range(-14, 15, 7):
        pen.within(basket).line([(x - 3, 4), (x + 3, 18)], PLANK_DARK, 1.4)


def _raft(pen: Pen) -> None:
    pen.fill(rectangle(-174, -62, 186, 80, 12), SHADOW)
    for index, y in enumerate(range(-60, 61, 24)):
        left, right = -180 + (0, 5, -2, 3, -1, 4)[index], 180 - (3, -2, 4, 0, 5, -1)[index]
        pen.fill(log := rectangle(left, y - 12, right, y + 12, 9), RAFT, 1, RAFT_DARK)
        pen.within(log).line([(left, y - 7), (right, y - 7)], RAFT_LIGHT, 4)
        if index > 1:
            for x in (-169, -163, 163, 169):
                pen.fill(rectangle(x - 1.7, y - 10.5, x + 1.7, y + 10.5), JOINT)
