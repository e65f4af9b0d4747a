"""The square for a temple or a district token whose builder has none in mind."""

from engine.bits import members
from engine.mexica.rules.board import PALACE, STRIDE, Square, beside
from engine.mexica.rules.building import building_sites
from engine.mexica.rules.state import State


def out_of_the_way(state: State, wanted: int = 0) -> Square | None:
    """A square that keeps the noble's way out open. Around the palace it is as near to that as can be, which
    leaves the outskirts free for new districts; elsewhere it is a corner. It keeps off `wanted` if it can."""
    sites = building_sites(state)
    if not sites:
        return None
    dry, water = state.dry, state.canals
    sites = sites & ~wanted or sites
    sites = sites & ~state.bridge_ends or sites
    if state.district_at(state.noble) & PALACE:
        near = beside(PALACE)
        while not near & sites:
            near |= beside(near) & dry
        sites &= near
    banks = water << 1 & dry << 2 | water >> 1 & dry >> 2
    banks |= water << STRIDE & dry << 2 * STRIDE | water >> STRIDE & dry >> 2 * STRIDE
    for avoided in (beside(1 << state.noble), banks):
        sites = sites & ~avoided or sites
    ground = dry & ~state.built
    return min(members(sites), key=lambda square: (beside(1 << square) & ground).bit_count())
