"""The list of legal actions, picked from tables of ready-made ones."""

from engine.bits import members
from engine.common import END
from engine.tikal.rules import pieces
from engine.tikal.rules.actions import (
    PASS,
    Action,
    Bid,
    Camp,
    Deploy,
    Dig,
    Guard,
    Move,
    Place,
    Recover,
    Swap,
    Take,
    Travel,
)
from engine.tikal.rules.board import NAMES, NEIGHBOURS, Hex
from engine.tikal.rules.scoring import holder
from engine.tikal.rules.state import RESERVE, Party, Phase, State

_HEXES = range(len(NAMES))
# The first index of these is whether the figure is the leader.
_DEPLOYS = [[Deploy(place, leader) for place in _HEXES] for leader in (False, True)]
_MOVES = [
    [{to: Move(at, to, leader) for _, to in NEIGHBOURS[at]} for at in _HEXES] for leader in (False, True)
]
_TRAVELS = [[[Travel(at, to, leader) for to in _HEXES] for at in _HEXES] for leader in (False, True)]
_PLACES = [[Place(place, turning) for turning in range(6)] for place in _HEXES]
_DIGS = [Dig(place) for place in _HEXES]


def can_work(state: State, place: Hex) -> bool:
    """The limit on digging and recovering: twice a hex and turn, the second time with two figures."""
    done = state.worked.count(place)
    return done < pieces.WORKS_A_TURN and done < state.parties[state.seat].figures(place)


def legal(state: State) -> list[Action]:
    if state.phase is Phase.ACT:
        return _spending(state) if state.left else [END]
    if state.phase is Phase.PLACE:
        assert state.tile is not None
        return [_PLACES[place][turning] for place, turning in state.jungle.placements(state.tile)]
    if state.phase is Phase.BID:
        return [PASS, *map(Bid, range(state.auction.bid + 1, state.scores[state.seat] + 1))]
    if state.phase is Phase.TAKE:
        return [Take(tile) for tile in state.on_show]
    return []


def _spending(state: State) -> list[Action]:
    actions: list[Action] = [END]
    party, jungle, left = state.parties[state.seat], state.jungle, state.left
    _add_movement(state, party, actions)
    if left < pieces.DIG_AP:
        return actions
    may_guard = left >= pieces.GUARD_AP and party.guards.bit_count() < pieces.GUARDS
    for place in members(party.present & jungle.temples & ~state.guarded):
        if state.levels[state.values[place] + 1] and can_work(state, place):
            actions.append(_DIGS[place])
        if may_guard and holder(state, place) == state.seat:
            actions.append(Guard(place))
    if left < pieces.RECOVER_AP:
        return actions
    open_ground = party.present & jungle.clearings
    for place in members(party.present & jungle.sites):
        if not state.values[place]:
            open_ground |= 1 << place
        elif can_work(state, place):
            actions.append(Recover(place))
    if left >= pieces.CAMP_AP and party.camps.bit_count() < pieces.CAMPS:
        actions += map(Camp, members(open_ground & ~state.camped))
    if 1 in party.treasures:
        actions += swaps(state)
    return actions


def _add_movement(state: State, party: Party, actions: list[Action]) -> None:
    workers, leader, present, reserve = party[:4]
    paths, left, gates = state.jungle.paths, state.left, members(party.gates)
    for gate in gates:
        if reserve:
            actions.append(_DEPLOYS[False][gate])
        if leader == RESERVE:
            actions.append(_DEPLOYS[True][gate])
    figures = [(False, place) for place in members(present) if workers[place]]
    if leader >= 0:
        figures.append((True, leader))
    for is_leader, place in figures:
        moves = _MOVES[is_leader][place]
        for target, stones in paths[place]:
            if stones <= left:
                actions.append(moves[target])
        if place in gates:
            for gate in gates:
                if gate != place:
                    actions.append(_TRAVELS[is_leader][place][gate])


def swaps(state: State) -> list[Swap]:
    """Every exchange of single treasures open to the seat to move, AP aside."""
    mine = [kind for kind, count in enumerate(state.parties[state.seat].treasures) if count == 1]
    return [
        Swap(seat, give, take)
        for seat, other in enumerate(state.parties)
        if seat != state.seat
        for take, count in enumerate(other.treasures)
        if count == 1
        for give in mine
        if give != take
    ]
