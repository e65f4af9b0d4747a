"""What a legal action costs and does."""

from random import Random

from engine.bits import put
from engine.common import End, Resign
from engine.tikal.rules import pieces, turn_order
from engine.tikal.rules.actions import (
    Action,
    Bid,
    Camp,
    Deploy,
    Dig,
    Draw,
    Find,
    Guard,
    Move,
    Pass,
    Place,
    Recover,
    Swap,
    Take,
    Travel,
)
from engine.tikal.rules.board import Hex
from engine.tikal.rules.jungle import TURNINGS
from engine.tikal.rules.state import GONE, RESERVE, Party, Phase, State

_COSTS: dict[type, int] = {
    Deploy: pieces.DEPLOY_AP,
    Travel: pieces.TRAVEL_AP,
    Dig: pieces.DIG_AP,
    Recover: pieces.RECOVER_AP,
    Swap: pieces.SWAP_AP,
    Camp: pieces.CAMP_AP,
    Guard: pieces.GUARD_AP,
}


def cost(state: State, action: Action) -> int:
    if isinstance(action, Move):
        return state.jungle.stones_between(action.source, action.target)
    return _COSTS.get(type(action), 0)


def chance(state: State, rng: Random) -> Action:
    if state.phase is Phase.DRAW:
        return Draw(rng.choice(state.drawable))
    return Find(rng.choice([kind for kind, count in enumerate(state.buried) for _ in range(count)]))


def advance(state: State, action: Action) -> State:
    seat, parties = state.seat, state.parties
    party, left = parties[seat], state.left - cost(state, action)
    match action:
        case Move() | Travel():
            party = moved(party, action.source, action.target, action.leader)
            return state._replace(left=left, parties=put(parties, seat, party))
        case Deploy():
            party = moved(party, RESERVE, action.hex, action.leader)
            return state._replace(left=left, parties=put(parties, seat, party))
        case End():
            return turn_order.end_turn(state)
        case Dig(place):
            value = state.values[place] + 1
            return state._replace(
                left=left,
                values=put(state.values, place, value),
                levels=put(state.levels, value, state.levels[value] - 1),
                worked=tuple(sorted((*state.worked, place))),
            )
        case Draw(tile):
            return turn_order.draw(state, tile)
        case Place(place, turning):
            assert state.tile is not None
            laid = TURNINGS[state.tile][turning]
            return state._replace(
                phase=Phase.ACT,
                left=pieces.TURN_AP,
                tile=None,
                jungle=state.jungle.with_tile(place, laid),
                values=put(state.values, place, laid.value),
            )
        case Recover(place):
            return state._replace(
                phase=Phase.FIND,
                left=left,
                values=put(state.values, place, state.values[place] - 1),
                worked=tuple(sorted((*state.worked, place))),
            )
        case Find(kind):
            return state._replace(phase=Phase.ACT, parties=put(parties, seat, given(party, kind, 1)))
        case Swap(other, give, take):
            parties = put(parties, seat, given(given(party, give, -1), take, 1))
            parties = put(parties, other, given(given(parties[other], take, -1), give, 1))
            return state._replace(left=left, parties=parties)
        case Camp(place):
            parties = put(parties, seat, party._replace(camps=party.camps | 1 << place))
            return state._replace(left=left, parties=parties, camped=state.camped | 1 << place)
        case Guard(place):
            parties = put(parties, seat, _guarding(party, place))
            return state._replace(left=left, parties=parties, guarded=state.guarded | 1 << place)
        case Bid(points):
            return turn_order.bid(state, points)
        case Pass():
            return turn_order.pass_auction(state)
        case Take(tile):
            return turn_order.take(state, tile)
        case Resign(leaver):
            state = state._replace(resigned=state.resigned | {leaver})
            return state._replace(phase=Phase.OVER) if len(state.resigned) == state.players - 1 else state


def moved(party: Party, source: int, target: Hex, is_leader: bool) -> Party:
    workers, leader, present, reserve, camps, guards, treasures = party
    if is_leader:
        leader = target
    else:
        counts = bytearray(workers)
        counts[target] += 1
        if source == RESERVE:
            reserve -= 1
        else:
            counts[source] -= 1
        workers = bytes(counts)
    if source != RESERVE and not workers[source] and leader != source:
        present ^= 1 << source
    return Party(workers, leader, present | 1 << target, reserve, camps, guards, treasures)


def given(party: Party, kind: int, change: int) -> Party:
    return party._replace(treasures=put(party.treasures, kind, party.treasures[kind] + change))


def _guarding(party: Party, place: Hex) -> Party:
    return party._replace(
        workers=party.workers[:place] + b"\0" + party.workers[place + 1 :],
        leader=GONE if party.leader == place else party.leader,
        present=party.present & ~(1 << place),
        guards=party.guards | 1 << place,
    )
