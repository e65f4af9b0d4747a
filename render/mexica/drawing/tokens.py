"""A district's size: on its token with its leaders, or on the grass while it is not founded."""

from render.drawing.outlines import rectangle, rounded
from render.drawing.palette import GOLD, INK, SHADOW, WHITE, mixed
from render.drawing.pen import Pen
from render.mexica.drawing.owners import sign_on_dark
from render.mexica.drawing.palette import GOLD_DARK, LEAF_DARK, OBSIDIAN, PAVING_LIGHT, TUFT

#: By the number of leaders: how far apart their shapes are, and their scale.
_LEADERS = {1: (0, 0.46), 2: (23, 0.4), 3: (16.5, 0.31), 4: (12.6, 0.25)}


def token(pen: Pen, size: int, leaders: tuple[int, ...] = ()) -> None:
    """A slab of obsidian in a rim of gold. It stands taller when it has leaders to show."""
    half, top, bottom = (25.5 if len(leaders) > 1 else 23.5), *((-31, 24) if leaders else (-22, 21))
    cut = 6 if len(leaders) > 1 else 10

    def slab(inset: float) -> list[tuple[float, float]]:
        x, high, low, slant = half - inset, top + inset, bottom - inset, cut - inset / 2
        right = [(x - slant, high), (x, high + slant), (x, low - slant), (x - slant, low)]
        return rounded([*right, *((-x, y) for x, y in right[::-1])], [2] * 8)

    pen.at(4, 6).fill(slab(0), SHADOW)
    pen.at(0, 4).fill(slab(-0.6), mixed(GOLD_DARK, INK, 0.35))
    pen.fill(slab(-0.6), GOLD)
    pen.fill(slab(1.8), OBSIDIAN)
    step, scale = _LEADERS.get(len(leaders), (0, 0))
    for index, owner in enumerate(leaders):
        sign_on_dark(pen.at(step * (index - (len(leaders) - 1) / 2), -16), owner, scale)
    pen.text(0, 9.5 if leaders else 0, str(size), (37 if size < 10 else 35) - 3 * bool(leaders), WHITE)


def open_size(pen: Pen, size: int) -> None:
    """A number on a clearing of sand."""
    half = 18 if size < 10 else 23 if size < 100 else 26
    pen.fill(rectangle(-half, -18, half, 18, 16), PAVING_LIGHT, 1.2, TUFT)
    pen.text(0, 0, str(size), 35 if size < 100 else 30, LEAF_DARK)
