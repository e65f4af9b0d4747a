"""Whether an action is legal and, if not, which rule it breaks."""

from collections import Counter

from engine.bits import lowest
from engine.common import Resign, check_resign
from engine.errors import CommonRule, Illegal
from engine.mexica.rules import pieces
from engine.mexica.rules.actions import (
    Action,
    Boat,
    Bridge,
    Canal,
    Deal,
    Discard,
    Found,
    Neutral,
    Save,
    Start,
    Teleport,
    Temple,
    Walk,
)
from engine.mexica.rules.board import LAKE, NAMES, PALACE, STARTS, Square, beside, names_of
from engine.mexica.rules.building import bridge_sites, building_sites, can_found, canal_sites
from engine.mexica.rules.movement import fares, footsteps, free_for_noble
from engine.mexica.rules.neutral_temples import check_neutral
from engine.mexica.rules.refusals import A_DISTRICT_TOKEN, A_NOBLE, A_TEMPLE, Rule
from engine.mexica.rules.state import Phase, State
from engine.mexica.rules.transitions import cost
from engine.mexica.rules.trapping import TrapWatch


def check(state: State, action: Action) -> None:
    if state.over:
        raise Illegal(CommonRule.OVER)
    if isinstance(action, Resign):
        check_resign(action.seat, state.players, state.resigned)
    elif state.phase is Phase.DEAL:
        _check_deal(action)
    elif state.phase is Phase.NEUTRAL:
        if not isinstance(action, Neutral):
            raise Illegal(Rule.NEUTRAL_DUE)
        check_neutral(action)
    elif isinstance(action, Neutral):
        raise Illegal(Rule.NO_NEUTRAL)
    elif isinstance(action, Discard):
        if action.size not in state.shown:
            raise Illegal(Rule.NOT_ON_SHOW, size=action.size, shown=state.shown)
    elif state.phase is Phase.START:
        _check_start(state, action)
    else:
        _check_action(state, action)
        check_affordable(state, cost(state, action))
        if state.round == 1 and (victim := TrapWatch(state).victim(action)) is not None:
            raise Illegal(Rule.TRAPS, noble=NAMES[state.nobles[victim] or 0])


def check_affordable(state: State, price: int) -> None:
    if price > state.budget:
        raise Illegal(Rule.TOO_DEAR, cost=price, ap=state.ap, tokens=state.action_tokens[state.seat])


def check_destination(state: State, square: Square) -> None:
    """A noble ends every move on an empty dry square or a free bridge."""
    if free_for_noble(state) >> square & 1:
        return
    if square == state.noble:
        raise Illegal(Rule.ALREADY_THERE, square=NAMES[square])
    if state.bridges >> square & 1:
        raise Illegal(Rule.BRIDGE_OCCUPIED, square=NAMES[square])
    _check_empty(state, square)


def _check_deal(action: Action) -> None:
    if not isinstance(action, Deal):
        raise Illegal(Rule.DEAL_DUE)
    if len(action.tokens) != pieces.FIRST_DEAL or Counter(action.tokens) - Counter(pieces.DISTRICT_TOKENS):
        raise Illegal(Rule.BAD_DEAL, count=pieces.FIRST_DEAL, tokens=pieces.DISTRICT_TOKENS)


def _check_start(state: State, action: Action) -> None:
    free = STARTS & ~state.occupied
    if not isinstance(action, Start):
        raise Illegal(Rule.START_DUE, free=names_of(free))
    if not free >> action.square & 1:
        raise Illegal(Rule.NOT_A_START, square=NAMES[action.square], free=names_of(free))


def _check_action(state: State, action: Action) -> None:
    match action:
        case Canal(squares):
            _check_canal(state, squares)
        case Walk(square):
            check_destination(state, square)
            if not footsteps(state, 1 << state.noble) >> square & 1:
                rule = Rule.BRIDGE_SIDE if beside(1 << state.noble) >> square & 1 else Rule.NOT_A_STEP
                raise Illegal(rule, noble=NAMES[state.noble], square=NAMES[square])
        case Temple(square, height):
            _check_stock(state, height)
            _check_site(state, square)
        case Teleport(square):
            check_destination(state, square)
        case Bridge():
            _check_bridge(state, action)
        case Boat(square):
            _check_boat(state, square)
        case Found(square):
            _check_founding(state)
            _check_site(state, square)
        case Save():
            _check_save(state)
        case Start():
            raise Illegal(Rule.STARTED)
        case Deal():
            raise Illegal(Rule.DEALT)


def _check_empty(state: State, square: Square) -> None:
    bit, name = 1 << square, NAMES[square]
    if not state.dry & bit:
        raise Illegal(Rule.LAKE if LAKE & bit else Rule.WATER, square=name)
    if not state.empty & bit:
        piece = A_DISTRICT_TOKEN if state.markers & bit else A_TEMPLE if state.built & bit else A_NOBLE
        raise Illegal(Rule.NOT_EMPTY, square=name, piece=piece)


