"""Where a temple or a district token goes unless the player says otherwise."""

from functools import lru_cache

from engine.mexica.guide.default_squares import BuildingSquares, sparing
from engine.mexica.rules.board import Square
from engine.mexica.rules.out_of_the_way import out_of_the_way
from engine.mexica.rules.state import State


@lru_cache(maxsize=64)
def building_squares(state: State) -> BuildingSquares:
    return BuildingSquares(state, sparing(state))


def default_square(state: State) -> Square | None:
    """Out of the way, and harmless if any square is. None if no square can be built on."""
    corner = out_of_the_way(state)
    if corner is None:
        return None
    sites = building_squares(state)
    if sites.harm(corner) is None and sites.allows(corner):
        return corner
    harmless = sites.harmless()
    return next(filter(sites.allows, [corner, *sites.squares]), None) if harmless is None else harmless
