"""The total heights in each district, as small tablets: its name, and each owner's total."""

from collections.abc import Sequence

from engine.mexica.rules.state import State
from engine.words import say
from render.drawing import lettering
from render.drawing.canvas import WIDTH, Canvas
from render.drawing.outlines import rectangle, rounded
from render.drawing.palette import CREAM, INK, WHITE
from render.drawing.pen import Pen
from render.mexica.drawing.districts import District
from render.mexica.drawing.owners import sign
from render.mexica.drawing.palette import LEAF_DARK, OBSIDIAN, PAVING, THICKET
from render.mexica.drawing.views import SHORE, SHORE_TOP

TOTAL_HEIGHTS = say("Total heights", context="over a list of districts, with each player's temples added up")

#: From one tablet down to the next, and what a second line adds to a tablet.
LINE, _SECOND_LINE = 44, 34
#: The sizes of a name and of a total; and the widths of an owner's shape, a gap and the heading.
_TEXT, _TOTAL, _OWNER, _GAP, _HEADING = 30, 32, 34, 10, 200
#: The scales at which tablets are tried on the shore, each with the number of lines that then fit.
_FITS = ((1.0, 3), (0.85, 3), (0.72, 4))


def _width(text: object, size: int = _TEXT) -> int:
    return round(lettering.width(str(text), size))


def _heading_width(district: District) -> int:
    return _width(district.name) + 15


def width(district: District) -> int:
    """On one line. It is a multiple of 8, so that few sizes of tablet are needed."""
    totals = sum(_OWNER + _width(total, _TOTAL) for _, total in district.totals)
    return -(-(_heading_width(district) + totals + 6) // 8) * 8


def height(district: District, room: int) -> int:
    return LINE if width(district) <= room else LINE + _SECOND_LINE


def tablet(
    canvas: Canvas, left: float, y: float, district: District, scale: float, room: int = WIDTH
) -> None:
    """`y` is the middle of its first line. If it is wider than `room`, all totals but the first go below."""
    wide, drop = min(width(district), room), height(district, room) - LINE
    x = _heading_width(district)
    canvas.put(left + wide * scale / 2, y, _tablet, wide, drop, scale)
    canvas.put(left + x * scale / 2, y, _heading, x, district.is_founded, scale)
    canvas.write(left + 8 * scale, y, district.name, round(_TEXT * scale), WHITE, "left")
    for index, (owner, total) in enumerate(district.totals):
        if drop and index == 1:
            x, y = 6, y + drop * scale
        canvas.put(left + (x + _OWNER / 2 + 2) * scale, y, _owner, owner, scale)
        canvas.write(left + (x + _OWNER) * scale, y, str(total), round(_TOTAL * scale), INK, "left")
        x += _OWNER + _width(total, _TOTAL)


def _tablet(pen: Pen, wide: int, drop: int, scale: float) -> None:
    pen, outline = pen.at(0, 0, scale), rectangle(-wide / 2, -16, wide / 2, 16 + drop, 8)
    pen.fill(outline, PAVING)


def _heading(pen: Pen, wide: int, is_founded: bool, scale: float) -> None:
    outline = rounded(rectangle(1.8 - wide / 2, -14.4, wide / 2, 14.4), [7, 0, 0, 7])
    pen.at(0, 0, scale).fill(outline, OBSIDIAN if is_founded else LEAF_DARK)


def _owner(pen: Pen, owner: int, scale: float) -> None:
    sign(pen, owner, 0.43 * scale, INK, 1.4 * scale)


def on_the_shore(canvas: Canvas, state: State, districts: Sequence[District]) -> None:
    """From west to east. When room is short, those with one temple are left out: it shows their total."""
    built = sorted((each for each in districts if each.totals), key=lambda each: (each.name[0], each.squares))
    several = [each for each in built if (each.squares & state.built & ~state.markers).bit_count() > 1]
    for listed, (scale, most) in ((built, (1.0, 2)), *((several, fit) for fit in _FITS)):
        if len(lines := _lines(listed, (WIDTH - 12) / scale)) <= most:
            break
    if not listed:
        return
    lines = lines[:most]
    pitch = min(LINE, SHORE / len(lines))
    for number, line in enumerate(lines):
        y = SHORE_TOP + SHORE / 2 + pitch * (number - (len(lines) - 1) / 2)
        heading = _HEADING * (number == 0)
        x = (WIDTH - (heading + sum(width(each) + _GAP for each in line) - _GAP) * scale) / 2
        if heading:
            room = (heading - 14) * scale
            canvas.write(x + room, y, TOTAL_HEIGHTS, round(_TEXT * scale), CREAM, "right", room, 3, THICKET)
        x += heading * scale
        for district in line:
            tablet(canvas, x, y, district, scale)
            x += (width(district) + _GAP) * scale


def _lines(districts: Sequence[District], room: float) -> list[list[District]]:
    lines: list[list[District]] = [[]]
    used = _HEADING
    for district in districts:
        if used + width(district) > room:
            lines.append([])
            used = 0
        lines[-1].append(district)
        used += width(district) + _GAP
    return lines
