"""What a league's pictures share: the heading, the medals' colours, and names cut to fit."""

import re
from collections.abc import Sequence

from engine.words import Text, Translator, say
from render.drawing import lettering
from render.drawing.canvas import WIDTH, Canvas
from render.drawing.headline import FRIEZE, frieze
from render.drawing.palette import CREAM, GOLD, SILVER, TIMBER

#: The heading takes the picture down to here.
HEADING = 176
#: Small enough to keep 64 long names under 200 kB.
SCALE = 0.6
MEDALS = {1: GOLD, 2: SILVER, 3: TIMBER}
#: In place of a name that no font can write.
UNWRITTEN = say("(see text)")
#: What tells a name from its like: a closing bracket, or a number.
_ENDING = re.compile(r"(\([^()]{1,11}\)|#?\d{1,4})$")


def heading(canvas: Canvas, title: str, subtitle: Text) -> None:
    canvas.write(24, 52, _words(title) or say("League"), 62, GOLD, "left", WIDTH - 48)
    canvas.write(24, 118, _words(canvas.words.plain(subtitle)), 42, CREAM, "left", WIDTH - 48)
    frieze(canvas, HEADING - FRIEZE)


def _words(text: str) -> str:
    words = lettering.drawable_words(text)
    return "" if words == "…" else words


def fitted_names(
    words: Translator, names: Sequence[Text], size: int, least: int, rooms: Sequence[float]
) -> list[tuple[str, int]]:
    """Each name and its size: shrunk as far as `least`, then cut, in the middle if its end tells it apart."""
    whole = [_words(words.plain(name)) or words.plain(UNWRITTEN) for name in names]
    fitted = []
    for name, room in zip(whole, rooms, strict=True):
        shrunk = min(size, int(size * room / max(1, lettering.width(name, size))))
        if shrunk >= least:
            fitted.append((name, shrunk))
            continue
        ending = match[0] if (match := _ENDING.search(name)) else ""
        cut = _cut(name, ending, least, room)
        start = cut.rpartition("…")[0]
        if not ending and any(other != name and other.startswith(start) for other in whole):
            cut = _cut(name, name[-min(4, len(start) // 2 + 1) :], least, room)
        fitted.append((cut, least))
    return fitted


def shortened(text: str, size: int, room: float) -> str:
    """For lettering that is too small to shrink."""
    return text if lettering.width(text, size) <= room else _cut(text, "", size, room)


def _cut(name: str, ending: str, size: int, room: float) -> str:
    start = name.removesuffix(ending)
    while lettering.width(cut := f"{start.rstrip()}…{ending}", size) > room and start:
        start = start[:-1]
    return cut
