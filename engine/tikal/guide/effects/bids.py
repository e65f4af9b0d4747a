"""What can be bid in an auction, and by whom."""

from engine.tikal.rules.actions import PASS, Action, Bid
from engine.tikal.rules.legal_actions import legal
from engine.tikal.rules.state import Phase, State


def auction_number(state: State) -> int | None:
    """Tells the auctions of a game apart, since one more hex is explored between any two."""
    return state.jungle.explored.bit_count() if state.phase is Phase.BID else None


def bidders(state: State) -> list[int]:
    return [seat for seat in state.waiting if seat not in state.auction.passed]


def open_bids(state: State, seat: int) -> range:
    """The points that a seat could bid now, whether or not it is to move."""
    return range(state.auction.bid + 1, state.scores[seat] + 1)


def proxy_bid(state: State, limit: int) -> Action:
    """The lowest bid if it is within `limit`, and otherwise a pass."""
    bid = Bid(state.auction.bid + 1)
    return bid if bid.points <= limit and bid in legal(state) else PASS
