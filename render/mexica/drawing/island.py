"""The lake, the land with its shore, and the coordinates round them."""

from collections.abc import Callable
from random import Random

from engine.bits import members
from engine.mexica.rules.board import COAST, COLUMNS, EMBLEM, LAND, PALACE, ROWS, STARTS, STRIDE, Square
from engine.mexica.rules.state import State
from render.drawing import palette
from render.drawing.artist import HEADLINE
from render.drawing.canvas import WIDTH, Canvas
from render.drawing.outlines import rectangle, rounded
from render.drawing.palette import Colour
from render.drawing.pen import Pen
from render.mexica.drawing import sprites
from render.mexica.drawing.layout import CARDS_TOP, CELL, LEFT, TOP, WINDOW, centre, point

_AROUND = ((0, -1), (1, 0), (0, 1), (-1, 0), (-1, -1), (1, -1), (1, 1), (-1, 1))
_OFFSETS = tuple(across + down * STRIDE for across, down in _AROUND)
#: Three rows of three squares, the middle one at STRIDE + 1.
_BLOCK = 0b111 | 0b111 << STRIDE | 0b111 << 2 * STRIDE


def lake(canvas: Canvas) -> None:
    canvas.fill((0, HEADLINE, WIDTH, CARDS_TOP - 6), palette.LAKE)
    rng = Random(1)
    for row in range(ROWS):
        for column in range(row % 2, len(COLUMNS), 2):
            x, y = point(column + rng.uniform(-0.2, 0.2), row + rng.uniform(-0.3, 0.3))
            canvas.put(x, y, _wave, palette.SHOAL, on=palette.LAKE)
    for colour, reach, squares in ((palette.SHOAL, 56, COAST), (palette.SHALLOWS, 39, LAND)):
        for x, y in map(centre, members(squares)):
            canvas.fill((x - reach, y - reach, x + reach, y + reach), colour, reach - 30)
    canvas.put(*point(18.2, 3.4), _canoe, on=palette.LAKE)
    for x, y in map(centre, members(LAND)):
        canvas.put(x, y, _canal, on=palette.SHALLOWS)


def lake_with_rulers(canvas: Canvas) -> None:
    lake(canvas)
    rulers(canvas, canvas)


def rulers(canvas: Canvas, board: Canvas) -> None:
    """The coordinates of the squares that `board` has in view, on all four edges."""
    left, top, right, bottom = WINDOW if board is canvas else board.view
    factor = board.scale / canvas.scale
    for column, letter in enumerate(COLUMNS):
        if left < (x := point(column, 0)[0]) < right:
            for y in (TOP - 28.0, WINDOW[3] + 23.0):
                canvas.put(LEFT + (x - left) * factor, y, _coordinate, letter)
    for row in range(ROWS):
        if top < (y := point(0, row)[1]) < bottom:
            for x in (LEFT - 30.0, WINDOW[2] + 30.0):
                canvas.put(x, TOP + (y - top) * factor, _coordinate, str(row + 1))


def _coordinate(pen: Pen, text: str) -> None:
    pen.text(0, 0, text, 42, palette.WHITE, palette.LAKE)


def _wave(pen: Pen, colour: Colour) -> None:
    for x, y in ((-6, -7), (6, 8)):
        pen.at(x, y).line([(-13, 0), (-9, 2), (-4, 2), (0, -1), (4, 2), (9, 2), (13, 0)], colour, 2)


def _canal(pen: Pen) -> None:
    """A bright tile lies under all land, and shows wherever that is dug away."""
    pen.fill(rectangle(-34, -34, 34, 34, 12), palette.CANAL)
    _wave(pen, palette.FOAM)


def _canoe(pen: Pen) -> None:
    pen.line([(-62, 14), (-30, 17), (40, 17)], palette.SHOAL, 3)
    pen.fill([(-8, 2), (-5, -16), (5, -16), (9, 2)], palette.PAVING)
    pen.disc(0, -22, 6, palette.TIMBER)
    for x, colour in ((20, palette.LAVA), (29, palette.GOLD), (-24, palette.LEAF)):
        pen.disc(x, -3, 6, colour)
    pen.fill(rounded([(-52, -6), (0, 0), (52, -6), (36, 13), (-36, 13)], [0, 40, 0, 10, 10]), palette.EARTH)
    pen.line([(8, -20), (-16, 19)], palette.SAND, 3)


def _grass(pen: Pen) -> None:
    for x, y in ((-14, -8), (12, 13)):
        pen.at(x, y).fill([(-3, 3), (-8, -5), (-2, -1), (0, -10), (2, -1), (8, -5), (3, 3)], palette.TUFT)


def _agave(pen: Pen) -> None:
    for angle in (-75, 75, -48, 48, -22, 22, 0):
        pen.at(6, 12, 1, angle).fill([(0, 0), (-2.5, -9), (0, -22), (2.5, -9)], palette.GLADE)


def _flowers(pen: Pen) -> None:
    for x, y in ((-15, 8), (-3, -13), (13, 2)):
        pen.line([(x, y), (x, y + 8)], palette.TUFT, 2)
        pen.disc(x, y, 1.6, palette.GOLD, 2, palette.PAVING)


#: By square.
_PLANTS = Random(3).choices((_grass, _agave, _flowers, None), (3, 1, 1, 14), k=ROWS * STRIDE)


def land(canvas: Canvas, state: State) -> None:
    padded = state.dry << STRIDE + 1
    for square in members(state.dry):
        plant = None if (state.founded | PALACE) >> square & 1 else _PLANTS[square]
        block = padded >> square & _BLOCK
        canvas.put(*centre(square), _ground, block, ground_at(state, square), plant, on=palette.SHALLOWS)
    for square in members(STARTS):
        canvas.put(*centre(square), sprites.fret)
    canvas.put(*centre(members(EMBLEM)[0]), sprites.sun)


def ground_at(state: State, square: Square) -> Colour:
    """Founded districts are paved. All land is chequered, to lead the eye along rows and columns."""
    dark = sum(divmod(square, STRIDE)) % 2
    if not state.dry >> square & 1:
        return palette.CANAL
    if PALACE >> square & 1:
        return (palette.CLAY, palette.CLAY_DARK)[dark]
    if state.founded >> square & 1:
        return (palette.PAVING, palette.PAVING_DARK)[dark]
    return (palette.MEADOW, palette.MEADOW_DARK)[dark]


def _ground(pen: Pen, block: int, colour: Colour, plant: Callable[[Pen], None] | None) -> None:
    """A dry square, with a bank wherever `block` has water beside it."""
    wet = [not block >> STRIDE + 1 + offset & 1 for offset in _OFFSETS]
    north, east, south, west = wet[:4]
    half = CELL / 2
    corners = (north and west, north and east, south and east, south and west)
    for tint, rim, foot in ((palette.EARTH, 0, 0), (palette.SAND, 1.5, 7), (colour, 5, 10)):
        left, top, right = -half + rim * west, -half + rim * north, half - rim * east
        outline = rectangle(left, top, right, half - foot * south)
        pen.fill(rounded(outline, [(18 - rim) * corner for corner in corners]), tint)
    for (across, down), is_wet in zip(_AROUND[4:], wet[4:], strict=True):
        if is_wet and not wet[_AROUND.index((across, 0))] and not wet[_AROUND.index((0, down))]:
            x, y = across * half, down * half
            pen.fill([(x, y), (x - 5 * across, y), (x, y - down * (10 if down > 0 else 5))], palette.SAND)
    if plant:
        plant(pen)
