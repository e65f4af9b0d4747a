"""Where a noble can go, and at what cost."""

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


def fares(state: State, origin: Square) -> dict[Square, int]:
    """The AP for a boat from the bridge at `origin` to each bridge it can reach, occupied ones included."""
    bridges, reached = state.bridges, 1 << origin
    if not bridges & reached:
        return {}
    if not state.fare_per_bridge:
        return dict.fromkeys(members(_sailed(reached, state.canals) & bridges & ~reached), 1)
    open_water, fare = state.canals & ~bridges, 1
    found: dict[Square, int] = {}
    while True:
        reached = _sailed(reached, open_water)
        met = (beside(reached) | (COAST if reached & COAST else 0)) & bridges & ~reached
        if not met:
            return found
        found.update(dict.fromkeys(members(met), fare))
        reached |= met
        fare += 1


def roaming(state: State, origin: Square) -> int:
    """All that any number of walks and boat trips reach from `origin`, other nobles ignored."""
    ground, bridges, canals = state.dry & ~state.built, state.bridges, state.canals
    reached, fresh = 0, 1 << origin
    while fresh:
        reached |= flood(fresh & ground, ground) | _sailed(fresh & bridges, canals) & bridges
        fresh = footsteps(state, reached) & ~reached if bridges else 0
    return reached
