"""Where a noble starts, how it travels, what it finds on arrival and what it leaves behind."""

from collections.abc import Sequence
from enum import Enum
from functools import lru_cache

from engine.bits import lowest, members
from engine.mexica.rules.actions import Action, Boat, Bridge, Teleport, Walk
from engine.mexica.rules.board import EMBLEM, NAMES, PALACE, STRIDE, Square
from engine.mexica.rules.building import can_be_founded, can_found
from engine.mexica.rules.cheapest_routes import Routes
from engine.mexica.rules.journeys import Compound, Journeys
from engine.mexica.rules.pieces import BRIDGES, PALACE_POINTS
from engine.mexica.rules.scoring import paying_palace
from engine.mexica.rules.state import State
from engine.words import Text, lines, listed, say


class Side(Enum):
    """A start square, as the step to it from the palace's emblem."""

    NORTH = -STRIDE
    SOUTH = STRIDE
    WEST = -1
    EAST = 1


class Means(Enum):
    FOOT = say("on foot", context="how a noble travels")
    BOAT = say("by boat", context="how a noble travels")
    FOOT_AND_BOAT = say("by foot and boat", context="how a noble travels")
    TELEPORT = say("by teleport", context="how a noble travels")


_WAY_TO = {
    Means.FOOT: say("on foot to {square}"),
    Means.BOAT: say("by boat to {square}"),
    Means.FOOT_AND_BOAT: say("by foot and boat to {square}"),
    Means.TELEPORT: say("by teleport to {square}"),
}
NEW_BRIDGE = say("a new bridge on {square}", context="on foot to C4, with …")
MOVED_BRIDGE = say("the bridge from {source}, moved to {square}", context="on foot to C4, with …")
CAN_FOUND = say("can found {size}", context="a move ends in a district of this size")
LEAVES_PALACE = say("Going away gives up the palace's {points} points.")
LEAVES_FOUNDING = say("Going away leaves this district unfounded.")
BRIDGE_GOES_ON = say("A new bridge goes on {squares}.", "New bridges go on {squares}.")
BRIDGE_MOVES_TO = say(
    "A bridge goes on {squares}, taken from {sources}.", "Bridges go on {squares}, taken from {sources}."
)


@lru_cache(maxsize=64)
def routes_of(state: State) -> Routes:
    return Routes(state)


@lru_cache(maxsize=64)
def journeys_of(state: State) -> Journeys:
    return Journeys(state)


@lru_cache(maxsize=16)
def _journeys_by_source(state: State) -> list[Journeys]:
    """Where a boat pays for each bridge and a new bridge is a moved one, it matters which is moved."""
    if not state.fare_per_bridge or state.bridges.bit_count() < BRIDGES:
        return []
    return [Journeys(state, source) for source in members(state.bridges & ~state.occupied)]


def cheapest_journey(state: State, area: int) -> Compound | None:
    """The way into `area` that leaves most AP; None if the seat to move can pay for none."""
    ways = (journeys.into(area) for journeys in (journeys_of(state), *_journeys_by_source(state)))
    return max(filter(None, ways), key=lambda way: way[1].budget, default=None)


def side_of(start: Square) -> Side:
    return Side(start - lowest(EMBLEM))


def means_of(actions: Sequence[Action]) -> Means:
    kinds = set(map(type, actions))
    if Teleport in kinds:
        return Means.TELEPORT
    if Boat in kinds:
        return Means.FOOT_AND_BOAT if Walk in kinds else Means.BOAT
    return Means.FOOT


def way_to(goal: Square, actions: Sequence[Action]) -> Text:
    """How these actions bring the noble to `goal`, and the bridges that they build or move."""
    bridges = [
        NEW_BRIDGE(square=NAMES[action.square])
        if action.source is None
        else MOVED_BRIDGE(source=NAMES[action.source], square=NAMES[action.square])
        for action in actions
        if isinstance(action, Bridge)
    ]
    way = _WAY_TO[means_of(actions)](square=NAMES[goal])
    return say("{way}, with {bridges}", way=way, bridges=listed(bridges)) if bridges else way


def bridges_laid(actions: Sequence[Action]) -> Text:
    """A sentence on the bridges that these actions build or move; nothing if there are none."""
    bridges = [action for action in actions if isinstance(action, Bridge)]
    squares = listed(NAMES[bridge.square] for bridge in bridges)
    if sources := [NAMES[bridge.source] for bridge in bridges if bridge.source is not None]:
        return BRIDGE_MOVES_TO(n=len(bridges), squares=squares, sources=listed(sources))
    return BRIDGE_GOES_ON(n=len(bridges), squares=squares) if bridges else ""


def arrival(state: State, square: Square) -> Text:
    """What is worth knowing about the square where a move ends."""
    district = state.district_at(square)
    size = district.bit_count()
    if not district:
        return say("onto a bridge", context="where a move ends")
    if PALACE >> square & 1:
        return say("onto the palace", context="where a move ends")
    if district >> state.noble & 1:
        return ""
    if can_be_founded(state, district):
        return CAN_FOUND(size=size)
    if district & state.founded:
        return say("founded district of {size}", context="where a move ends", size=size)
    return say("district of {size}", context="where a move ends", size=size)


def left_behind(state: State, goal: Square | None = None) -> Text:
    """A line for each thing that the noble gives up by leaving, for `goal` or for anywhere."""
    stays, palace = 0 if goal is None else 1 << goal, paying_palace(state)
    loses_palace = bool(palace >> state.noble & 1) and not palace & stays
    loses_founding = can_found(state) and not state.district_at(state.noble) & stays
    return lines(loses_palace and LEAVES_PALACE(points=PALACE_POINTS), loses_founding and LEAVES_FOUNDING)
