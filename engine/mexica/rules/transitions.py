"""What a legal action costs and does."""

from random import Random

from engine.bits import put
from engine.common import End, Resign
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
from engine.mexica.rules.building import bridges_after, districts_after
from engine.mexica.rules.movement import fares
from engine.mexica.rules.neutral_temples import by_height, scatter
from engine.mexica.rules.periods import end_turn
from engine.mexica.rules.pieces import DISTRICT_TOKENS, FIRST_DEAL, TELEPORT_AP, TURN_AP
from engine.mexica.rules.scoring import prizes
from engine.mexica.rules.state import Phase, State

_COSTS: dict[type, int] = {Canal: 1, Walk: 1, Bridge: 1, Save: 1, Teleport: TELEPORT_AP}


def cost(state: State, action: Action) -> int:
    if isinstance(action, Temple):
        return action.height
    if isinstance(action, Boat):
        return fares(state, state.noble)[action.square] if state.fare_per_bridge else 1
    return _COSTS.get(type(action), 0)


def chance(state: State, rng: Random) -> Action:
    if state.phase is Phase.NEUTRAL:
        return scatter(rng)
    return Deal(tuple(sorted(rng.sample(DISTRICT_TOKENS, FIRST_DEAL))))


def advance(state: State, action: Action) -> State:
    seat, tokens = state.seat, state.action_tokens
    ap = state.ap - cost(state, action)
    if ap < 0:
        ap, tokens = 0, put(tokens, seat, tokens[seat] + ap)
    match action:
        case Walk() | Boat() | Teleport():
            return state._replace(ap=ap, action_tokens=tokens, nobles=put(state.nobles, seat, action.square))
        case Canal(squares):
            double = squares.bit_count() - 1
            return state._replace(
                ap=ap,
                action_tokens=tokens,
                dry=state.dry & ~squares,
                districts=districts_after(state, squares),
                doubles=state.doubles - double,
                singles=state.singles - (1 - double),
                round_is_quiet=False,
            )
        case Temple(square, height):
            mine, stock, index = state.temples[seat], state.stock[seat], height - 1
            return state._replace(
                ap=ap,
                action_tokens=tokens,
                temples=put(state.temples, seat, put(mine, index, mine[index] | 1 << square)),
                stock=put(state.stock, seat, put(stock, index, stock[index] - 1)),
                built=state.built | 1 << square,
                round_is_quiet=False,
            )
        case End():
            return end_turn(state)
        case Bridge():
            ns, ew = bridges_after(state, action)
            return state._replace(ap=ap, action_tokens=tokens, bridges_ns=ns, bridges_ew=ew)
        case Save():
            tokens = put(tokens, seat, tokens[seat] + 1)
            return state._replace(ap=ap, action_tokens=tokens, saved=state.saved + 1)
        case Found(square):
            return _found(state, square)
        case Start(square):
            state = state._replace(nobles=put(state.nobles, seat, square))
            if seat + 1 < state.players:
                return state._replace(seat=seat + 1)
            return state._replace(phase=Phase.ACT, seat=0, ap=TURN_AP)
        case Deal(shown):
            phase = Phase.NEUTRAL if state.neutral else Phase.START
            return state._replace(phase=phase, shown=shown, waiting=_without(state.waiting, shown))
        case Neutral():
            neutral = by_height(action)
            return state._replace(phase=Phase.START, neutral=neutral, built=sum(neutral))
        case Discard(size):
            return state._replace(shown=_without(state.shown, (size,)))
        case Resign(leaver):
            state = state._replace(resigned=state.resigned | {leaver})
            return (
                state._replace(phase=Phase.OVER, ap=0) if len(state.resigned) == state.players - 1 else state
            )


def _found(state: State, square: int) -> State:
    district = state.district_at(square)
    size, second, third = prizes(district.bit_count())
    scores = list(state.scores)
    for seat, noble in enumerate(state.nobles):
        if noble is not None and district >> noble & 1:
            scores[seat] += second if seat == state.seat else third
    return state._replace(
        scores=tuple(scores),
        shown=_without(state.shown, (size,)),
        founded=state.founded | district,
        markers=state.markers | 1 << square,
        built=state.built | 1 << square,
        round_is_quiet=False,
    )


def _without(tokens: tuple[int, ...], taken: tuple[int, ...]) -> tuple[int, ...]:
    left = list(tokens)
    for token in taken:
        left.remove(token)
    return tuple(left)
