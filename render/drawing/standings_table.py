"""A league's standings: a line for each person, in two columns if they are many."""

from collections.abc import Sequence
from typing import NamedTuple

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
from render.drawing.palette import CARD, CREAM, INK, JADE, MUTED, TABLE, WHITE
from render.drawing.standings_row import Row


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
    headings: tuple[str, str, str]


_WIDE = _Layout(1, 68, 46, 36, 90, 766, (900, 1040, 1212), ("points", "games", "tie-break"))
_NARROW = _Layout(2, 46, 35, 31, 52, 358, (452, 508, 598), ("pts", "g", "tie"))
#: The most lines in one column. Discord would shrink a taller picture.
_MOST_WIDE = 20
#: The most room that a remark takes.
_REMARK = 330
_GUTTER, _HEADINGS, _KEY_LINE, _KEY_SIZE, _TAG = 14, 48, 46, 33, 34


def table(title: str, subtitle: str, rows: Sequence[Row]) -> Canvas:
    layout = _WIDE if len(rows) <= _MOST_WIDE else _NARROW
    remarks = [lettering.drawable_words(row.remark) for row in rows]
    is_narrow, lines = layout is _NARROW, -(-len(rows) // layout.columns)
    key = _key(remarks) if is_narrow else []
    top, width = HEADING + _HEADINGS, (WIDTH + _GUTTER) / layout.columns - _GUTTER
    bottom = top + lines * layout.line
    canvas = Canvas((0, 0, WIDTH, bottom + 12 + _KEY_LINE * (is_narrow + -(-len(key) // 3))), SCALE)
    heading(canvas, title, subtitle)
    for column in range(layout.columns):
        for x, word in zip(layout.figures, layout.headings, strict=True):
            canvas.write(column * (width + _GUTTER) + x, top - _HEADINGS / 2, word, 33, MUTED, "right")
    room = layout.name - layout.place - 12
    rooms = [room - _remark_width(remark, is_narrow) for remark in remarks]
    names = fitted_names([row.name for row in rows], layout.size, layout.least, rooms)
    # Before any result all are level, and nobody has earned a medal.
    has_medals = any(row.games for row in rows)
    for index, (row, remark) in enumerate(zip(rows, remarks, strict=True)):
        column, line = divmod(index, lines)
        left, y = column * (width + _GUTTER), top + (line + 0.5) * layout.line
        half = layout.line / 2 - 1
        canvas.fill((left, y - half, left + width, y + half), TABLE if line % 2 else CARD)
        if medal := MEDALS.get(row.place) if has_medals else None:
            canvas.fill((left, y - half, left + layout.place, y + half), medal)
        canvas.write(left + layout.place / 2, y, str(row.place), layout.size, INK if medal else CREAM)
        name, size = names[index]
        canvas.write(left + layout.place + 12, y, name, size, MUTED if name == UNWRITTEN else CREAM, "left")
        if remark and is_narrow:
            _tag(canvas, left + layout.name - _TAG / 2, y, _initial(remark))
        elif remark:
            canvas.write(left + layout.name, y, shortened(remark, 36, _REMARK), 36, JADE, "right")
        _figures(canvas, layout, left, y, row)
    if is_narrow:
        canvas.fill((WIDTH / 2 - 2, top, WIDTH / 2 + 2, bottom), MUTED)
        _footer(canvas, bottom + 6 + _KEY_LINE / 2, key)
    return canvas


def _figures(canvas: Canvas, layout: _Layout, left: float, y: float, row: Row) -> None:
    points, games, share = (left + x for x in layout.figures)
    canvas.write(points, y, f"{row.points:.2f}", layout.size, WHITE, "right")
    canvas.write(games, y, str(row.games), layout.size - 4, MUTED, "right")
    canvas.write(share, y, f"{row.share:.0%}", layout.size - 4, MUTED, "right")


def _remark_width(remark: str, is_narrow: bool) -> float:
    if not remark:
        return 0
    return _TAG + 4 if is_narrow else min(lettering.width(remark, 36), _REMARK) + 18


def _initial(remark: str) -> str:
    return remark[0].upper() if remark[0].isascii() else "*"


def _key(remarks: Sequence[str]) -> list[tuple[str, str]]:
    """Two columns have room only for a remark's initial. Each of those, with what it stands for."""
    meanings: dict[str, set[str]] = {}
    for remark in filter(None, remarks):
        meanings.setdefault(_initial(remark), set()).add(remark)
    key = []
    for initial, all_meant in sorted(meanings.items()):
        first_words = {remark.split()[0] for remark in all_meant}
        shared = f"{min(first_words)} …" if len(first_words) == 1 else UNWRITTEN
        key.append((initial, min(all_meant) if len(all_meant) == 1 else shared))
    return key


def _tag(canvas: Canvas, x: float, y: float, initial: str) -> None:
    canvas.fill((x - _TAG / 2, y - _TAG / 2, x + _TAG / 2, y + _TAG / 2), JADE)
    canvas.write(x, y, initial, 31, INK)


def _footer(canvas: Canvas, y: float, key: Sequence[tuple[str, str]]) -> None:
    words = zip(_NARROW.headings, _WIDE.headings, strict=True)
    canvas.write(24, y, "     ".join(f"{short}: {long}" for short, long in words), _KEY_SIZE, MUTED, "left")
    for index, (initial, meaning) in enumerate(key):
        x, line = 24 + 400 * (index % 3), y + _KEY_LINE * (1 + index // 3)
        _tag(canvas, x + _TAG / 2, line, initial)
        canvas.write(x + _TAG + 10, line, shortened(meaning, _KEY_SIZE, _REMARK), _KEY_SIZE, JADE, "left")
