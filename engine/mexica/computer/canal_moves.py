"""Compound moves that lay canals without founding: they divide open land, shrink it, or use up tiles."""

from collections.abc import Iterator
from functools import lru_cache
from typing import NamedTuple

from engine.bits import members
from engine.mexica.rules.actions import Canal
from engine.mexica.rules.board import ACROSS, DOWN, PALACE, SINGLE, STRIDE, beside, narrows, regions
from engine.mexica.rules.building import canal_sites
from engine.mexica.rules.journeys import Compound, then
from engine.mexica.rules.scoring import heights, payout
from engine.mexica.rules.state import State

#: The most squares in a cut, and how many cuts are tried in a district.
_LONGEST, _TRIED = 6, 5


class _Cut(NamedTuple):
    squares: int
    #: The distance in bits from one of the cut's squares to the next.
    step: int
    parts: list[int]


def cuts(state: State, district: int) -> Iterator[Compound]:
    """Yields the straight canals across an open district that do most for the seat to move."""
    ranked, sites = [], canal_sites(state)
    for cut in _straight_cuts(district):
        if not cut.squares & ~sites and (tiles := _tiles(state, cut, sites)):
            ranked.append((sum([_gain(state, part) for part in cut.parts]) - len(tiles) / 2, tiles))
    for _, tiles in sorted(dict(ranked).items(), reverse=True)[:_TRIED]:
        if made := then(((), state), map(Canal, tiles)):
            yield made


def trimmings(state: State, district: int) -> Iterator[Compound]:
    """Yields canals along the edge of an open district, which don't divide it. It tries one tile, as many as
    the turn's own AP pay for, and all that are left."""
    left = state.doubles + state.singles
    counts = {1, min(state.ap, left), left if left <= state.budget else 1}
    made: Compound | None = (), state
    for count in range(1, max(counts) + 1):
        if not made or not (tile := _edge_tile(made[1], district & made[1].dry)):
            return
        if (made := then(made, [Canal(tile)])) and count in counts:
            yield made


def _edge_tile(state: State, district: int) -> int:
    sites = canal_sites(state) & district
    edge = beside(~district & beside(district))
    shapes = [(ACROSS, sites & sites >> 1), (DOWN, sites & sites >> STRIDE)] if state.doubles else []
    for shape, places in shapes + [(SINGLE, sites)] * bool(state.singles):
        if places := places & edge & ~narrows(district, shape):
            return shape * (places & -places)
    return 0


def _gain(state: State, part: int) -> float:
    """Returns what a district pays the seat to move beyond its best rival. An empty one counts half its size,
    if the seat has a temple left."""
    if not part & state.built:
        return part.bit_count() / 2 * any(state.stock[state.seat])
    paid = list(payout(part.bit_count(), heights(state, part))[: state.players])
    return paid.pop(state.seat) - max(paid)


def _tiles(state: State, cut: _Cut, sites: int) -> tuple[int, ...]:
    """Returns tiles that cover a cut, or none if the supply or the AP fall short. The last double tile may
    stick out."""
    squares, tiles, doubles, singles = cut.squares, [], state.doubles, state.singles
    while squares:
        first = squares & -squares
        second = first << cut.step & squares or (0 if singles else beside(first) & sites & ~cut.squares)
        if second and doubles:
            tile, doubles = first | second & -second, doubles - 1
        elif singles:
            tile, singles = first, singles - 1
        else:
            return ()
        tiles.append(tile)
        squares &= ~tile
    return tuple(tiles) if len(tiles) <= state.budget else ()


@lru_cache(maxsize=256)
def _straight_cuts(district: int) -> list[_Cut]:
    """Finds the straight lines from water to water that divide a district. Water that touches only at a
    corner divides it too."""
    found, sites = {}, district & ~PALACE
    for step, side in ((1, STRIDE), (STRIDE, 1)):
        wide = district & district << side & district >> side
        begins, ends = sites & ~(wide << step), sites & ~(wide >> step)
        line = 1
        for length in range(_LONGEST):
            for square in members(begins & ends >> length * step):
                parts = regions(district & ~(line << square))
                if sum(part.bit_count() > 1 for part in parts) > 1:
                    found[line << square] = _Cut(line << square, step, parts)
            line |= line << step
            # A line that meets water has parted the district already.
            begins &= (sites & wide) >> length * step if length else -1
            begins &= sites >> (length + 1) * step
    return list(found.values())