def _check_buildable(state: State, square: Square) -> None:
    if PALACE >> square & 1:
        raise Illegal(Rule.PALACE, square=NAMES[square])
    _check_empty(state, square)


def _check_canal(state: State, squares: int) -> None:
    count = squares.bit_count()
    if count != 1 and (count != 2 or not beside(squares) & squares):
        raise Illegal(Rule.CANAL_SHAPE, squares=names_of(squares))
    if not state.singles and not state.doubles:
        raise Illegal(Rule.NO_CANALS)
    if count == 1 and not state.singles:
        raise Illegal(Rule.NO_SINGLES, doubles=state.doubles)
    if count == 2 and not state.doubles:
        raise Illegal(Rule.NO_DOUBLES, singles=state.singles)
    if barred := squares & ~canal_sites(state):
        square = lowest(barred)
        _check_buildable(state, square)
        rule = Rule.CANAL_IN_FOUNDED if state.founded >> square & 1 else Rule.CANAL_UNDER_END
        raise Illegal(rule, square=NAMES[square])


def _check_bridge(state: State, bridge: Bridge) -> None:
    bit, name = 1 << bridge.square, NAMES[bridge.square]
    if not bridge_sites(state, bridge.north_south) & bit:
        if not state.canals & bit:
            raise Illegal(Rule.BRIDGE_ON_LAKE if LAKE & bit else Rule.BRIDGE_ON_LAND, square=name)
        if state.bridges & bit:
            raise Illegal(Rule.BRIDGED, square=name)
        raise Illegal(Rule.BRIDGE_ENDS_NS if bridge.north_south else Rule.BRIDGE_ENDS_EW, square=name)
    left = pieces.BRIDGES - state.bridges.bit_count()
    if bridge.source is None:
        if not left:
            free = names_of(state.bridges & ~state.occupied)
            raise Illegal(Rule.NO_BRIDGES, bridges=pieces.BRIDGES, free=free)
    elif left:
        raise Illegal(Rule.BRIDGES_LEFT, bridges=pieces.BRIDGES, left=left)
    else:
        _check_free_bridge(state, bridge.source)


def _check_free_bridge(state: State, square: Square) -> None:
    if not state.bridges >> square & 1:
        raise Illegal(Rule.NO_BRIDGE_THERE, square=NAMES[square])
    if square in state.nobles:
        raise Illegal(Rule.BRIDGE_OCCUPIED, square=NAMES[square])


def _check_boat(state: State, square: Square) -> None:
    if not state.bridges >> state.noble & 1:
        raise Illegal(Rule.BOAT_NEEDS_BRIDGE, noble=NAMES[state.noble])
    if square == state.noble:
        raise Illegal(Rule.ALREADY_THERE, square=NAMES[square])
    _check_free_bridge(state, square)
    if square not in fares(state, state.noble):
        raise Illegal(Rule.NO_WATERWAY, noble=NAMES[state.noble], square=NAMES[square])


def _check_stock(state: State, height: int) -> None:
    stock = state.stock[state.seat]
    if height not in pieces.HEIGHTS:
        raise Illegal(Rule.HEIGHT, height=height)
    if not stock[height - 1]:
        raise Illegal(Rule.NO_TEMPLE, height=height, heights=[h for h in pieces.HEIGHTS if stock[h - 1]])


def _own_district(state: State) -> int:
    district = state.district_at(state.noble)
    if not district:
        raise Illegal(Rule.NO_DISTRICT)
    return district


def _check_site(state: State, square: Square) -> None:
    if not building_sites(state) >> square & 1:
        _own_district(state)
        _check_buildable(state, square)
        raise Illegal(Rule.OTHER_DISTRICT, square=NAMES[square], noble=NAMES[state.noble])


def _check_founding(state: State) -> None:
    if not can_found(state):
        district = _own_district(state)
        if district & state.founded:
            raise Illegal(Rule.FOUNDED, square=NAMES[lowest(district & state.markers)])
        if not state.shown:
            raise Illegal(Rule.NO_TOKEN_SHOWN)
        raise Illegal(Rule.NO_TOKEN, n=district.bit_count(), shown=state.shown)


def _check_save(state: State) -> None:
    if state.saved >= pieces.SAVES_A_TURN:
        raise Illegal(Rule.SAVE_LIMIT, limit=pieces.SAVES_A_TURN)
    if not state.ap:
        raise Illegal(Rule.SAVE_NEEDS_AP)
    if not state.tokens_in_supply:
        raise Illegal(Rule.NO_ACTION_TOKENS, total=pieces.ACTION_TOKENS)
