"""A league's standings and its podium as pictures. Rows come in the order of their places."""

from collections.abc import Sequence

from engine.words import Text, Translator
from render.drawing import png
from render.drawing.podium import podium
from render.drawing.standings_row import Remark, Row
from render.drawing.standings_table import table

__all__ = ["Remark", "Row", "podium_png", "standings_png"]


def standings_png(words: Translator, title: str, subtitle: Text, rows: Sequence[Row]) -> bytes:
    return png.encoded(table(words, title, subtitle, rows).image, png.CHARTS)


def podium_png(words: Translator, title: str, subtitle: Text, rows: Sequence[Row]) -> bytes:
    """Places 1 to 3 of the rows. Any of them may be shared, or missing."""
    return png.encoded(podium(words, title, subtitle, rows).image, png.CHARTS)
