"""A league's podium: a stepped pyramid, with the names above each step."""

from collections.abc import Sequence

from render.drawing.canvas import WIDTH, Canvas
from render.drawing.league_lettering import HEADING, MEDALS, UNWRITTEN, fitted_names, heading
from render.drawing.outlines import star
from render.drawing.palette import CARD, CREAM, GOLD, INK, MUTED
from render.drawing.pen import Pen
from render.drawing.standings_row import Row

#: The height of each place's step, from left to right.
_STEPS = {2: 290, 1: 360, 3: 220}
_ORDINALS = {1: "1st", 2: "2nd", 3: "3rd"}
#: The most lines above a step. If there are more names, the last line counts the rest.
_MOST_LINES = 8
_LINE, _STAR, _MARGIN, _SCALE = 64, 130, 24, 0.75


def podium(title: str, subtitle: str, rows: Sequence[Row]) -> Canvas:
    steps = {place: on for place in _STEPS if (on := [row for row in rows if row.place == place])}
    tallest = max(
        (_STEPS[place] + _LINE * min(len(on), _MOST_LINES) for place, on in steps.items()), default=0
    )
    floor = HEADING + _STAR + 30 + tallest
    canvas = Canvas((0, 0, WIDTH, floor + _MARGIN), _SCALE)
    canvas.fill((0, HEADING, WIDTH, floor + _MARGIN), CARD)
    heading(canvas, title, subtitle)
    if not steps:
        canvas.write(WIDTH / 2, (HEADING + floor + _MARGIN) / 2, "Nobody has a place.", 48, MUTED)
    for index, (place, on) in enumerate(steps.items()):
        width = (WIDTH - 2 * _MARGIN) / len(steps)
        x, top = _MARGIN + width * (index + 0.5), floor - _STEPS[place]
        canvas.fill((x - width / 2 + 4, top, x + width / 2 - 4, floor), MEDALS[place])
        canvas.write(x, top + 60, ("joint " if len(on) > 1 else "") + _ORDINALS[place], 76, INK)
        canvas.write(x, top + 132, f"{on[0].points:.2f} points", 46, INK)
        canvas.write(x, top + 184, f"tie-break {on[0].share:.0%}", 36, INK)
        above = _names(canvas, x, top - 14, width - 28, [row.name for row in on])
        if place == 1:
            canvas.put(x, above - _STAR / 2 + 10, _star)
    return canvas


def _names(canvas: Canvas, x: float, bottom: float, room: float, names: list[str]) -> float:
    """Returns the height at which they begin."""
    shown = names if len(names) <= _MOST_LINES else names[: _MOST_LINES - 1]
    lines = fitted_names(shown, 56, 36, [room] * len(shown))
    if rest := len(names) - len(shown):
        lines.append((f"and {rest} more", 44))
    top = bottom - _LINE * len(lines)
    for index, (text, size) in enumerate(lines):
        is_name = index < len(shown) and text != UNWRITTEN
        canvas.write(x, top + _LINE * (index + 0.5), text, size, CREAM if is_name else MUTED)
    return top


def _star(pen: Pen) -> None:
    pen.fill(star(5, 52, 22), GOLD)
