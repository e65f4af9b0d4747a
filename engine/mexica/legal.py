"""The list of legal actions, picked from tables of ready-made ones."""

from collections.abc import Callable
from functools import cache, lru_cache
from typing import TypeAlias

from engine.bits import members
from engine.common import END
from engine.mexica.actions import SAVE, Action, Boat, Bridge, Canal, Found, Start, Teleport, Temple, Walk
from engine.mexica.board import GRID, STARTS, STRIDE, Square
from engine.mexica.building import bridge_sites, building_sites, can_found, canal_sites
from engine.mexica.movement import fares, footsteps, standing_room
from engine.mexica.pieces import BRIDGES, HEIGHTS, SAVES_A_TURN, TELEPORT_AP
from engine.mexica.state import Phase, State
from engine.mexica.trapping import TrapWatch

#: For each byte of a bitboard and each value of that byte, the actions on its squares.
Table: TypeAlias = list[list[tuple[Action, ...]]]
_BYTES = (GRID.bit_length() + 7) // 8


def _picker(make: Callable[[Square], Action]) -> Callable[[int, list[Action]], None]:
    """A function that appends `make(square)` for every square of a bitboard, eight squares at a time."""

    @cache
    def table() -> Table:
        rows: Table = []
        for byte in range(_BYTES):
            row: list[tuple[Action, ...]] = [()]
            for bit in range(8):
                action = make(byte * 8 + bit)
                row += [(*earlier, action) for earlier in row]
            rows.append(row)
        return rows

    def pick(mask: int, into: list[Action]) -> None:
        for row, byte in zip(table(), mask.to_bytes(_BYTES, "little"), strict=True):
            if byte:
                into += row[byte]

    return pick


def _temples_of(height: int) -> Callable[[int, list[Action]], None]:
    return _picker(lambda square: Temple(square, height))


_singles = _picker(lambda square: Canal(1 << square))
_doubles_across = _picker(lambda square: Canal(3 << square))
_doubles_down = _picker(lambda square: Canal((1 | 1 << STRIDE) << square))
_teleports = _picker(Teleport)
_temples = [_temples_of(height) for height in HEIGHTS]


@lru_cache(maxsize=4096)
def _bridge(square: Square, north_south: bool, source: Square | None) -> Bridge:
    return Bridge(square, north_south, source)


def can_save(state: State) -> bool:
    return state.ap > 0 and state.saved < SAVES_A_TURN and state.tokens_in_supply > 0


def legal(state: State) -> list[Action]:
    if state.phase is not Phase.ACT:
        free = STARTS & ~state.occupied if state.phase is Phase.START else 0
        return [Start(square) for square in members(free)]
    actions: list[Action] = [END]
    budget, sites = state.budget, building_sites(state)
    if can_found(state):
        actions += map(Found, members(sites))
    if budget:
        _add_canals(state, actions)
        _add_bridges(state, actions)
        _add_moves(state, actions)
        for pick, left in zip(_temples[:budget], state.stock[state.seat], strict=False):
            if left and sites:
                pick(sites, actions)
        if can_save(state):
            actions.append(SAVE)
    if state.round == 1:
        victim = TrapWatch(state).victim
        return [action for action in actions if victim(action) is None]
    return actions


def _add_canals(state: State, actions: list[Action]) -> None:
    sites = canal_sites(state)
    if state.singles:
        _singles(sites, actions)
    if state.doubles:
        _doubles_across(sites & sites >> 1, actions)
        _doubles_down(sites & sites >> STRIDE, actions)


def _add_bridges(state: State, actions: list[Action]) -> None:
    sources: list[Square | None] = [None]
    if state.bridges.bit_count() == BRIDGES:
        sources = [*members(state.bridges & ~state.occupied)]
    for north_south in (True, False):
        squares = members(bridge_sites(state, north_south))
        actions += [_bridge(square, north_south, source) for square in squares for source in sources]


def _add_moves(state: State, actions: list[Action]) -> None:
    room, budget = standing_room(state), state.budget
    actions += map(Walk, members(footsteps(state, 1 << state.noble) & room))
    actions += [
        Boat(to) for to, fare in fares(state, state.noble).items() if fare <= budget and room >> to & 1
    ]
    if budget >= TELEPORT_AP:
        _teleports(room, actions)
