"""Trees, palms and flowers. Each has a few flat tones, and is lit from the upper left."""

from math import pi, sin
from random import Random
from typing import NamedTuple

from render.drawing.outlines import Point, oval, polar
from render.drawing.palette import Colour, colours
from render.drawing.pen import Pen


class Leaves(NamedTuple):
    shade: Colour
    dark: Colour
    body: Colour
    light: Colour


#: The trees of the canopy, from the lowest and darkest to the tallest.
DEEP = Leaves(*colours("08241f", "0d352b", "124435", "19543c"))
TEAL = Leaves(*colours("08241f", "104234", "1a6040", "2c8050"))
EMERALD = Leaves(*colours("0a2c22", "16502f", "2c7838", "4c9c44"))
OLIVE = Leaves(*colours("0a2c22", "24562c", "488434", "78ac40"))
#: What grows in the sun of a clearing.
FRESH = Leaves(*colours("143820", "246c38", "34843e", "5c9c3c"))
(_TRUNK,) = colours("7a5230")


def blob(x: float, y: float, across: float, down: float, seed: int, lobes: int = 7) -> list[Point]:
    """An uneven oval with scalloped edges."""
    rng = Random(seed)
    turn, points = rng.uniform(0, 360), []
    for lobe in range(lobes):
        bulge = rng.uniform(0.14, 0.26)
        for step in range(6):
            a, b = polar(0.82 + bulge * sin(pi * step / 6) ** 0.8, turn + (lobe + step / 6) * 360 / lobes)
            points.append((x + across * a, y + down * b))
    return points


def bush(pen: Pen, radius: float, leaves: Leaves, seed: int) -> None:
    pen.fill(blob(0, 0, radius, 0.88 * radius, seed), leaves.shade)
    pen.fill(blob(-0.08 * radius, -0.16 * radius, 0.88 * radius, 0.72 * radius, seed), leaves.body)
    pen.fill(blob(-0.24 * radius, -0.36 * radius, 0.52 * radius, 0.38 * radius, seed + 2, 5), leaves.light)


def tree(pen: Pen, radius: float, leaves: Leaves, seed: int) -> None:
    """A crown of several clumps, seen from above."""
    pen = pen.at(0, 0, radius / 50)
    pen.fill(blob(4, 10, 52, 44, seed, 9), leaves.shade)
    pen.fill(blob(0, 0, 52, 44, seed, 9), leaves.dark)
    way = 1 if seed % 2 else -1
    for index, (x, y, size) in enumerate(((18 * way, 8, 24), (-22 * way, 2, 25), (-3, -20, 32))):
        pen.fill(blob(x - 2, y, size, size * 0.68, seed + index), leaves.body)
        if x < 0:
            pen.fill(blob(x - 6, y - size / 5, size * 0.68, size * 0.42, seed + index, 6), leaves.light)


def _frond(pen: Pen, length: float, bend: float, dark: Colour, light: Colour) -> None:
    """It points north from (0, 0), and has a jagged edge."""
    spine = [(bend * length * (step / 8) ** 2, -length * step / 8) for step in range(9)]
    widths = [length * sin(pi * (step / 8) ** 1.2) * (0.2 if step % 2 else 0.13) for step in range(9)]
    left, right = (
        [(x + way * wide, y) for (x, y), wide in zip(spine, widths, strict=True)] for way in (-1, 1)
    )
    pen.fill([*left, *right[::-1]], dark)
    pen.fill([*left, *spine[::-1]], light)


def palm_crown(pen: Pen, radius: float, leaves: Leaves, seed: int) -> None:
    """A palm seen from above."""
    rng = Random(seed)
    fronds = [(40 * index + rng.uniform(-8, 8), radius * rng.uniform(0.85, 1.1)) for index in range(9)]
    pen.fill(blob(3, 6, radius * 0.9, radius * 0.85, seed, 9), leaves.shade)
    for angle, length in fronds:
        _frond(pen.at(0, 0, 1, angle), length, 0.2, leaves.body, leaves.light)
    pen.disc(0, 0, radius / 12, leaves.dark)


def palm(pen: Pen, height: float, lean: float, shadow: Colour) -> None:
    """A palm that stands on (0, 0)."""
    pen.fill(blob(height / 4, 1, height / 2, height / 6, 3), shadow)
    pen.line([(lean * (step / 4) ** 2, -height * step / 4) for step in range(5)], _TRUNK, height / 8)
    for angle in (-105, 105, -62, 62, -18, 22):
        frond = pen.at(lean, -height, 1, angle)
        leaf = FRESH.body if abs(angle) == 62 else FRESH.dark
        _frond(frond, height * 0.7, 0.4 if angle > 0 else -0.4, leaf, leaf)


def tuft(pen: Pen, colour: Colour) -> None:
    pen.fill([(-4, 0), (-6.5, -6), (-2, -3), (0, -9), (2, -3), (6.5, -7), (4, 0)], colour)


def blossoms(pen: Pen, spread: float, count: int, colour: Colour) -> None:
    for index in range(count):
        x, y = polar(spread * ((index + 0.5) / count) ** 0.5, 137.5 * index)
        pen.fill(oval(x, y * 0.8, 2.4, 2), colour)
