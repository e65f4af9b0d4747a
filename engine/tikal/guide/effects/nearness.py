"""How near a hex is to the mover, by which places for a tile or a camp are put in order."""

from engine.bits import members
from engine.tikal.guide.effects.groups import prices_from_reserve
from engine.tikal.guide.effects.work_on_a_hex import is_prize
from engine.tikal.rules.board import Hex
from engine.tikal.rules.jungle import TURNINGS
from engine.tikal.rules.pieces import DEPLOY_AP
from engine.tikal.rules.state import State


class Nearness:
    """Each rank is lower for the likelier choice."""

    def __init__(self, state: State) -> None:
        self._state = state
        self._from_reserve = prices_from_reserve(state)
        self._from_anywhere = self._from_reserve | dict.fromkeys(
            members(state.parties[state.seat].present), 0
        )

    def price_from_reserve(self, place: Hex) -> int:
        """For a hex that a figure of the mover has reached, or can reach."""
        return self._from_reserve[place]

    def rank_of_placement(self, place: Hex, turning: int) -> tuple[int, ...]:
        """By about how many AP it would take to get a figure onto the waiting tile."""
        state, prices = self._state, self._from_anywhere
        assert state.tile is not None
        opened = state.jungle.paths_opened(place, TURNINGS[state.tile][turning])
        ways = [prices[other] + stones for other, stones in opened if other in prices]
        return (0, min(ways)) if ways else (1,)

    def rank_of_camp(self, place: Hex) -> tuple[int, ...]:
        """By the AP that it saves on the way to each temple and site beside it, times the value of that."""
        state, prices = self._state, self._from_reserve
        saved = sum(
            state.values[other] * max(0, prices[other] - DEPLOY_AP - stones)
            for other, stones in state.jungle.paths[place]
            if is_prize(state, other)
        )
        return -saved, -prices[place]
