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
    1: ((22,), 11, -1),
    2: ((23, 18.5), 9.5, -5),
    3: ((24.5, 20.5, 16.5), 8.4, -10),
    4: ((25.5, 22, 18.5, 15), 7.6, -14),
}
#: The scales of the pointed shapes, which need more room for a digit than the others.
_CROWNS = {0: 0.83, 1: 0.8}


def standing(state: State) -> dict[Square, tuple[int, int]]:
    """By square, the owner and the height of its temple."""
    return {
        square: (owner, height)
        for owner, built in (*enumerate(state.temples), (NEUTRAL, state.neutral))
        for height, squares in enumerate(built, 1)
        for square in members(squares)
    }


def temple(pen: Pen, owner: int, height: int, rim: Colour = INK) -> None:
    (halves, rise, crown), tones = _BUILDS[height], colours_of(owner)
    base, summit = halves[0], _FOOT - rise * height
    levels = [(half, _FOOT - rise * level, _FOOT - rise * (level + 1)) for level, half in enumerate(halves)]
    side = [(half + 6, y + 4) for half, low, high in levels for y in (low, high)]
    pen.fill([(4 - base, _FOOT + 4), *side, (0, summit)], SHADOW)
    for half, low, high in levels:
        pen.fill(rectangle(-half - 1.3, high - 1.3, half + 1.3, low + 1.3), INK)
    for half, low, high in levels:
        pen.fill(rectangle(-half, high, half, low), mixed(tones.body, tones.dark, 0.45))
        pen.fill(rectangle(half - 6.5, high, half, low), tones.dark)
        pen.fill(rectangle(-half, high, half, high + 2.6), tones.light)
        pen.fill(rectangle(-half, low - 1.4, half, low), mixed(tones.dark, INK, 0.4))
    _stairs(pen, summit)
    sign(pen.at(0, crown), owner, _CROWNS.get(owner, 0.76), rim)
    pen.text(0, crown + 4.5 * (owner == 0), str(height), 35 if owner == 0 else 37, tones.text)


def _stairs(pen: Pen, summit: float) -> None:
    pen.fill(rectangle(-7.6, summit, 7.6, _FOOT + 2.6), INK)
    pen.fill(rectangle(-6.4, summit, 6.4, _FOOT + 1.4), PAVING_LIGHT)
    for step in range(int((_FOOT - summit) / 4.4) + 1):
        y = _FOOT - 1 - 4.4 * step
        pen.fill(rectangle(-6.4, y - 1, 6.4, y), STONE_DARK)
