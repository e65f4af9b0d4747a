"""What treasures a player holds, which swaps can be made, and what each side gains by them."""

from collections.abc import Sequence
from typing import NamedTuple

from engine.tikal.rules.actions import Swap
from engine.tikal.rules.legal_actions import swaps
from engine.tikal.rules.pieces import SWAP_AP
from engine.tikal.rules.scoring import swap_gain
from engine.tikal.rules.state import State
from engine.words import Text, commas, say

GAIN = say("+{points} at each scoring")
#: By kind, in the order of `engine.tikal.rules.pieces.TREASURES`.
_COUNTED_TREASURES = (
    say("{n} blade", "{n} blades", context="a treasure"),
    say("{n} bowl", "{n} bowls", context="a treasure"),
    say("{n} codex", "{n} codices", context="a treasure"),
    say("{n} idol", "{n} idols", context="a treasure"),
    say("{n} jade", "{n} jades", context="a treasure"),
    say("{n} mask", "{n} masks", context="a treasure"),
    say("{n} shell", "{n} shells", context="a treasure"),
    say("{n} sun", "{n} suns", context="a treasure"),
)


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


def treasures(held: Sequence[int]) -> Text:
    """From a count for each kind: "2 jades, 1 mask"."""
    return commas(kind(n=count) for kind, count in zip(_COUNTED_TREASURES, held, strict=True) if count)
