"""The dry squares: meadow with a bank of earth, and paved districts with a wall in their leader's colour."""

from collections.abc import Sequence
from random import Random
from typing import NamedTuple

from engine.bits import members
from engine.mexica.rules.board import NAMES, STRIDE
from engine.mexica.rules.state import State
from render.drawing.canvas import Canvas
from render.drawing.outlines import Point, rectangle, rounded
from render.drawing.palette import INK, WHITE, Colour, colours, faint, mixed
from render.drawing.pen import Pen
from render.mexica.drawing import plants
from render.mexica.drawing.districts import District
from render.mexica.drawing.layout import HIGH, WIDE, centre
from render.mexica.drawing.owners import NEUTRAL, colours_of
from render.mexica.drawing.palette import (
    EARTH,
    EARTH_DARK,
    FOAM,
    GRASS,
    GRASS_DARK,
    JOINT,
    PAVING,
    SAND,
    UNDER_BANK,
    WALL,
)

_X, _Y = WIDE / 2, HIGH / 2
#: How far a southern bank hangs into the water, the radius of a corner, and the width of a district's edging.
_BANK, _CORNER, _EDGING = 9, 13, 5.5
#: By a district's sole leader, the colour of its paving.
_PAVINGS = dict(
    zip((0, 1, 2, 3, NEUTRAL), colours("f8d0b0", "ccdcec", "f8e4ac", "ece0c8", "dcdcc0"), strict=True)
)
#: The left, top and right of the paler flagstones on the two kinds of square.
_SLABS = (((-19, -22, 4), (-6, -7, 19), (-19, 8, -3)), ((0, -22, 19), (-19, -7, 1), (-7, 8, 19)))
#: By square, what grows there while it is open land. Some squares are left bare.
_GROWTH = dict(zip(NAMES, Random(5).choices(range(plants.MEADOW_KINDS + 7), k=len(NAMES)), strict=True))


class _Shores(NamedTuple):
    """Which sides of a square have water."""

    north: int
    east: int
    south: int
    west: int

    def outline(self, inset: float = 0, drop: float = 0) -> list[Point]:
        """The square with its shores moved in, and its southern one down. It overlaps dry neighbours."""
        north, east, south, west = self
        left, right = -_X + (inset if west else -1), _X - (inset if east else -1)
        top, bottom = -_Y + (inset if north else -1), _Y - (inset - drop if south else -1)
        corners = north & west, north & east, south & east, south & west
        return rounded(rectangle(left, top, right, bottom), [(_CORNER - inset) * wet for wet in corners])


def draw(canvas: Canvas, state: State, districts: Sequence[District], bare: int) -> None:
    """Only the `bare` squares have plants or flagstones."""
    dry = state.dry
    north, east, south, west = ~(dry << STRIDE), ~(dry >> 1), ~(dry >> STRIDE), ~(dry << 1)
    paved = {
        square: each.leaders for each in districts if each.is_founded for square in members(each.squares)
    }
    # From the south, so that each bank hangs over the foam of the squares below it.
    for square in reversed(members(dry)):
        x, y = centre(square)
        if not canvas.shows(x, y, _X + 8, _Y + 16):
            continue
        shores = _Shores(north >> square & 1, east >> square & 1, south >> square & 1, west >> square & 1)
        is_dark = sum(divmod(square, STRIDE)) % 2
        if square in paved:
            canvas.put(x, y, _paving, shores, paved[square], is_dark)
        elif any(shores):
            canvas.put(x, y, _meadow, shores, (GRASS, GRASS_DARK)[is_dark])
        else:
            canvas.fill((x - _X, y - _Y, x + _X, y + _Y), (GRASS, GRASS_DARK)[is_dark])
    for across, down in ((-1, -1), (1, -1), (1, 1), (-1, 1)):
        beside = ~(east if across > 0 else west) & ~(south if down > 0 else north)
        for square in members(
            state.founded & beside & ~(dry << STRIDE + 1 >> (down + 1) * STRIDE + across + 1)
        ):
            canvas.put(*centre(square), _inner_corner, across, down, paved[square])
    for square in members(bare):
        if square in paved:
            canvas.put(*centre(square), _flagstones, sum(divmod(square, STRIDE)) % 2)
        elif _GROWTH[square] < plants.MEADOW_KINDS:
            canvas.put(*centre(square), plants.meadow, _GROWTH[square])


