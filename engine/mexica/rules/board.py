"""The island as bitboards. A square is `row * STRIDE + column`; the spare column keeps rows apart."""

from typing import TypeAlias

from engine.bits import lowest, mask_of, members

Square: TypeAlias = int

ISLAND = (
    "~.~~~.....~~~~~~~~~~~",
    "~...........~~~~~~~~~",
    "............~~~~~~~~~",
    "..............~~~~~~~",
    "~...............~~~~~",
    "~......S......=...~..",
    "~.....SES.....=......",
    "~......S......=......",
    "~~............=.....~",
    "~................~~~~",
    "...............~~~~~~",
    ".............~~~~~~~~",
    "...........~~~~~~~~~~",
    "~~....~~..~~~~~~~~~~~",
)
COLUMNS = "ABCDEFGHIJKLMNOPQRSTU"
ROWS = len(ISLAND)
STRIDE = len(COLUMNS) + 1

NAMES = {row * STRIDE + x: f"{letter}{row + 1}" for row in range(ROWS) for x, letter in enumerate(COLUMNS)}
SQUARES = {name: square for square, name in NAMES.items()}


def _marked(marks: str) -> int:
    return mask_of(square for square in NAMES if ISLAND[square // STRIDE][square % STRIDE] in marks)


GRID = mask_of(NAMES)
LAKE = _marked("~")
LAND = GRID & ~LAKE
FIRST_CANALS = _marked("=")
STARTS = _marked("S")
EMBLEM = _marked("E")
PALACE = STARTS | EMBLEM
#: Land with lake on some side, the lake beyond the grid included.
COAST = LAND & ~(LAND << 1 & LAND >> 1 & LAND << STRIDE & LAND >> STRIDE)

#: The shapes of pieces, as they lie on square 0. Shifted by a square, they lie with their first square on it.
SINGLE, ACROSS, DOWN = 1, 1 | 1 << 1, 1 | 1 << STRIDE


def names_of(mask: int) -> list[str]:
    return [NAMES[square] for square in members(mask)]


def distance(first: Square, second: Square) -> int:
    """In columns plus rows, whatever lies between."""
    return abs(first // STRIDE - second // STRIDE) + abs(first % STRIDE - second % STRIDE)


def ends_of(bridge: Square, north_south: bool) -> tuple[Square, Square]:
    """The two squares that a bridge joins, the northern or western one first."""
    step = STRIDE if north_south else 1
    return bridge - step, bridge + step


def beside(mask: int) -> int:
    """The squares that share an edge with any of `mask`."""
    return (mask << 1 | mask >> 1 | mask << STRIDE | mask >> STRIDE) & GRID


def flood(seed: int, area: int) -> int:
    """`seed` and all of `area` that is joined to it edge to edge."""
    while True:
        grown = seed | (seed << 1 | seed >> 1 | seed << STRIDE | seed >> STRIDE) & area
        if grown == seed:
            return seed
        seed = grown


def regions(area: int) -> list[int]:
    found = []
    while area:
        found.append(flood(area & -area, area))
        area ^= found[-1]
    return found


def _ring(width: int, height: int) -> list[tuple[int, int, int]]:
    """Clockwise round a piece: (a neighbour, the way on from it, the next neighbour), as offsets.

    The way on is a corner, or along a side the next neighbour itself. Offsets count from the upper left
    corner of the ring, so that none is negative.
    """
    cells = [(x, 0) for x in range(width + 1)] + [(width + 1, y) for y in range(height + 1)]
    cells += [(width + 1 - x, height + 1 - y) for x, y in cells]
    offsets = [y * STRIDE + x for x, y in cells] * 2
    touches = [0 < x <= width or 0 < y <= height for x, y in cells] * 2
    return [
        (offsets[at], offsets[at + 1], offsets[at + 1 if touches[at + 1] else at + 2])
        for at in range(len(cells))
        if touches[at]
    ]


_RINGS = {SINGLE: _ring(1, 1), ACROSS: _ring(2, 1), DOWN: _ring(1, 2)}


def narrows(area: int, shape: int) -> int:
    """The squares at which a piece of this shape leaves no way close round it within `area`."""
    area <<= STRIDE + 1
    one_gap = two_gaps = 0
    for neighbour, way, following in _RINGS[shape]:
        gap = area >> neighbour & ~(area >> way & area >> following)
        two_gaps |= one_gap & gap
        one_gap |= gap
    return two_gaps


def may_split(area: int, piece: int) -> bool:
    """False if taking a piece's squares out of `area` surely parts nothing."""
    square = lowest(piece)
    return bool(narrows(area, piece >> square) >> square & 1)
