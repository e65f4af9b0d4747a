"""Temples: a stepped pyramid with a tier for each level of height, crowned by its owner's shape."""

from engine.bits import members
from engine.mexica.rules.board import Square
from engine.mexica.rules.state import State
from render.drawing.outlines import rectangle
from render.drawing.palette import INK, SHADOW, STONE_DARK, Colour, mixed
from render.drawing.pen import Pen
from render.mexica.drawing.owners import NEUTRAL, colours_of, sign
from render.mexica.drawing.palette import PAVING_LIGHT

_FOOT = 26
#: By height: half the width of each tier from the ground up, the rise of a tier, and the middle of the crown.
_BUILDS = {
    1: ((22,), 11, -2),
    2: ((24, 18), 9.5, -6.5),
    3: ((25, 20, 15), 8.4, -10.5),
    4: ((25.5, 21.5, 17.5, 13.5), 7.6, -14),
}
#: The scales of the pointed shapes, which need more room for a digit than the others.
_CROWNS = {0: 0.81, 1: 0.8}


def standing(state: State) -> dict[Square, tuple[int, int]]:
    """By square, the owner and the height of its temple."""
    return {
        square: (owner, height)
        for owner, built in (*enumerate(state.temples), (NEUTRAL, state.neutral))
        for height, squares in enumerate(built, 1)
        for square in members(squares)
    }


def temple(pen: Pen, owner: int, height: int) -> None:
    (halves, rise, top), tones = _BUILDS[height], colours_of(owner)
    base, summit = halves[0], _FOOT - rise * height
    levels = [(half, _FOOT - rise * level, _FOOT - rise * (level + 1)) for level, half in enumerate(halves)]
    side = [(half + 8, y + 5) for half, low, high in levels for y in (low, high)]
    pen.fill([(4 - base, _FOOT + 5), *side, (0, summit)], SHADOW)
    for half, low, high in levels:
        pen.fill(rectangle(-half - 1.3, high - 1.3, half + 1.3, low + 1.3), INK)
    for half, low, high in levels:
        pen.fill(rectangle(-half, high, half, low), mixed(tones.body, tones.dark, 0.45))
        pen.fill(rectangle(half - 6.5, high, half, low), tones.dark)
        pen.fill(rectangle(-half, high, half, high + 2.6), tones.light)
        pen.fill(rectangle(-half, low - 1.4, half, low), mixed(tones.dark, INK, 0.4))
    _stairs(pen, summit)
    crown(pen.at(-0.5, top), owner, height, depth=2.4)


def crown(pen: Pen, owner: int, height: int, rim: Colour = INK, depth: float = 0) -> None:
    """The owner's shape with the height on it."""
    sign(pen, owner, _CROWNS.get(owner, 0.76), rim, 1.5, depth)
    pen.text(0, 4.5 * (owner == 0), str(height), 35 if owner == 0 else 37, colours_of(owner).text)


def _stairs(pen: Pen, summit: float) -> None:
    pen.fill([(-4.5, summit), (4.5, summit), (7.5, _FOOT + 1.4), (-7.5, _FOOT + 1.4)], PAVING_LIGHT, 1.1)
    for step in range(int((_FOOT - summit) / 4.4) + 1):
        y = _FOOT - 1 - 4.4 * step
        pen.fill(rectangle(step / 3 - 6, y - 1, 6 - step / 3, y), STONE_DARK)
