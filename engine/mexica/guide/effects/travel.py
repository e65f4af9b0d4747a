"""A few words on what an action costs and does."""

from engine.guide.descriptions import counted
from engine.mexica.rules.actions import Action, Boat, Teleport, Walk
from engine.mexica.rules.board import PALACE, Square
from engine.mexica.rules.building import can_be_founded
from engine.mexica.rules.pieces import DISTRICT_TOKENS
from engine.mexica.rules.state import State

#: By `Bridge.north_south`.
WAYS = {True: "north–south", False: "east–west"}


def price(state: State, cost: int) -> str:
    tokens = cost - state.ap
    return f"{cost} AP, spends {counted(tokens, 'action token')}" if tokens > 0 else f"{cost} AP"


def means(way: list[Action]) -> str:
    kinds = set(map(type, way))
    if Teleport in kinds:
        return "by teleport"
    if Boat in kinds:
        return "by foot and boat" if Walk in kinds else "by boat"
    return "on foot"


def is_scrap(district: int) -> bool:
    """Too small for any district token."""
    return district.bit_count() < min(DISTRICT_TOKENS)


def arrival(state: State, square: Square) -> str:
    """What is worth knowing about the square where a move ends."""
    district = state.district_at(square)
    if not district:
        return "onto a bridge"
    if PALACE >> square & 1:
        return "onto the palace"
    if district >> state.noble & 1:
        return ""
    if can_be_founded(state, district):
        return f"can found {district.bit_count()}"
    return f"{'founded ' if district & state.founded else ''}district of {district.bit_count()}"
