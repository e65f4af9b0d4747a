"""Whether an action is legal and, if not, which rule it breaks."""

from engine.bits import members
from engine.common import End, Resign, check_resign, check_seat
from engine.errors import CommonRule, Illegal
from engine.tikal.rules import pieces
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
from engine.tikal.rules.board import NAMES, TOUCHING, Hex
from engine.tikal.rules.jungle import TURNINGS
from engine.tikal.rules.legal_actions import can_work
from engine.tikal.rules.pieces import TILES, TREASURE_NAMES, Terrain
from engine.tikal.rules.refusals import Rule
from engine.tikal.rules.scoring import holder, strengths
from engine.tikal.rules.state import RESERVE, Party, Phase, State
from engine.tikal.rules.transitions import cost
from engine.words import Player


def check(state: State, action: Action) -> None:
    phase = state.phase
    if phase is Phase.OVER:
        raise Illegal(CommonRule.OVER)
    if isinstance(action, Resign):
        check_resign(action.seat, state.players, state.resigned)
    elif phase is Phase.ACT:
        _check_spending(state, state.parties[state.seat], action)
        check_affordable(state, cost(state, action))
    elif phase is Phase.PLACE:
        _check_place(state, action)
    elif phase is Phase.DRAW:
        if not isinstance(action, Draw):
            raise Illegal(Rule.DRAW_DUE)
        if action.tile not in state.drawable:
            raise Illegal(Rule.NOT_IN_STACK, tile=action.tile, tiles=state.drawable)
    elif phase is Phase.FIND:
        if not isinstance(action, Find):
            raise Illegal(Rule.FIND_DUE)
        if not state.buried[action.kind]:
            raise Illegal(Rule.ALL_FOUND, each=pieces.EACH_TREASURE, kind=TREASURE_NAMES[action.kind])
    elif phase is Phase.BID:
        _check_bid(state, action)
    elif not isinstance(action, Take):
        raise Illegal(Rule.TAKE_DUE, tiles=state.on_show)
    elif action.tile not in state.on_show:
        raise Illegal(Rule.NOT_ON_SHOW, tile=action.tile, tiles=state.on_show)


def check_affordable(state: State, price: int) -> None:
    if price > state.left:
        raise Illegal(Rule.TOO_DEAR, cost=price, ap=state.left)


def check_enterable(state: State, place: Hex) -> None:
    tile = state.jungle.tiles[place]
    if tile is None or tile.terrain is Terrain.VOLCANO:
        raise Illegal(Rule.UNEXPLORED if tile is None else Rule.VOLCANO, hex=NAMES[place])


def _check_bid(state: State, action: Action) -> None:
    if isinstance(action, Bid):
        if action.points <= state.auction.bid:
            raise Illegal(Rule.BID_TOO_LOW, least=state.auction.bid + 1)
        if action.points > state.scores[state.seat]:
            raise Illegal(Rule.BID_TOO_HIGH, bid=action.points, points=state.scores[state.seat])
    elif not isinstance(action, Pass):
        raise Illegal(Rule.BID_DUE)


def _check_place(state: State, action: Action) -> None:
    assert state.tile is not None
    jungle = state.jungle
    if (
        isinstance(action, Place)
        and jungle.frontier >> action.hex & 1
        and 0 <= action.turning < 6
        and jungle.paths_opened(action.hex, TURNINGS[state.tile][action.turning])
    ):
        return
    placements = jungle.placements(state.tile)
    hexes = [NAMES[place] for place in sorted({place for place, _ in placements})]
    if not isinstance(action, Place):
        raise Illegal(Rule.PLACE_DUE, tile=state.tile, hexes=hexes)
    if (action.hex, action.turning) in placements:
        return
    name = NAMES[action.hex]
    if not jungle.frontier >> action.hex & 1:
        rule = Rule.EXPLORED if jungle.explored >> action.hex & 1 else Rule.NOT_TOUCHING
        raise Illegal(rule, hex=name, hexes=hexes)
    if name not in hexes:
        raise Illegal(Rule.WALLED_OFF, hex=name, hexes=hexes)
    if TILES[state.tile].terrain is Terrain.VOLCANO:
        raise Illegal(Rule.VOLCANO_TURNING)
    if not 0 <= action.turning < 6:
        raise Illegal(Rule.TURNING, turning=action.turning)
    turnings = [turning for place, turning in placements if place == action.hex]
    raise Illegal(Rule.NO_PATH_IN, hex=name, turning=action.turning, turnings=turnings)


