"""The ways to part an open district of Mexica with a few canal tiles."""

from collections.abc import Hashable, Iterator
from typing import NamedTuple

from engine.bits import members
from engine.mexica.rules.board import ACROSS, COAST, DOWN, GRID, PALACE, SINGLE, STRIDE, narrows, regions
from engine.mexica.rules.building import canal_sites
from engine.mexica.rules.scoring import heights
from engine.mexica.rules.state import State

#: The most tiles in one cut.
LONGEST_CUT = 3


class Cut(NamedTuple):
    #: Each tile and each part is a bitboard.
    tiles: tuple[int, ...]
    parts: tuple[int, ...]


def cuts(state: State, district: int) -> list[Cut]:
    """Returns cuts that differ in what they do. Of those that use the same kinds of tile and share out the
    temples, the noble and the palace alike, it keeps the two that leave the sizes furthest apart."""
    kinds: dict[Hashable, list[tuple[list[int], Cut]]] = {}
    for tiles in _chains(state, district, ()):
        parts = regions(district & ~sum(tiles))
        described = sorted(
            (heights(state, part), part >> state.noble & 1, part & PALACE, part.bit_count()) for part in parts
        )
        kind = len(tiles), sum(tiles).bit_count(), *(each[:3] for each in described)
        kinds.setdefault(kind, []).append(([each[3] for each in described], Cut(tiles, tuple(parts))))
    return [cut for alike in kinds.values() for cut in dict.fromkeys((min(alike)[1], max(alike)[1]))]


def trimmings(state: State, district: int) -> Iterator[int]:
    """Yields a tile of each size that makes a district smaller and leaves it whole, far from the noble."""
    sites = canal_sites(state) & district
    for shapes in ([SINGLE] * bool(state.singles), [ACROSS, DOWN] * bool(state.doubles)):
        tiles = [
            shape << square
            for shape in shapes
            for square in members(_fitting(sites, shape) & ~narrows(district, shape))
        ]
        if tiles:
            yield max(tiles, key=lambda tile: abs(tile.bit_length() - state.noble))


def _chains(state: State, district: int, laid: tuple[int, ...]) -> Iterator[tuple[int, ...]]:
    """Yields tiles that run on from the water, each touching the one before, until the district is parted."""
    rest, doubles = district & ~sum(laid), sum(tile.bit_count() - 1 for tile in laid)
    shapes = [SINGLE] * (state.singles > len(laid) - doubles) + [ACROSS, DOWN] * (state.doubles > doubles)
    sites, near = canal_sites(state) & rest, _around(laid[-1]) if laid else _around(GRID & ~district) | COAST
    for shape in shapes:
        may_part = narrows(rest, shape)
        for square in members(_fitting(sites, shape)):
            if (tile := shape << square) & near:
                if may_part >> square & 1 and len(regions(rest & ~tile)) > 1:
                    yield *laid, tile
                elif len(laid) + 1 < LONGEST_CUT:
                    yield from _chains(state, district, (*laid, tile))


def _fitting(sites: int, shape: int) -> int:
    """Returns the squares on which a tile of this shape can have its first square."""
    return sites & sites >> shape.bit_length() - 1


def _around(squares: int) -> int:
    """Returns the squares that touch any of `squares`, if only at a corner."""
    row = squares | squares << 1 | squares >> 1
    return row | row << STRIDE | row >> STRIDE
