"""Outlines, as lists of points. Angles are in degrees, clockwise from north."""

from collections.abc import Sequence
from math import atan2, cos, degrees, dist, radians, sin
from typing import TypeAlias

Point: TypeAlias = tuple[float, float]
Box: TypeAlias = tuple[float, float, float, float]


def polar(radius: float, angle: float, x: float = 0, y: float = 0) -> Point:
    return x + radius * sin(radians(angle)), y - radius * cos(radians(angle))


def bearing(start: Point, end: Point) -> int:
    return round(degrees(atan2(end[0] - start[0], start[1] - end[1]))) % 360


def between(start: Point, end: Point, share: float) -> Point:
    return start[0] + (end[0] - start[0]) * share, start[1] + (end[1] - start[1]) * share


def regular(sides: int, radius: float, angle: float = 0) -> list[Point]:
    return [polar(radius, angle + 360 * corner / sides) for corner in range(sides)]


def oval(x: float, y: float, across: float, down: float | None = None) -> list[Point]:
    return [(x + across * a, y + (down or across) * b) for a, b in regular(36, 1)]


def star(points: int, outer: float, inner: float) -> list[Point]:
    return [polar(inner if corner % 2 else outer, 180 * corner / points) for corner in range(2 * points)]


def rectangle(left: float, top: float, right: float, bottom: float, radius: float = 0) -> list[Point]:
    corners = [(left, top), (right, top), (right, bottom), (left, bottom)]
    return rounded(corners, [radius] * 4)


def rounded(corners: Sequence[Point], radii: Sequence[float]) -> list[Point]:
    """Each corner as a curve that starts its radius away from it."""
    points = []
    for index, (corner, radius) in enumerate(zip(corners, radii, strict=True)):
        if not radius:
            points.append(corner)
            continue
        start, end = (
            between(corner, other, min(0.5, radius / dist(corner, other)))
            for other in (corners[index - 1], corners[(index + 1) % len(corners)])
        )
        points += [
            between(between(start, corner, n / 6), between(corner, end, n / 6), n / 6) for n in range(7)
        ]
    return points


def arc(start: Point, end: Point) -> list[Point]:
    """A leap from one point to another, bowed to the left."""
    x, y = between(start, end, 0.5)
    peak = x + (end[1] - start[1]) / 6, y - (end[0] - start[0]) / 6
    return [between(between(start, peak, n / 16), between(peak, end, n / 16), n / 16) for n in range(17)]
