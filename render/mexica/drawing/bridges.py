"""Bridges: a humped deck of planks between two dark rails, which rests on both banks."""

from render.drawing.outlines import Point, rectangle
from render.drawing.palette import SHADOW, mixed
from render.drawing.pen import Pen
from render.mexica.drawing.palette import BEAM, PLANK, PLANK_DARK, PLANK_LIGHT

_PLANKS = 8


def bridge(pen: Pen, north_south: bool) -> None:
    near, far = (_rail(side, north_south) for side in (1, -1))
    pen.fill([*far, *((x + 6 * north_south, y + (4 if north_south else 14)) for x, y in near[::-1])], SHADOW)
    if not north_south:
        arch = [(x, y + 5 + 7 * (x / 35) ** 2) for x, y in near[1:-1]]
        pen.fill([*near, *arch[::-1]], PLANK_DARK, 1.2, BEAM)
    pen.fill([*far, *near[::-1]], PLANK_DARK, 1.2, BEAM)
    for index in range(_PLANKS):
        # The deck rises towards the sun, and falls away from it.
        tone = mixed(PLANK_LIGHT, PLANK, min(1, abs(index - 2.5) / 4))
        pen.fill([far[index], far[index + 1], near[index + 1], near[index]], tone)
    for index in range(1, _PLANKS):
        pen.line([far[index], near[index]], PLANK_DARK, 1.3)
    for rail in (far, near):
        pen.line(rail, BEAM, 4)
        for x, y in rail[:: _PLANKS // 2]:
            pen.fill(rectangle(x - 3.2, y - 6, x + 3.2, y + 3, 2), BEAM)
            pen.disc(x, y - 3.6, 1.9, PLANK_LIGHT)


def _rail(side: int, north_south: bool) -> list[Point]:
    """The line of one rail from end to end, with a point at each joint of the planks."""
    steps = [2 * index / _PLANKS - 1 for index in range(_PLANKS + 1)]
    if north_south:
        return [(side * (15.5 - 3 * along**2), 36 * along - 3 * (1 - along**2) + 1) for along in steps]
    return [(34 * along, 12 * side + 3 - 7 * (1 - along**2)) for along in steps]
