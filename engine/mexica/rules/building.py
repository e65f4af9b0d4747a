"""Where canals, bridges, temples and district tokens may go, and what they do to the island."""

from engine.mexica.rules.actions import Bridge
from engine.mexica.rules.board import PALACE, STRIDE, may_split, regions
from engine.mexica.rules.state import State


def canal_sites(state: State) -> int:
    return state.empty & ~(PALACE | state.founded | state.bridge_ends)


def bridge_sites(state: State, north_south: bool) -> int:
    step = STRIDE if north_south else 1
    return state.canals & ~state.bridges & state.dry << step & state.dry >> step


def building_sites(state: State) -> int:
    """Where the seat to move may put a temple or a district token."""
    return state.district_at(state.noble) & state.empty & ~PALACE


def can_be_founded(state: State, district: int) -> bool:
    return not district & state.founded and district.bit_count() in state.shown


def can_found(state: State) -> bool:
    return can_be_founded(state, state.district_at(state.noble))


def split(district: int, squares: int) -> list[int]:
    """The districts that are left of `district` when `squares` become canal."""
    rest = district & ~squares
    if may_split(district, squares):
        return regions(rest)
    return [rest] if rest else []


def districts_after(state: State, squares: int) -> tuple[int, ...]:
    found = []
    for district in state.districts:
        if district & squares:
            found += split(district, squares)
        else:
            found.append(district)
    return tuple(sorted(found))


def bridges_after(state: State, bridge: Bridge) -> tuple[int, int]:
    """The north-south and the east-west bridges."""
    gone = 0 if bridge.source is None else 1 << bridge.source
    ns, ew, new = state.bridges_ns & ~gone, state.bridges_ew & ~gone, 1 << bridge.square
    return (ns | new, ew) if bridge.north_south else (ns, ew | new)
