"""Whose turn comes next: tiles, volcanoes, auctions and the final scoring."""

from engine.bits import put
from engine.tikal.rules.pieces import LETTERS, TILES, TURN_AP, Terrain
from engine.tikal.rules.scoring import points_for
from engine.tikal.rules.state import Auction, Phase, State


def draw(state: State, tile: int) -> State:
    stack = tuple([other for other in state.stack if other != tile])
    if not state.with_auctions:
        return _hand_tile(state._replace(stack=stack), (state.placer + 1) % state.players, tile)
    state = state._replace(stack=stack, on_show=(*state.on_show, tile))
    if len(state.on_show) < state.players:
        return state
    return _open_auction(state._replace(waiting=state.clockwise(0)))


def take(state: State, tile: int) -> State:
    state = state._replace(
        on_show=tuple(other for other in state.on_show if other != tile),
        waiting=tuple(seat for seat in state.waiting if seat != state.seat),
    )
    return _hand_tile(state, state.seat, tile)


def _hand_tile(state: State, seat: int, tile: int) -> State:
    state = state._replace(phase=Phase.PLACE, seat=seat, placer=seat, tile=tile)
    return _score(state, state.clockwise(seat)) if TILES[tile].terrain is Terrain.VOLCANO else state


def _score(state: State, scorers: tuple[int, ...]) -> State:
    return state._replace(phase=Phase.ACT, seat=scorers[0], scorers=scorers, left=TURN_AP, worked=())


def _open_auction(state: State) -> State:
    opener = next(seat for seat in state.clockwise(state.placer + 1) if seat in state.waiting)
    return state._replace(phase=Phase.BID if len(state.waiting) > 1 else Phase.TAKE, seat=opener)


def bid(state: State, points: int) -> State:
    return _next_bidder(state, state.auction._replace(bid=points, bidder=state.seat))


def pass_auction(state: State) -> State:
    return _next_bidder(state, state.auction._replace(passed=(*state.auction.passed, state.seat)))


def _next_bidder(state: State, auction: Auction) -> State:
    for seat in state.clockwise(state.seat + 1):
        if seat in state.waiting and seat not in auction.passed and seat != auction.bidder:
            return state._replace(seat=seat, auction=auction)
    winner = auction.passed[0] if auction.bidder is None else auction.bidder
    scores = put(state.scores, winner, state.scores[winner] - auction.bid)
    return state._replace(phase=Phase.TAKE, seat=winner, scores=scores, auction=Auction())


def end_turn(state: State) -> State:
    if state.scorers:
        return _end_scoring_turn(state)
    if state.on_show:
        return _open_auction(state._replace(left=0, worked=()))
    if state.stack:
        return state._replace(phase=Phase.DRAW, left=0, worked=())
    if not state.with_auctions:
        return _score(state, state.clockwise(0))
    return _score(state, tuple(sorted(state.clockwise(state.placer + 1), key=state.scores.__getitem__)))


def _end_scoring_turn(state: State) -> State:
    seat, rest = state.seat, state.scorers[1:]
    scores = put(state.scores, seat, state.scores[seat] + points_for(state, seat))
    state = state._replace(scores=scores, scorers=rest, left=0, worked=())
    if rest:
        return _score(state, rest)
    if state.tile is None:
        return state._replace(phase=Phase.OVER)
    return state._replace(phase=Phase.PLACE, seat=state.placer)


def may_erupt_next(state: State) -> bool:
    """Whether the next tile that a player is handed can be a volcano."""
    candidates = state.on_show
    if not candidates and state.stack:
        drawn = state.stack[: state.players if state.with_auctions else 1]
        candidates = tuple(tile for tile in state.stack if LETTERS[tile] <= LETTERS[drawn[-1]])
    return any(TILES[tile].terrain is Terrain.VOLCANO for tile in candidates)


def is_last_before_final_scoring(state: State) -> bool:
    return not (state.stack or state.on_show or state.scorers)