def _check_spending(state: State, party: Party, action: Action) -> None:
    match action:
        case Move(source, target, leader):
            _check_mover(party, source, target, leader)
            if not state.jungle.stones_between(source, target):
                check_enterable(state, target)
                rule = Rule.NO_STONES if TOUCHING[source] >> target & 1 else Rule.NOT_ADJACENT
                raise Illegal(rule, source=NAMES[source], target=NAMES[target])
        case Deploy(place, leader):
            _check_gate(party, place)
            if party.leader != RESERVE if leader else not party.reserve:
                raise Illegal(Rule.LEADER_OUT if leader else Rule.NO_WORKERS)
        case End():
            pass
        case Dig(place):
            _check_open_temple(state, party, place)
            value = state.values[place]
            if not state.levels[value + 1]:
                rule = Rule.NO_LEVEL if pieces.LEVELS[value + 1] else Rule.HIGHEST
                raise Illegal(rule, hex=NAMES[place], value=value, level=value + 1)
            _check_work(state, party, place)
        case Travel(source, target, leader):
            _check_gate(party, source)
            _check_gate(party, target)
            _check_mover(party, source, target, leader)
        case Recover(place):
            if not state.jungle.sites >> place & 1:
                raise Illegal(Rule.NOT_A_SITE, hex=NAMES[place])
            if not state.values[place]:
                raise Illegal(Rule.EMPTIED, hex=NAMES[place])
            _check_work(state, party, place)
        case Swap():
            _check_swap(state, action)
        case Camp(place):
            _check_camp(state, party, place)
        case Guard(place):
            _check_guard(state, party, place)
        case Place():
            raise Illegal(Rule.NO_TILE)
        case Bid() | Pass():
            raise Illegal(Rule.NO_AUCTION)
        case Take():
            raise Illegal(Rule.NO_TAKING)
        case _:
            raise Illegal(Rule.NO_CHANCE)


def _check_gate(party: Party, place: Hex) -> None:
    if not party.gates >> place & 1:
        raise Illegal(Rule.NOT_A_GATE, hex=NAMES[place], gates=[NAMES[at] for at in members(party.gates)])


def _check_mover(party: Party, source: Hex, target: Hex, leader: bool) -> None:
    if party.leader != source if leader else not party.workers[source]:
        raise Illegal(Rule.NO_LEADER_THERE if leader else Rule.NO_WORKER_THERE, hex=NAMES[source])
    if source == target:
        raise Illegal(Rule.SAME_HEX, hex=NAMES[source])


def _check_present(party: Party, place: Hex) -> None:
    if not party.present >> place & 1:
        raise Illegal(Rule.NO_FIGURE, hex=NAMES[place])


def _check_open_temple(state: State, party: Party, place: Hex) -> None:
    if not state.jungle.temples >> place & 1:
        raise Illegal(Rule.NOT_A_TEMPLE, hex=NAMES[place])
    if state.guarded >> place & 1:
        raise Illegal(Rule.GUARDED, hex=NAMES[place])
    _check_present(party, place)


def _check_work(state: State, party: Party, place: Hex) -> None:
    if not can_work(state, place):
        _check_present(party, place)
        spent = state.worked.count(place) >= pieces.WORKS_A_TURN
        raise Illegal(Rule.WORK_LIMIT if spent else Rule.SECOND_FIGURE, hex=NAMES[place])


def _check_swap(state: State, swap: Swap) -> None:
    check_seat(swap.seat, state.players)
    if swap.seat == state.seat:
        raise Illegal(Rule.SWAP_SELF)
    if swap.give == swap.take:
        raise Illegal(Rule.SWAP_SAME)
    for rule, seat, kind in ((Rule.SWAP_GIVE, state.seat, swap.give), (Rule.SWAP_TAKE, swap.seat, swap.take)):
        if (count := state.parties[seat].treasures[kind]) != 1:
            raise Illegal(rule, player=Player(seat), count=count, kind=TREASURE_NAMES[kind])


def _check_camp(state: State, party: Party, place: Hex) -> None:
    if party.camps.bit_count() >= pieces.CAMPS:
        raise Illegal(Rule.NO_CAMPS)
    if not (state.jungle.clearings | state.jungle.sites) >> place & 1 or state.values[place]:
        raise Illegal(Rule.CAMP_GROUND, hex=NAMES[place])
    if state.camped >> place & 1:
        raise Illegal(Rule.CAMPED, hex=NAMES[place])
    _check_present(party, place)


def _check_guard(state: State, party: Party, place: Hex) -> None:
    if party.guards.bit_count() >= pieces.GUARDS:
        raise Illegal(Rule.NO_GUARDS)
    _check_open_temple(state, party, place)
    if holder(state, place) != state.seat:
        theirs = max(strengths(state, place))
        raise Illegal(Rule.NOT_STRONGEST, hex=NAMES[place], mine=party.strength(place), theirs=theirs)
