"""Estimates where a noble can get for a few AP. The exact rules are too slow for the evaluation."""

from engine.mexica.rules.board import LAND, STRIDE, Square
from engine.mexica.rules.pieces import TELEPORT_AP
from engine.mexica.rules.state import State


def reach(state: State, noble: Square) -> list[int]:
    """Returns, for each number of AP below a teleport's price, the squares that the noble reaches for at most
    that many. It may build bridges on the way.

    Other nobles are ignored, all water is taken to be joined, and every boat trip to cost 1 AP.
    """
    dry, bridges = state.dry, state.bridges_ns | state.bridges_ew
    ground, water = dry & ~state.built, LAND & ~dry & ~bridges
    upright = water & dry << STRIDE & dry >> STRIDE
    new = upright | water & dry << 1 & dry >> 1
    north_south = ground | state.bridges_ns | upright
    east_west = ground | state.bridges_ew | new & ~upright
    reached, bridged, rings = 1 << noble, 0, [1 << noble]
    for _ in range(1, TELEPORT_AP):
        down, across = reached & north_south, reached & east_west
        moves = (down << STRIDE | down >> STRIDE) & north_south | (across << 1 | across >> 1) & east_west
        if reached & ~dry:
            moves |= bridges | new
        reached |= moves & ~new | bridged
        bridged = moves & new
        rings.append(reached)
    return rings


def distance(rings: list[int], area: int) -> int:
    """Returns the AP that a noble needs to enter `area`. `rings` is the noble's `reach`."""
    if rings[-1] & area:
        for price, ring in enumerate(rings):
            if ring & area:
                return price
    return TELEPORT_AP
