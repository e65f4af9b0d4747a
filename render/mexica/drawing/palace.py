"""The palace: a court in the shape of a cross, with a sun stone on its emblem."""

from engine.bits import lowest
from engine.mexica.rules.board import EMBLEM
from render.drawing.canvas import Canvas
from render.drawing.outlines import oval, polar, rectangle, rounded, star
from render.drawing.palette import CREAM, GOLD, SHADOW, mixed
from render.drawing.pen import Pen
from render.mexica.drawing.layout import HIGH, WIDE, centre
from render.mexica.drawing.palette import GOLD_DARK, PAVING_LIGHT, PLAZA, PLAZA_DARK, TURQUOISE, WALL


def draw(canvas: Canvas) -> None:
    canvas.put(*centre(lowest(EMBLEM)), _court)


def _cross(inset: float) -> list[tuple[float, float]]:
    a, b, c, d = WIDE / 2 - inset, HIGH / 2 - inset, 1.5 * WIDE - inset, 1.5 * HIGH - inset
    half = [(-a, -d), (a, -d), (a, -b), (c, -b), (c, b), (a, b)]
    return rounded([*half, *((-x, -y) for x, y in half)], [5] * 12)


def _court(pen: Pen) -> None:
    pen.at(3, 4).fill(_cross(4), SHADOW)
    pen.at(0, 1.5).fill(_cross(4), WALL, 1, PLAZA_DARK)
    pen = pen.at(0, -2.5)
    pen.fill(_cross(4), PAVING_LIGHT, 0.8, WALL)
    pen.fill(_cross(7.5), PLAZA_DARK)
    pen.within(_cross(7.5)).at(1.5, 2).fill(_cross(7.5), PLAZA)
    for angle in range(0, 360, 90):
        reach = WIDE if angle % 180 else HIGH
        start = pen.at(0, 0, 1, angle).at(0, -reach + 2)
        for size, colour in ((5, GOLD), (3.7, PLAZA_DARK)):
            start.fill(rectangle(-3 * size, -size, 3 * size, size), colour)
            start.fill(rectangle(-size, -3 * size, size, 3 * size), colour)
        for size, colour in ((10.5, GOLD), (9, PLAZA_DARK)):
            start.fill(rectangle(-size, -size, size, size), colour)
        start.fill(star(4, 8, 3.6), TURQUOISE)
    _sun_stone(pen)


def _sun_stone(pen: Pen) -> None:
    pen.at(2, 3).fill(star(8, 36, 23), SHADOW)
    pen.at(0, 0, 1, 22.5).fill(star(8, 30, 20), TURQUOISE, 1, PLAZA_DARK)
    pen.fill(star(8, 36, 20), GOLD, 1, PLAZA_DARK)
    pen.disc(0, 0, 22, GOLD, 1.3, GOLD_DARK)
    pen.disc(0, 0, 19, PLAZA_DARK)
    for angle in range(0, 360, 24):
        pen.disc(*polar(16, angle), 2, TURQUOISE if angle % 72 else CREAM)
    pen.disc(0, 0, 12.5, GOLD_DARK)
    pen.disc(-0.6, -0.8, 11.5, mixed(GOLD, CREAM, 0.25))
    pen.ring(oval(0, 0, 6.5), GOLD_DARK, 1.6)
    pen.disc(0, 0, 2.8, PLAZA)
