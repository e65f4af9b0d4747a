"""Which swaps can be made, and what each side gains by them."""

from typing import NamedTuple

from engine.tikal.rules.actions import Swap
from engine.tikal.rules.legal_actions import swaps
from engine.tikal.rules.pieces import SWAP_AP
from engine.tikal.rules.scoring import swap_gain
from engine.tikal.rules.state import State
from engine.words import say

GAIN = say("+{points} at each scoring")


class Gains(NamedTuple):
    """The points that a swap adds to each scoring, for the mover and for the rival."""

    mine: int
    theirs: int


def gains(state: State, swap: Swap) -> Gains:
    parties = state.parties
    return Gains(swap_gain(parties[state.seat], swap.take), swap_gain(parties[swap.seat], swap.give))


def best_swaps(state: State) -> list[Swap]:
    """All legal swaps. The mover's greatest gain comes first, and among equals the rival's least."""

    def rank(swap: Swap) -> tuple[int, int]:
        mine, theirs = gains(state, swap)
        return -mine, theirs

    return sorted(swaps(state), key=rank) if state.ap >= SWAP_AP else []
