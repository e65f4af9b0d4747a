"""Which part of a map is shown, how large, and where on the picture."""

from typing import NamedTuple

from render.drawing.outlines import Box, Point


class View(NamedTuple):
    #: On the picture.
    window: Box
    #: The point of the map at the window's top left corner.
    origin: Point
    #: One of a few that a game allows, since each needs sprites of its own.
    zoom: float

    @property
    def box(self) -> Box:
        """What is in view, on the map."""
        (left, top, right, bottom), (x, y) = self.window, self.origin
        return x, y, x + (right - left) / self.zoom, y + (bottom - top) / self.zoom

    def point(self, x: float, y: float) -> Point:
        """Where a point of the map lies on the picture."""
        (left, top, *_), origin = self.window, self.origin
        return left + (x - origin[0]) * self.zoom, top + (y - origin[1]) * self.zoom


def start_of(low: float, high: float, length: float, whole: float) -> float:
    """Where a stretch of `length` starts that is centred on `low` to `high`, but kept within 0 to `whole`."""
    if length >= whole:
        return (whole - length) / 2
    return min(max((low + high - length) / 2, 0), whole - length)
