"""The eight kinds of treasure, each told apart by its outline as well as its colour."""

from engine.tikal.rules.pieces import TREASURES
from render.drawing.outlines import oval, polar, rectangle, rounded, star
from render.drawing.palette import (
    CLAY,
    CREAM,
    EARTH,
    GLOW_PALE,
    GOLD,
    INK,
    JADE,
    JADE_DARK,
    LAVA,
    MUTED,
    RIPPLE,
    TIMBER,
)
from render.drawing.pen import Pen


def treasure(pen: Pen, kind: int, scale: float) -> None:
    pen = pen.at(0, 0, scale)
    match TREASURES[kind]:
        case "blade":
            pen = pen.at(0, 0, 1, 40)
            pen.fill([(0, -24), (8, -8), (5, 8), (-5, 8), (-8, -8)], MUTED)
            pen.fill([(0, -24), (0, 8), (-5, 8), (-8, -8)], CREAM)
            pen.line([(0, 9), (0, 20)], TIMBER, 6)
            pen.line([(-8, 8), (8, 8)], GOLD, 4)
        case "bowl":
            pen.fill(rounded(rectangle(-19, -9, 19, 13), [0, 0, 18, 18]), CLAY)
            pen.fill(rectangle(-9, 11, 9, 16), CLAY)
            pen.fill(oval(0, -9, 17, 4), EARTH, 2, CREAM)
        case "codex":
            for x in (-18, 1):
                pen.fill(rectangle(x, -14, x + 17, 14, 3), CREAM)
                for y in (-7, 0, 7):
                    pen.line([(x + 4, y), (x + 13, y)], EARTH, 2)
        case "idol":
            pen.fill(rectangle(-9, -19, 9, -3, 4), TIMBER)
            pen.fill([(-14, -1), (14, -1), (14, 8), (8, 8), (10, 19), (-10, 19), (-8, 8), (-14, 8)], TIMBER)
            for x in (-4, 4):
                pen.disc(x, -12, 2, INK)
        case "jade":
            pen.fill([(-10, -14), (10, -14), (19, -3), (0, 18), (-19, -3)], JADE)
            pen.line([(-17, -3), (17, -3)], JADE_DARK, 1.5)
            pen.line([(-5, -13), (-7, -3), (0, 16), (7, -3), (5, -13)], JADE_DARK, 1.5)
        case "mask":
            pen.fill(rounded(rectangle(-15, -18, 15, 19), [5, 5, 16, 16]), RIPPLE)
            for x, y in ((-7, -5), (7, -5), (0, 9)):
                pen.fill(oval(x, y, 5, 3), INK)
        case "shell":
            pen = pen.at(0, 0, 0.85)
            for angle in range(-50, 51, 25):
                pen.at(0, 15, 1, angle).fill([(0, 0), (-6, -22), (-3, -28), (3, -28), (6, -22)], GLOW_PALE)
            for angle in (-37, -12, 12, 37):
                pen.line([(0, 15), polar(22, angle, 0, 15)], CLAY, 1.5)
            pen.fill(rectangle(-7, 12, 7, 17, 2), GLOW_PALE)
        case "sun":
            pen.fill(star(10, 20, 12), LAVA)
            pen.disc(0, 0, 10, GOLD)
