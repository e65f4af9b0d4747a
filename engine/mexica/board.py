"""The island as bitboards. A square is `row * STRIDE + column`; the spare column keeps rows apart."""

from functools import lru_cache
from typing import TypeAlias

from engine.bits import mask_of, members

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


def names_of(mask: int) -> list[str]:
    return [NAMES[square] for square in members(mask)]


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


def may_split(area: int, piece: int) -> bool:
    """False if taking `piece` out of `area` surely parts nothing, as there is a way close round it."""
    wide = piece | piece << 1 | piece >> 1
    ring = (wide | wide << STRIDE | wide >> STRIDE) & area & ~piece
    return _is_broken(ring, piece)


@lru_cache(maxsize=8192)
def _is_broken(ring: int, piece: int) -> bool:
    touching = beside(piece) & ring
    return bool(touching & ~flood(touching & -touching, ring))
