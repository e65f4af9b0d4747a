"""Where a noble can go, and at what cost."""

from collections.abc import Iterator

from engine.bits import members
from engine.mexica.rules.board import COAST, STRIDE, Square, beside, flood
from engine.mexica.rules.state import State


def footsteps(state: State, origins: int) -> int:
    """Where one walk leads from any of `origins`, nobles ignored. Bridges open only at their ends."""
    ground = state.dry & ~state.built
    upright = origins & ~state.bridges_ew
    across = origins & ~state.bridges_ns
    return (upright << STRIDE | upright >> STRIDE) & (ground | state.bridges_ns) | (
        across << 1 | across >> 1
    ) & (ground | state.bridges_ew)


def free_for_noble(state: State) -> int:
    """Empty dry squares and free bridges."""
    return (state.dry & ~state.built | state.bridges) & ~state.occupied


def _sailed(origins: int, water: int) -> int:
    """The canal squares that a boat reaches from `origins` through `water` and the lake."""
    reached = flood(origins, water)
    return flood(reached | water & COAST, water) if reached & COAST else reached


def sailings(state: State, origins: int) -> Iterator[int]:
    """For each fare from 1 AP up, all the canal squares that a boat from any of `origins` reaches for it."""
    if not state.fare_per_bridge:
        yield _sailed(origins, state.canals)
        return
    bridges, reached = state.bridges, origins
    open_water = state.canals & ~bridges
    while True:
        reached = _sailed(reached, open_water)
        met = (beside(reached) | (COAST if reached & COAST else 0)) & bridges & ~reached
        reached |= met
        yield reached
        if not met:
            return


def fares(state: State, origin: Square) -> dict[Square, int]:
    """The AP for a boat from the bridge at `origin` to each bridge it can reach, occupied ones included."""
    bridges, found = state.bridges, dict[Square, int]()
    if bridges >> origin & 1:
        bridges ^= 1 << origin
        for fare, reached in enumerate(sailings(state, 1 << origin), 1):
            found.update(dict.fromkeys(members(reached & bridges), fare))
            bridges &= ~reached
    return found


def roaming(state: State, origin: Square) -> int:
    """All that any number of walks and boat trips reach from `origin`, other nobles ignored."""
    ground, bridges, canals = state.dry & ~state.built, state.bridges, state.canals
    reached, fresh = 0, 1 << origin
    while fresh:
        reached |= flood(fresh & ground, ground) | _sailed(fresh & bridges, canals) & bridges
        fresh = footsteps(state, reached) & ~reached if bridges else 0
    return reached
