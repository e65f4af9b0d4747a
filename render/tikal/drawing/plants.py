"""Trees, palms, ferns and flowers. Each has a few flat tones, and is lit from the upper left."""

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
TEAL = Leaves(*colours("08241f", "104234", "195a40", "27744c"))
EMERALD = Leaves(*colours("0a2c22", "16502f", "246c38", "3c8a42"))
OLIVE = Leaves(*colours("0a2c22", "24562c", "3e7632", "62963c"))
#: What grows in the sun of a clearing.
FRESH = Leaves(*colours("16502f", "246c38", "3c8a42", "6cb04a"))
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
    pen.fill(blob(0.1 * radius, 0.16 * radius, radius, 0.9 * radius, seed), leaves.shade)
    pen.fill(blob(0, 0, radius, 0.88 * radius, seed), leaves.dark)
    pen.fill(blob(-0.1 * radius, -0.16 * radius, 0.84 * radius, 0.7 * radius, seed + 1), leaves.body)
    pen.fill(blob(-0.24 * radius, -0.34 * radius, 0.52 * radius, 0.38 * radius, seed + 2, 6), leaves.light)


def tree(pen: Pen, radius: float, leaves: Leaves, seed: int) -> None:
    """A crown of several clumps, seen from above."""
    rng = Random(seed)
    pen.fill(blob(0.14 * radius, 0.22 * radius, 1.05 * radius, 0.95 * radius, seed, 9), leaves.shade)
    pen.fill(blob(0, 0, radius, 0.92 * radius, seed, 11), leaves.dark)
    clumps = [polar(0.52 * radius, 72 * index + rng.uniform(0, 30) + 20 * seed) for index in range(5)]
    for index, (x, y) in enumerate([*sorted(clumps, key=lambda at: -at[1]), (-2, -6)]):
        size, own = radius * rng.uniform(0.4, 0.5), 9 * seed + index
        pen.fill(blob(x + 2, y * 0.9 + 2, size * 1.05, size * 0.9, own), leaves.dark)
        pen.fill(blob(x - 1, y * 0.9 - 3, size, size * 0.8, own), leaves.body)
        if x + y < 0.35 * radius:
            pen.fill(blob(x - size / 5, y * 0.9 - 3 - size / 4, size * 0.66, size * 0.48, own, 6), leaves.light)


def _frond(pen: Pen, length: float, bend: float, dark: Colour, light: Colour) -> None:
    """It points north from (0, 0), and has a jagged edge."""
    spine = [(bend * length * (step / 8) ** 2, -length * step / 8) for step in range(9)]
    widths = [length * sin(pi * (step / 8) ** 1.2) * (0.2 if step % 2 else 0.13) for step in range(9)]
    left, right = ([(x + way * wide, y) for (x, y), wide in zip(spine, widths, strict=True)] for way in (-1, 1))
    pen.fill([*left, *right[::-1]], dark)
    pen.fill([*left, *spine[::-1]], light)


def palm_crown(pen: Pen, radius: float, leaves: Leaves, seed: int) -> None:
    """A palm seen from above."""
    rng = Random(seed)
    fronds = [(40 * index + rng.uniform(-8, 8), radius * rng.uniform(0.85, 1.1)) for index in range(9)]
    for angle, length in fronds:
        _frond(pen.at(radius / 10, radius / 7, 1, angle), length, 0.2, leaves.shade, leaves.shade)
    for angle, length in fronds:
        _frond(pen.at(0, 0, 1, angle), length, 0.2, leaves.body, leaves.light)
    pen.disc(0, 0, radius / 12, leaves.dark)


def palm(pen: Pen, height: float, lean: float, shadow: Colour) -> None:
    """A palm that stands on (0, 0)."""
    pen.fill(blob(height / 4, 1, height / 2, height / 6, 3), shadow)
    pen.line([(lean * (step / 4) ** 2, -height * step / 4) for step in range(5)], _TRUNK, height / 8)
    for angle in (-105, 105, -62, 62, -18, 22):
        frond = pen.at(lean, -height, 1, angle)
        _frond(frond, height * 0.68, 0.4 if angle > 0 else -0.4, FRESH.shade, FRESH.body if angle > 30 else FRESH.dark)


def fern(pen: Pen, size: float, leaves: Leaves = FRESH) -> None:
    for angle in (-72, 72, -36, 36, 0):
        _frond(pen.at(0, 0, 1, angle), size * (1 - abs(angle) / 400), angle / 260, leaves.dark, leaves.body)


def tuft(pen: Pen, colour: Colour) -> None:
    pen.fill([(-4, 0), (-6.5, -6), (-2, -3), (0, -9), (2, -3), (6.5, -7), (4, 0)], colour)


def blossoms(pen: Pen, spread: float, count: int, colour: Colour) -> None:
    for index in range(count):
        x, y = polar(spread * ((index + 0.5) / count) ** 0.5, 137.5 * index)
        pen.fill(oval(x, y * 0.8, 2.4, 2), colour)
