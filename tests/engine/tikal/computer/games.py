"""Whole games of the computer, played once for all tests."""

from functools import cache
from random import Random

from engine.history import History
from engine.search.arena import play_out
from engine.search.levels import Level
from engine.search.player import play
from engine.tikal.game import TIKAL
from engine.tikal.rules.actions import PASS
from engine.tikal.rules.state import Phase


@cache
def played(players, auction=False):
    """With the narrowest beam search, no lookahead, and no bids."""

    def player(state, seed):
        if state.phase is Phase.BID:
            return [PASS]
        return play(TIKAL, state, Level(1), TIKAL.strategy.weights, Random(seed))

    options = {"auction": auction}
    return History.replay(TIKAL, players, options, play_out(TIKAL, [player] * players, options, 1).log)
