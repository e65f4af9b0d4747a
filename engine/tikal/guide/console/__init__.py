"""Tikal's pages of the console.

An address is a hex ("C4"), or a word with what narrows it down: "dig", "camp C4", "swap 2 mask", "bid 20".
"""

from engine.guide.pages import Page
from engine.tikal.guide.console import auction, choosing_draws, placing, spending_ap
from engine.tikal.rules.state import Phase, State
from engine.words import say

_PAGES = {
    Phase.DRAW: choosing_draws.tile_page,
    Phase.FIND: choosing_draws.treasure_page,
    Phase.BID: auction.bidding_page,
    Phase.TAKE: auction.taking_page,
    Phase.PLACE: placing.page,
    Phase.ACT: spending_ap.page,
}


def page(state: State, address: str) -> Page:
    if state.phase not in _PAGES:
        return Page((say("Nobody is to move."),))
    return _PAGES[state.phase](state, address)