def _bank(pen: Pen, shores: _Shores, face: Colour, dark: Colour) -> None:
    """The water's edge, and the side of the land that rises from it."""
    shade = shores.outline(-2, _BANK + 4)
    if shores.east:
        shade = [(x + 4 * (x > 0), y) for x, y in shade]
    pen.fill(shade, UNDER_BANK)
    pen.fill(shores.outline(-2.2, _BANK), FOAM)
    pen.fill(shores.outline(-0.4, _BANK), dark)
    pen.fill(shores.outline(0.6, _BANK - 2), face)


def _meadow(pen: Pen, shores: _Shores, colour: Colour) -> None:
    """Grass that ends in a ragged line, short of a rim of sand."""
    _bank(pen, shores, EARTH, EARTH_DARK)
    if shores.south:
        for x, y in ((-10.0, 3.0), (9.0, 4.5)):
            pen.line([(x - 3, _Y + y), (x + 3, _Y + y)], EARTH_DARK, 1.6)
    pen.fill(shores.outline(0.4), SAND)
    turf = shores.outline(5.5)
    clumps = [
        (x * (_X - 7.5) or along * _X, y * (_Y - 7.5) or along * _Y, radius)
        for is_wet, (x, y) in zip(shores, ((0, -1), (1, 0), (0, 1), (-1, 0)), strict=True)
        for along, radius in ((-0.4, 5.6), (0.32, 5.6))
        if is_wet
    ]
    pen.fill(turf, colour)
    for x, y, radius in clumps:
        pen.disc(x, y, radius, colour)


def _edging(leaders: tuple[int, ...]) -> tuple[Colour, Colour]:
    """The colours of a district's edging and of its wall."""
    if not leaders:
        return JOINT, WALL
    tones = colours_of(leaders[0])
    return tones.body, tones.dark if len(leaders) == 1 else WALL


def _paving(pen: Pen, shores: _Shores, leaders: tuple[int, ...], is_dark: int) -> None:
    edging, wall = _edging(leaders)
    _bank(pen, shores, wall, mixed(wall, INK, 0.5))
    if shores.south:
        for x in (-13, 13):
            pen.fill(rectangle(x - 0.5, _Y, x + 0.5, _Y + _BANK - 2), mixed(wall, INK, 0.35))
    pen.fill(top := shores.outline(0.6), edging)
    if len(leaders) > 1:
        _stripes(pen.within(top), leaders)
    pen.fill(shores.outline(_EDGING), wall)
    ground = _PAVINGS[leaders[0]] if len(leaders) == 1 else PAVING
    grout = mixed(ground, wall, 0.2) if leaders == (1,) else mixed(ground, WALL, 0.42)
    stone = mixed(ground, grout, 0.25 * is_dark)
    pen.fill(floor := shores.outline(_EDGING + 1.4), stone)
    pen.within(floor).ring(rectangle(-_X, -_Y, _X, _Y), grout, 2)


def _flagstones(pen: Pen, kind: int) -> None:
    for left, top, right in _SLABS[kind]:
        pen.fill(rectangle(left, top, right, top + 13.3), faint(WHITE, 0.26))


def _stripes(pen: Pen, leaders: tuple[int, ...]) -> None:
    """The colours of tied leaders, taking turns along any side."""
    count = 4 if len(leaders) % 2 == 0 else 3
    for stripe in range(-1, 2 * count + 1):
        start, end = (2 * n / count - 2 for n in (stripe, stripe + 1.05))
        band = [(_X * (at - side), _Y * side) for at, side in ((start, -2), (end, -2), (end, 2), (start, 2))]
        pen.fill(band, colours_of(leaders[stripe % len(leaders)]).body)


def _inner_corner(pen: Pen, across: int, down: int, leaders: tuple[int, ...]) -> None:
    """Joins the edging of two neighbours round water that touches this square only at a corner."""
    for reach, colour in zip((_EDGING + 1.4, _EDGING), _edging(leaders)[::-1], strict=True):
        x, y = across * (_X - reach), down * (_Y - reach)
        pen.fill(rounded(rectangle(x, y, across * (_X + 0.6), down * (_Y + 0.6)), [reach, 0, 0, 0]), colour)
