"""Ways to bid at Tikal's auctions. Each plays its turns as a twin does, so that only the bids differ."""

from typing import Any

from engine.search.arena import Player
from engine.search.lookahead import stakes_of
from engine.tikal.computer.bidding import estimated_price
from engine.tikal.computer.planner import Planner
from engine.tikal.computer.weights import WEIGHTS
from engine.tikal.rules.actions import PASS, Bid, Pass
from engine.tikal.rules.notation import spell
from engine.tikal.rules.state import Phase
from engine.tikal.rules.transitions import advance
from training.tikal.playing_styles import GAME


def never_bidder(twin: Player, log: list[str]) -> Player:
    return lambda state, seed: [PASS] if state.phase is Phase.BID else twin(state, seed)


def full_bidder(twin: Player, log: list[str]) -> Player:
    """Raises by one, up to the whole price that the computer estimates before it discounts that."""

    def player(state: Any, seed: int) -> list[Any]:
        if state.phase is not Phase.BID:
            return twin(state, seed)
        limit = min(
            estimated_price(state, stakes_of(GAME, state), Planner, WEIGHTS), state.scores[state.seat]
        )
        return [Bid(state.auction.bid + 1) if state.auction.bid + 1 <= limit else PASS]

    return player


def underbidder(twin: Player, log: list[str]) -> Player:
    """Plays as `twin`, but makes the highest bid that `twin` would top. `log` is the game's, which a twin of
    an earlier commit follows."""

    def tops(state: Any, bid: Bid, seed: int) -> bool:
        after = advance(state, bid)
        log.append(spell(bid))
        answer = twin(after, seed)[0] if after.phase is Phase.BID else PASS
        log.pop()
        return not isinstance(answer, Pass)

    def player(state: Any, seed: int) -> list[Any]:
        if state.phase is not Phase.BID:
            return twin(state, seed)
        points = state.auction.bid
        while points < state.scores[state.seat] and tops(state, Bid(points + 1), seed):
            points += 1
        return [Bid(points) if points > state.auction.bid else PASS]

    return player


BIDDERS = {"never": never_bidder, "full": full_bidder, "under": underbidder}
