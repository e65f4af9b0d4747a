"""A league's standings: a line for each person, in two columns if they are many."""

from collections.abc import Sequence
from itertools import pairwise
from typing import NamedTuple

from engine.words import Number, Percent, Text, Translator, say
from render.drawing import lettering
from render.drawing.canvas import WIDTH, Canvas
from render.drawing.league_lettering import (
    HEADING,
    MEDALS,
    SCALE,
    UNWRITTEN,
    fitted_names,
    heading,
    shortened,
)
from render.drawing.outlines import star
from render.drawing.palette import CARD, CREAM, INK, JADE, MUTED, TABLE, WHITE, Colour, mixed
from render.drawing.pen import Pen
from render.drawing.standings_row import Remark, Row


class _Layout(NamedTuple):
    columns: int
    #: The height of a line, the size of its lettering, and the least to which a name shrinks.
    line: int
    size: int
    least: int
    #: From a column's left: where the place and the name end, and where each of the three figures does.
    place: int
    name: int
    figures: tuple[int, int, int]
    headings: tuple[Text, ...]


_LONG = (
    say("points", context="a column"),
    say("games", context="a column"),
    say("tie-break", context="a column"),
)
_SHORT = (
    say("pts", context="short for “points”"),
    say("g", context="short for “games”"),
    say("tie", context="short for “tie-break”"),
)
_WIDE = _Layout(1, 68, 46, 36, 90, 766, (900, 1040, 1212), _LONG)
_NARROW = _Layout(2, 46, 35, 31, 52, 358, (452, 508, 598), _SHORT)
#: The most lines in one column. Discord would shrink a taller picture.
_MOST_WIDE = 20
#: The most room that a remark takes.
_REMARK = 330
_GUTTER, _HEADINGS, _KEY_LINE, _KEY_SIZE, _TAG = 14, 48, 46, 33, 34
_KEY_GAP = " " * 5


def table(words: Translator, title: str, subtitle: Text, rows: Sequence[Row]) -> Canvas:
    layout = _WIDE if len(rows) <= _MOST_WIDE else _NARROW
    remarks = [words.plain(row.remark.text) if row.remark else "" for row in rows]
    is_narrow, lines = layout is _NARROW, -(-len(rows) // layout.columns)
    key = list(dict.fromkeys(row.remark for row in rows if row.remark and is_narrow))
    top, width = HEADING + _HEADINGS, (WIDTH + _GUTTER) / layout.columns - _GUTTER
    bottom = top + lines * layout.line
    canvas = Canvas(words, (0, 0, WIDTH, bottom + 12 + _KEY_LINE * (is_narrow + -(-len(key) // 3))), SCALE)
    heading(canvas, title, subtitle)
    for column in range(layout.columns):
        _headings(canvas, layout, column * (width + _GUTTER), top - _HEADINGS / 2)
    room = layout.name - layout.place - 12
    rooms = [room - _remark_width(remark, is_narrow) for remark in remarks]
    names = fitted_names(words, [row.name for row in rows], layout.size, layout.least, rooms)
    # Before any result all are level, and nobody has earned a medal.
    has_medals = any(row.games for row in rows)
    for index, (row, remark) in enumerate(zip(rows, remarks, strict=True)):
        column, line = divmod(index, lines)
        left, y = column * (width + _GUTTER), top + (line + 0.5) * layout.line
        half = layout.line / 2 - 1
        canvas.fill((left, y - half, left + width, y + half), TABLE if line % 2 else CARD)
        if medal := MEDALS.get(row.place) if has_medals else None:
            canvas.put(left + layout.place / 2, y, _medal, half - 1, medal)
        canvas.write(left + layout.place / 2, y, str(row.place), layout.size, INK if medal else CREAM)
        name, size = names[index]
        ink = MUTED if name == words.plain(UNWRITTEN) else CREAM
        canvas.write(left + layout.place + 12, y, name, size, ink, "left")
        if row.remark and is_narrow:
            _tag(canvas, left + layout.name - _TAG / 2, y, row.remark.initial)
        elif remark:
            canvas.write(left + layout.name, y, shortened(remark, 36, _REMARK), 36, JADE, "right")
        _figures(canvas, layout, left, y, row)
    if is_narrow:
        canvas.fill((WIDTH / 2 - 2, top, WIDTH / 2 + 2, bottom), MUTED)
        _footer(canvas, bottom + 6 + _KEY_LINE / 2, key)
    return canvas


def _medal(pen: Pen, radius: float, metal: Colour) -> None:
    pen.fill(star(16, radius, 0.86 * radius), mixed(metal, INK, 0.3))
    pen.disc(0, 0, 0.8 * radius, metal)


def _headings(canvas: Canvas, layout: _Layout, left: float, y: float) -> None:
    """Each ends where its figures do, and keeps clear of the heading before it."""
    for (start, end), word in zip(pairwise((layout.place, *layout.figures)), layout.headings, strict=True):
        canvas.write(left + end, y, word, 33, MUTED, "right", end - start - 12)


def _figures(canvas: Canvas, layout: _Layout, left: float, y: float, row: Row) -> None:
    points, games, share = (left + x for x in layout.figures)
    canvas.write(points, y, Number(row.points, 2), layout.size, WHITE, "right")
    canvas.write(games, y, str(row.games), layout.size - 4, MUTED, "right")
    canvas.write(share, y, Percent(row.share), layout.size - 4, MUTED, "right")


def _remark_width(remark: str, is_narrow: bool) -> float:
    if not remark:
        return 0
    return _TAG + 4 if is_narrow else min(lettering.width(remark, 36), _REMARK) + 18


def _tag(canvas: Canvas, x: float, y: float, initial: Text) -> None:
    canvas.fill((x - _TAG / 2, y - _TAG / 2, x + _TAG / 2, y + _TAG / 2), JADE)
    canvas.write(x, y, initial, 31, INK)


def _footer(canvas: Canvas, y: float, key: Sequence[Remark]) -> None:
    """Says what the short headings and the remarks' initials stand for."""
    word = canvas.words.plain
    meanings = (
        say("{short}: {long}", short=short, long=long) for short, long in zip(_SHORT, _LONG, strict=True)
    )
    canvas.write(24, y, _KEY_GAP.join(map(word, meanings)), _KEY_SIZE, MUTED, "left", WIDTH - 48)
    for index, remark in enumerate(sorted(key, key=lambda remark: word(remark.initial))):
        x, line = 24 + 400 * (index % 3), y + _KEY_LINE * (1 + index // 3)
        _tag(canvas, x + _TAG / 2, line, remark.initial)
        canvas.write(
            x + _TAG + 10, line, shortened(word(remark.text), _KEY_SIZE, _REMARK), _KEY_SIZE, JADE, "left"
        )
