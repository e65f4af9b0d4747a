"""The list of legal actions, picked from tables of ready-made ones."""

from collections.abc import Callable
from functools import cache
from operator import itemgetter
from typing import TypeAlias

from engine.bits import members
from engine.common import END
from engine.mexica.rules.actions import (
    SAVE,
    Action,
    Boat,
    Bridge,
    Canal,
    Found,
    Start,
    Teleport,
    Temple,
    Walk,
)
from engine.mexica.rules.board import ACROSS, DOWN, GRID, SINGLE, STARTS, STRIDE, Square
from engine.mexica.rules.building import bridge_sites, building_sites, can_found, canal_sites
from engine.mexica.rules.movement import fares, footsteps, free_for_noble
from engine.mexica.rules.pieces import BRIDGES, HEIGHTS, SAVES_A_TURN, TELEPORT_AP
from engine.mexica.rules.state import Phase, State
from engine.mexica.rules.trapping import TrapWatch

#: For each byte of a bitboard and each value of that byte, the actions on its squares.
Table: TypeAlias = list[list[tuple[Action, ...]]]
_SQUARES = range(GRID.bit_length())
_BYTES = (len(_SQUARES) + 7) // 8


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


_singles = _picker(lambda square: Canal(SINGLE << square))
_doubles_across = _picker(lambda square: Canal(ACROSS << square))
_doubles_down = _picker(lambda square: Canal(DOWN << square))
_teleports = _picker(Teleport)
_temples = [_temples_of(height) for height in HEIGHTS]
_WALKS = [Walk(square) for square in _SQUARES]
_BOATS = [Boat(square) for square in _SQUARES]


class _Bridges(dict[Square | None, Bridge]):
    """By source, the actions that put a bridge on one square in one direction, made as needed."""

    def __init__(self, square: Square, north_south: bool) -> None:
        self._site = square, north_south

    def __missing__(self, source: Square | None) -> Bridge:
        bridge = self[source] = Bridge(*self._site, source)
        return bridge


_BRIDGES = {way: [_Bridges(square, way) for square in _SQUARES] for way in (True, False)}


def can_save(state: State) -> bool:
    return state.ap > 0 and state.saved < SAVES_A_TURN and state.tokens_in_supply > 0


def legal(state: State) -> list[Action]:
    if state.phase is not Phase.ACT:
        free = STARTS & ~state.occupied if state.phase is Phase.START else 0
        return [Start(square) for square in members(free)]
    actions: list[Action] = [END]
    budget, founding = state.budget, can_found(state)
    if not budget and not founding:
        return actions
    sites, watch = building_sites(state), TrapWatch(state) if state.round == 1 else None
    if watch:
        sites = watch.safe_buildings(sites)
    if founding:
        actions += map(Found, members(sites))
    if budget:
        _add_canals(state, watch, actions)
        _add_bridges(state, watch, actions)
        _add_moves(state, actions)
        for pick, left in zip(_temples[:budget], state.stock[state.seat], strict=False):
            if left and sites:
                pick(sites, actions)
        if can_save(state):
            actions.append(SAVE)
    return actions


def _add_canals(state: State, watch: TrapWatch | None, actions: list[Action]) -> None:
    if not state.singles and not state.doubles:
        return
    free = canal_sites(state)
    for left, shape, sites, pick in (
        (state.singles, SINGLE, free, _singles),
        (state.doubles, ACROSS, free & free >> 1, _doubles_across),
        (state.doubles, DOWN, free & free >> STRIDE, _doubles_down),
    ):
        if left:
            pick(watch.safe_canals(sites, shape) if watch else sites, actions)


def _add_bridges(state: State, watch: TrapWatch | None, actions: list[Action]) -> None:
    sites = [row[square] for way, row in _BRIDGES.items() for square in members(bridge_sites(state, way))]
    if state.bridges.bit_count() < BRIDGES:
        actions += [site[None] for site in sites]
        return
    # Four nobles leave at least seven bridges free, so the getter always gives a tuple.
    from_each = itemgetter(*members(state.bridges & ~state.occupied))
    for moves in map(from_each, sites):
        actions += [move for move in moves if watch.victim(move) is None] if watch else moves


def _add_moves(state: State, actions: list[Action]) -> None:
    room, budget, noble = free_for_noble(state), state.budget, state.noble
    actions += [_WALKS[to] for to in members(footsteps(state, 1 << noble) & room)]
    for to, fare in fares(state, noble).items():
        if fare <= budget and room >> to & 1:
            actions.append(_BOATS[to])
    if budget >= TELEPORT_AP:
        _teleports(room, actions)
