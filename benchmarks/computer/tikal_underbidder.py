"""A rival who works out how far a player would go at an auction of Tikal, and makes it pay all of that."""

from typing import Any

from engine.search.arena import Player
from engine.tikal.rules.actions import PASS, Bid, Pass
from engine.tikal.rules.notation import spell
from engine.tikal.rules.state import Phase
from engine.tikal.rules.transitions import advance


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
