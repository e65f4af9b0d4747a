"""A league's podium: a stepped pyramid, with the names above each step."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.words import Number, Percent, Text, Translator, say
from render.drawing import lettering
from render.drawing.canvas import WIDTH, Canvas
from render.drawing.league_lettering import HEADING, MEDALS, SCALE, UNWRITTEN, fitted_names, heading
from render.drawing.outlines import star
from render.drawing.palette import CARD, CREAM, GOLD, INK, MUTED, Colour
from render.drawing.pen import Pen
from render.drawing.standings_row import Row

#: The height of each place's step, from left to right.
_STEPS = {2: 290, 1: 360, 3: 220}
_ALONE = {1: say("1st"), 2: say("2nd"), 3: say("3rd")}
_SHARED = {1: say("joint 1st"), 2: say("joint 2nd"), 3: say("joint 3rd")}
#: The most lines above a step. If there are more names, the last line counts the rest.
_MOST_LINES = 8
#: The size of a name that takes several lines.
_WRAPPED = 42
_LINE, _STAR, _MARGIN = 64, 130, 24


class _Line(NamedTuple):
    text: Text
    size: int
    colour: Colour


def podium(words: Translator, title: str, subtitle: Text, rows: Sequence[Row]) -> Canvas:
    steps = {place: on for place in _STEPS if (on := [row for row in rows if row.place == place])}
    width = (WIDTH - 2 * _MARGIN) / max(len(steps), 1)
    lines = {place: _lines(words, [row.name for row in on], width - 28) for place, on in steps.items()}
    floor = HEADING + _STAR + 30 + max((_STEPS[at] + _LINE * len(lines[at]) for at in steps), default=0)
    canvas = Canvas(words, (0, 0, WIDTH, floor + _MARGIN), SCALE)
    canvas.fill((0, HEADING, WIDTH, floor + _MARGIN), CARD)
    heading(canvas, title, subtitle)
    if not steps:
        canvas.write(WIDTH / 2, (HEADING + floor + _MARGIN) / 2, say("Nobody has a place."), 48, MUTED)
    for index, (place, on) in enumerate(steps.items()):
        x, top = _MARGIN + width * (index + 0.5), floor - _STEPS[place]
        canvas.fill((x - width / 2 + 4, top, x + width / 2 - 4, floor), MEDALS[place])
        points, room = say("{points} points", points=Number(on[0].points, 2)), width - 28
        canvas.write(x, top + 60, (_SHARED if len(on) > 1 else _ALONE)[place], 76, INK, room=room)
        canvas.write(x, top + 132, points, 46, INK, room=room)
        canvas.write(x, top + 184, say("tie-break {share}", share=Percent(on[0].share)), 36, INK, room=room)
        above = top - 14 - _LINE * len(lines[place])
        for number, line in enumerate(lines[place]):
            canvas.write(x, above + _LINE * (number + 0.5), *line)
        if place == 1:
            canvas.put(x, above - _STAR / 2 + 10, _star)
    return canvas


def _lines(words: Translator, names: list[Text], room: float) -> list[_Line]:
    """What stands above a step. A name that has it alone may take a few lines."""
    parts = _wrapped(lettering.drawable_words(words.plain(names[0])), room)
    if len(names) == 1 and 1 < len(parts) <= 4:
        return [_Line(part, _WRAPPED, CREAM) for part in parts]
    shown = names if len(names) <= _MOST_LINES else names[: _MOST_LINES - 1]
    fitted = fitted_names(words, shown, 56, 36, [room] * len(shown))
    lines = [_Line(text, size, MUTED if text == words.plain(UNWRITTEN) else CREAM) for text, size in fitted]
    more = say("and {n} more", "and {n} more", n=len(names) - len(shown))
    return lines if shown is names else [*lines, _Line(more, 44, MUTED)]


def _wrapped(name: str, room: float) -> list[str]:
    """Broken at its spaces; empty if a word is too long for a line."""
    parts: list[str] = []
    for word in name.split():
        if lettering.width(word, _WRAPPED) > room:
            return []
        if parts and lettering.width(f"{parts[-1]} {word}", _WRAPPED) <= room:
            parts[-1] += f" {word}"
        else:
            parts.append(word)
    return parts


def _star(pen: Pen) -> None:
    pen.fill(star(5, 52, 22), GOLD)
