"""Districts that a few canals would close, of the sizes on show."""

from functools import lru_cache
from typing import NamedTuple

from engine.bits import members
from engine.mexica.rules.board import LAND, PALACE, STRIDE, beside
from engine.mexica.rules.building import canal_sites
from engine.mexica.rules.pieces import TELEPORT_AP
from engine.mexica.rules.state import State

#: How many areas of each size are grown further, and how many are kept, around each centre.
_GROWN, _KEPT = 10, 2
#: The last single tiles are used only where no double fits.
_SINGLES_KEPT = 4
#: With fewer squares of open land than this, districts are hard to find, and the search is wider.
_CRAMPED = 45


class Enclosure(NamedTuple):
    area: int
    size: int
    #: The canal tiles that close it.
    tiles: tuple[int, ...]


def approach(area: int, dry: int) -> tuple[int, ...]:
    """By AP, roughly the squares that far from `area`. Crossing a canal takes one more, for the bridge."""
    rings, wet = [area], 0
    for _ in range(1, TELEPORT_AP):
        near = beside(rings[-1])
        rings.append(rings[-1] | near & dry | wet)
        wet = near & ~dry
    return tuple(rings)


def find_enclosures(state: State) -> list[Enclosure]:
    """The cheapest few of each size: on the whole island, and near the noble of the seat to move."""
    if not state.shown:
        return []
    found = [
        Enclosure(area, area.bit_count(), ())
        for area in _divisible(state)
        if area.bit_count() in state.shown and (area & ~(state.built | PALACE)).bit_count() > 1
    ]
    found += enclosures_from(state, (LAND,)) + enclosures_from(state, approach(1 << state.noble, state.dry))
    return list({enclosure.area: enclosure for enclosure in found}.values())


def enclosures_from(state: State, rings: tuple[int, ...]) -> list[Enclosure]:
    """The cheapest few of each size on show that begin within ever wider `rings`, the innermost first."""
    land = sum(_divisible(state))
    sites, room = sites_without_noble(state) & land, land & ~(state.built | PALACE)
    rings = tuple(ring & land for ring in rings)
    return _cheapest(land, sites, room, rings, state.shown, (state.doubles, state.singles))


def _divisible(state: State) -> list[int]:
    smallest = min(state.shown)
    return [d for d in state.districts if not d & state.founded and d.bit_count() >= smallest]


def sites_without_noble(state: State) -> int:
    """Where canals can go once the noble has stepped aside."""
    return canal_sites(state) | 1 << state.noble & state.dry & ~(PALACE | state.founded | state.bridge_ends)


@lru_cache(maxsize=256)
def _cheapest(
    land: int,
    sites: int,
    room: int,
    rings: tuple[int, ...],
    sizes: tuple[int, ...],
    supply: tuple[int, int],
) -> list[Enclosure]:
    found = []
    for areas in _grown(land, sites, room, rings, sizes):
        closed = [
            (len(tiles) + _ring_of(area, rings), area, tiles)
            for area in areas
            if (tiles := _tiled(beside(area) & land & ~area, sites & ~area, *supply)) is not None
        ]
        for _, area, tiles in sorted(closed)[:_KEPT]:
            found.append(Enclosure(area, area.bit_count(), tiles))
    return found


def _ring_of(area: int, rings: tuple[int, ...]) -> int:
    for index, ring in enumerate(rings):
        if ring & area:
            return index
    return len(rings)


def _grown(
    land: int, sites: int, room: int, rings: tuple[int, ...], sizes: tuple[int, ...]
) -> list[list[int]]:
    """For each of `sizes`, areas with a short border, grown square by square from seeds within `rings`."""
    largest, fixed = max(sizes), land & ~sites
    by_size: list[dict[int, tuple[int, int, int]]] = [{} for _ in range(largest + 1)]

    def add(area: int, handicap: int) -> None:
        border = (area << 1 | area >> 1 | area << STRIDE | area >> STRIDE) & land & ~area
        while border & fixed:  # No canal can go there, so it belongs to the district.
            area |= border & fixed
            border = beside(area) & land & ~area
        if (size := area.bit_count()) <= largest and area not in by_size[size]:
            pairs = (border & border >> 1 | border & border >> STRIDE).bit_count()
            by_size[size][area] = 3 * border.bit_count() - pairs + handicap, handicap, border

    corners = land & ~(land << 1 & land >> 1) & ~(land << STRIDE & land >> STRIDE)
    cramped = land.bit_count() < _CRAMPED
    seeds = sites if cramped else corners | (rings[0] if rings[0] != land else 0)
    for square in members(seeds & rings[-1]):
        add(1 << square, 3 * _ring_of(1 << square, rings))
    best, breadth = [], _GROWN * (2 if cramped else 1)
    for size in range(1, largest + 1):
        ranked = sorted(by_size[size], key=by_size[size].__getitem__)
        if size in sizes:
            best.append([area for area in ranked if (area & room).bit_count() > 1][:breadth])
        for area in ranked[: breadth * (2 if size < 3 else 1)] if size < largest else ():
            _, handicap, border = by_size[size][area]
            while border:
                square = border & -border
                border ^= square
                if area | square not in by_size[size + 1]:
                    add(area | square, handicap)
    return best


def _tiled(border: int, sites: int, doubles: int, singles: int) -> tuple[int, ...] | None:
    """Tiles from the supply that cover `border`. A double may stick out onto other `sites`."""
    tiles = []
    while border:
        square = border & -border
        around = beside(square) & sites
        spare = around & border or (0 if singles > _SINGLES_KEPT else around)
        if spare and doubles:
            tile, doubles = square | spare & -spare, doubles - 1
        elif singles:
            tile, singles = square, singles - 1
        else:
            return None
        tiles.append(tile)
        border &= ~tile
        sites &= ~tile
    return tuple(tiles)
