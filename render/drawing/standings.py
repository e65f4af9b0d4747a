"""A league's standings and its podium as pictures. Rows come in the order of their places."""

from collections.abc import Sequence

from render.drawing.podium import podium
from render.drawing.standings_row import Row
from render.drawing.standings_table import table

__all__ = ["Row", "podium_png", "standings_png"]


def standings_png(title: str, subtitle: str, rows: Sequence[Row]) -> bytes:
    return table(title, subtitle, rows).png()


def podium_png(title: str, subtitle: str, rows: Sequence[Row]) -> bytes:
    """Places 1 to 3 of the rows. Any of them may be shared, or missing."""
    return podium(title, subtitle, rows).png()
