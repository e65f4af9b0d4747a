"""The lake, the land with its shore, and the coordinates round them."""

from engine.bits import members
from engine.mexica.rules.board import COLUMNS, EMBLEM, NAMES, PALACE, ROWS, STRIDE, Square
from engine.mexica.rules.state import State
from engine.words import say
from render.drawing import palette
from render.drawing.artist import HEADLINE
from render.drawing.canvas import WIDTH, Canvas
from render.drawing.outlines import rectangle, rounded
from render.drawing.palette import Colour
from render.drawing.pen import Pen
from render.drawing.view import View
from render.mexica.drawing import sprites
from render.mexica.drawing.layout import CELL, RULER, centre, point

_HALF = CELL / 2
#: The height of a southern bank, and the radius of a corner of the shore.
_BANK, _CORNER = 5, 15


def rulers(canvas: Canvas, view: View) -> None:
    """The coordinates of the squares in view, on all four edges."""
    left, top, right, bottom = view.window
    canvas.fill((0, HEADLINE, WIDTH, bottom + RULER), palette.LAKE)
    for column, letter in enumerate(COLUMNS):
        if left < (x := view.point(*point(column, 0))[0]) < right:
            for y in (top - RULER / 2, bottom + RULER / 2 - 2):
                canvas.write(x, y, letter, 37, palette.WHITE)
    for row in range(ROWS):
        if top < (y := view.point(*point(0, row))[1]) < bottom:
            for x in (left - 20, right + 20):
                canvas.write(x, y, str(row + 1), 37 if row < 9 else 34, palette.WHITE)


def water(canvas: Canvas, state: State) -> None:
    """Ruled into squares, to lead the eye to the coordinates."""
    width, height = CELL * len(COLUMNS), CELL * ROWS
    canvas.fill((0, 0, width, height), palette.LAKE)
    for x, y in map(centre, members(state.canals)):
        canvas.fill((x - _HALF, y - _HALF, x + _HALF, y + _HALF), palette.CANAL)
    for x in range(0, width + 1, CELL):
        canvas.fill((x - 1, 0, x + 1, height), palette.SHOAL)
    for y in range(0, height + 1, CELL):
        canvas.fill((0, y - 1, width, y + 1), palette.SHOAL)
    canvas.put(*point(18.5, 4.1), _canoe)


def signposts(canvas: Canvas, canals: int) -> None:
    """Writes the name on every other one of these squares, since the busy ones are far from the rulers."""
    for square in members(canals):
        if sum(divmod(square, STRIDE)) % 2 and canvas.shows(*centre(square), _HALF, _HALF):
            canvas.write(*centre(square), NAMES[square], 30, palette.FOAM, room=CELL - 4)


def neutral_key(canvas: Canvas) -> None:
    """Says what the neutral temples are, on the open lake, under the two players' lines for bridges."""
    x, y = point(15, 2.1)
    canvas.put(x, y, sprites.neutral_temple, 0)
    canvas.write(x + 40, y, say("neutral temple", context="a picture's key"), 37, palette.WHITE, "left", 255)


def _canoe(pen: Pen) -> None:
    pen.fill([(-8, 2), (-5, -16), (5, -16), (9, 2)], palette.PAVING)
    pen.disc(0, -22, 6, palette.TIMBER)
    for x, colour in ((20, palette.LAVA), (29, palette.GOLD), (-24, palette.LEAF)):
        pen.disc(x, -3, 6, colour)
    pen.fill(rounded([(-52, -6), (0, 0), (52, -6), (36, 13), (-36, 13)], [0, 40, 0, 10, 10]), palette.EARTH)
    pen.line([(8, -20), (-16, 19)], palette.SAND, 3)


def land(canvas: Canvas, state: State) -> None:
    dry = state.dry
    north, east, south, west = ~(dry << STRIDE), ~(dry >> 1), ~(dry >> STRIDE), ~(dry << 1)
    shaped = south | north & (east | west)
    for square in members(dry):
        x, y = centre(square)
        if not canvas.shows(x, y, _HALF, _HALF):
            continue
        if shaped >> square & 1:
            wet = north >> square & 1, east >> square & 1, south >> square & 1, west >> square & 1
            canvas.put(x, y, _ground, _colour_at(state, square), *wet)
        else:
            canvas.fill((x - _HALF, y - _HALF, x + _HALF, y + _HALF), _colour_at(state, square))
    canvas.put(*centre(members(EMBLEM)[0]), sprites.sun)


def _ground(pen: Pen, colour: Colour, north: int, east: int, south: int, west: int) -> None:
    """A dry square with water on some sides. It overlaps those drawn after it, so that no seam shows."""
    radii = [_CORNER * wet for wet in (north & west, north & east, south & east, south & west)]
    right, bottom = _HALF + 1 - east, _HALF + 1 - south
    pen.fill(rounded(rectangle(-_HALF, -_HALF, right, bottom), radii), palette.EARTH)
    pen.fill(rounded(rectangle(-_HALF, -_HALF, right, bottom - _BANK * south), radii), colour)


def _colour_at(state: State, square: Square) -> Colour:
    """Founded districts are paved. All land is chequered, to lead the eye along rows and columns."""
    dark = sum(divmod(square, STRIDE)) % 2
    if PALACE >> square & 1:
        return (palette.CLAY, palette.CLAY_DARK)[dark]
    if state.founded >> square & 1:
        return (palette.PAVING, palette.PAVING_DARK)[dark]
    return (palette.MEADOW, palette.MEADOW_DARK)[dark]
