"""A league's podium: a stepped pyramid, with the names above each step."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.words import Number, Percent, Text, Translator, say
from render.drawing import lettering
from render.drawing.canvas import WIDTH, Canvas
from render.drawing.league_lettering import HEADING, MEDALS, SCALE, UNWRITTEN, fitted_names, heading
from render.drawing.outlines import Box, oval, rectangle, star
from render.drawing.palette import (
    CREAM,
    GOLD,
    INK,
    JADE,
    JADE_DARK,
    LAVA,
    MUTED,
    TABLE,
    WHITE,
    Colour,
    colours,
    faint,
    mixed,
)
from render.drawing.pen import Pen
from render.drawing.standings_row import Row

#: The height of each place's step, from left to right.
_STEPS = {2: 330, 1: 410, 3: 250}
_ALONE = {1: say("1st"), 2: say("2nd"), 3: say("3rd")}
_SHARED = {1: say("joint 1st"), 2: say("joint 2nd"), 3: say("joint 3rd")}
#: The most lines above a step. If there are more names, the last line counts the rest.
_MOST_LINES = 8
#: The size of a name that takes several lines.
_WRAPPED = 42
_LINE, _SUN, _MARGIN = 64, 140, 24
_NIGHT, _AFTERGLOW, *_FOREST = colours("14203c", "8c3c34", "1c3c34", "183428", "102820")


class _Line(NamedTuple):
    text: Text
    size: int
    colour: Colour


def podium(words: Translator, title: str, subtitle: Text, rows: Sequence[Row]) -> Canvas:
    steps = {place: on for place in _STEPS if (on := [row for row in rows if row.place == place])}
    width = (WIDTH - 2 * _MARGIN) / max(len(steps), 1)
    lines = {place: _lines(words, [row.name for row in on], width - 28) for place, on in steps.items()}
    floor = HEADING + _SUN + 30 + max((_STEPS[at] + _LINE * len(lines[at]) for at in steps), default=0)
    canvas = Canvas(words, (0, 0, WIDTH, floor + _MARGIN), SCALE)
    _dusk(canvas, floor)
    heading(canvas, title, subtitle)
    if not steps:
        canvas.write(WIDTH / 2, (HEADING + floor + _MARGIN) / 2, say("Nobody has a place."), 48, MUTED)
    for index, (place, on) in enumerate(steps.items()):
        x, top = _MARGIN + width * (index + 0.5), floor - _STEPS[place]
        _step(canvas, (x - width / 2 + 4, top, x + width / 2 - 4, floor), MEDALS[place])
        points, room = say("{points} points", points=Number(on[0].points, 2)), width - 28
        canvas.write(x, top + 84, (_SHARED if len(on) > 1 else _ALONE)[place], 76, INK, room=room)
        canvas.write(x, top + 154, points, 46, INK, room=room)
        canvas.write(x, top + 206, say("tie-break {share}", share=Percent(on[0].share)), 36, INK, room=room)
        above = top - 14 - _LINE * len(lines[place])
        for number, line in enumerate(lines[place]):
            canvas.write(x, above + _LINE * (number + 0.5), *line)
        if place == 1:
            canvas.put(x, above - _SUN / 2 + 6, _sun)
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


def _dusk(canvas: Canvas, floor: float) -> None:
    """The sky, in bands that grow warmer downwards, over the crowns of the forest."""
    bands, high = 12, floor - HEADING
    for band in range(bands):
        top = HEADING + high * band / bands
        canvas.fill((0, top, WIDTH, floor), mixed(_NIGHT, _AFTERGLOW, (band / (bands - 1)) ** 1.6))
    for spark in range(18):
        canvas.put(spark * 467 % WIDTH, HEADING + 20 + spark * spark * 37 % 110, _spark, 2 + spark % 2)
    for row, green in enumerate(_FOREST):
        for x in range(-30 * row, WIDTH + 80, 84):
            canvas.put(x, floor - 250 + 100 * row + x * 7 % 36, _tree, green)
    canvas.fill((0, floor, WIDTH, floor + _MARGIN), TABLE)


def _spark(pen: Pen, radius: int) -> None:
    pen.fill(star(4, 2.4 * radius, 0.7 * radius), faint(CREAM, 0.45))


def _tree(pen: Pen, green: Colour) -> None:
    for x, y, radius in ((-34, 22, 42), (0, 0, 48), (36, 26, 42), (0, 50, 60)):
        pen.disc(x, y, radius, mixed(green, CREAM, 0.07))
        pen.disc(x + 3, y + 6, radius - 2, green)


def _step(canvas: Canvas, box: Box, metal: Colour) -> None:
    """A block of masonry under a carved cornice, lit from the left."""
    (left, top, right, bottom), shade = box, mixed(metal, INK, 0.35)
    canvas.fill((left + 8, top, right - 8, bottom), metal)
    canvas.fill((left + 8, top, left + 16, bottom), mixed(metal, WHITE, 0.45))
    canvas.fill((right - 24, top, right - 8, bottom), mixed(metal, INK, 0.2))
    for y in range(round(top) + 250, round(bottom) - 10, 40):
        canvas.fill((left + 8, y, right - 8, y + 3), mixed(metal, INK, 0.2))
        for x in range(round(left) + 50 + y // 40 % 2 * 45, round(right) - 30, 90):
            canvas.fill((x, y, x + 3, min(y + 40, bottom)), mixed(metal, INK, 0.2))
    canvas.fill((left, top, right, top + 8), mixed(metal, WHITE, 0.55))
    canvas.fill((left, top + 8, right, top + 34), shade)
    for x in range(round(left + (right - left) % 36 / 2) + 18, round(right) - 16, 36):
        canvas.put(x, top + 21, _merlon, metal)


def _merlon(pen: Pen, metal: Colour) -> None:
    for rise, half in enumerate((15, 10, 5)):
        pen.fill(rectangle(-half, 3 - 6 * rise, half, 9 - 6 * rise), metal)


def _sun(pen: Pen) -> None:
    pen.glow(oval(0, 0, 54), faint(GOLD, 0.35), 12)
    pen.fill(star(8, 58, 30), LAVA)
    pen.at(0, 0, angle=22.5).fill(star(8, 52, 30), GOLD)
    pen.disc(0, 0, 25, GOLD, 4, mixed(GOLD, INK, 0.45))
    pen.disc(0, 0, 13, JADE, 3, JADE_DARK)
