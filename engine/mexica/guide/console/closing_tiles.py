"""The canal tiles that close an area: with as few singles as can be, or with no square more than it takes."""

from functools import lru_cache

from engine.mexica.rules.board import STRIDE, beside
from engine.mexica.rules.enclosures import sites_without_noble
from engine.mexica.rules.state import State


def border_of(state: State, area: int) -> int:
    """The squares that must become canal for `area` to be a district."""
    return beside(area) & state.dry & ~area


def obstacles(state: State, area: int) -> int:
    """The squares of the border that can take no canal, even once the noble has stepped aside."""
    return border_of(state, area) & ~sites_without_noble(state)


def closing_tiles(state: State, area: int, spares_singles: bool, kept_dry: int = 0) -> tuple[int, ...] | None:
    """None if `area` can't be closed with the supply.

    A border square that is left over takes a single, or a double that sticks out onto land beyond the
    border, though not onto `kept_dry`. `spares_singles` says which is preferred.
    """
    if obstacles(state, area):
        return None
    border = border_of(state, area)
    beyond = sites_without_noble(state) & ~(area | border | kept_dry)
    groups = _paired(border, border & ~beside(beyond) if spares_singles else 0)
    doubles, singles = state.doubles, state.singles
    tiles: dict[int, tuple[int, ...]] = {}
    # The pairs have the first claim on the doubles, and squares with no land beyond on the singles.
    for group in sorted(groups, key=lambda group: (-group.bit_count(), bool(beside(group) & beyond))):
        first, spare = group & -group, beside(group) & beyond
        if group != first:
            tiles[group] = (group,) if doubles else (first, group ^ first)
        elif spare and doubles and (spares_singles or not singles):
            tiles[group] = (group | spare & -spare,)
        else:
            tiles[group] = (group,)
        for tile in tiles[group]:
            beyond &= ~tile
            doubles, singles = (doubles, singles - 1) if tile.bit_count() == 1 else (doubles - 1, singles)
    return None if singles < 0 else tuple(tile for group in groups for tile in tiles[group])


@lru_cache(maxsize=4096)
def _paired(border: int, hemmed_in: int) -> tuple[int, ...]:
    """`border` as the fewest pairs and lone squares, with as few of `hemmed_in` alone as that allows."""
    if not border:
        return ()
    first = border & -border
    groups = (first | first << 1, first | first << STRIDE, first)
    ways = [
        (group, *_paired(border ^ group, hemmed_in & ~group)) for group in groups if border & group == group
    ]
    return min(
        ways, key=lambda way: (len(way), sum(bool(one & hemmed_in) for one in way if not one & one - 1))
    )
