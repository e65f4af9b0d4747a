"""What a bridge joins, and what is cut off when one is moved away."""

from engine.bits import mask_of
from engine.mexica.rules.board import Square, ends_of, names_of
from engine.mexica.rules.landmarks import landmark
from engine.mexica.rules.state import State
from engine.words import Text, listed, say

#: By `Bridge.north_south`.
DIRECTIONS = {
    True: say("north–south", context="how a bridge runs"),
    False: say("east–west", context="how a bridge runs"),
}


def banks_of(state: State, square: Square, north_south: bool) -> tuple[int, int]:
    """The districts at a bridge's two ends, which may be the same."""
    first, second = ends_of(square, north_south)
    return state.district_at(first), state.district_at(second)


def blocked_ends(state: State, square: Square, north_south: bool) -> int:
    return mask_of(ends_of(square, north_south)) & state.built


def districts_linked(state: State, square: Square, north_south: bool) -> Text:
    first, second = banks_of(state, square, north_south)
    if first == second:
        return say("both ends in one district", context="a bridge")
    return say("links districts of {first} and {second}", first=first.bit_count(), second=second.bit_count())


def squares_joined(state: State, square: Square, north_south: bool) -> Text:
    ends = listed(names_of(mask_of(ends_of(square, north_south))))
    if blocked := names_of(blocked_ends(state, square, north_south)):
        return say(
            "joins {ends}, but {blocked} is built on",
            "joins {ends}, but {blocked} are built on",
            ends=ends,
            blocked=listed(blocked),
            n=len(blocked),
        )
    return say("joins {ends}", context="a bridge, and two squares", ends=ends)


def districts_cut_off(state: State, source: Square) -> Text:
    """The districts that have no other bridge than the one on `source`."""
    rest = state._replace(
        bridges_ns=state.bridges_ns & ~(1 << source), bridges_ew=state.bridges_ew & ~(1 << source)
    )
    banks = dict.fromkeys(banks_of(state, source, bool(state.bridges_ns >> source & 1)))
    names = [landmark(state, district) for district in banks if not district & rest.bridge_ends]
    if not names:
        return ""
    return say(
        "the only bridge of district {squares}",
        "the only bridge of districts {squares}",
        squares=listed(names),
        n=len(names),
    )
