"""Swapping a single treasure for a rival's."""

from itertools import groupby

from engine.guide.pages import LIST, Key, KeyList, Page
from engine.tikal.guide.console.page_space import Block, player
from engine.tikal.rules.actions import Swap
from engine.tikal.rules.legal_actions import legal
from engine.tikal.rules.notation import spell
from engine.tikal.rules.pieces import SWAP_AP, TREASURES
from engine.tikal.rules.scoring import swap_gain
from engine.tikal.rules.state import State

ADDRESS = "swap"
#: How many swaps get a key on one page: enough for all the kinds that can be given for one treasure.
_KEYS = len(TREASURES) - 1
_RULE = "A swap can't be refused. At each scoring a single pays 1, a pair 3 and all three 6."


def first_keys(state: State) -> list[Key]:
    swaps = _swaps(state)
    if len(swaps) > 1:
        return [Key("Swap…", ADDRESS)]
    return [_key(swap, "Swap") for swap in swaps]


def page(state: State, address: str) -> Page | None:
    """None if there is nothing to choose."""
    swaps = _swaps(state)
    if len(swaps) < 2:
        return None
    by_prize: dict[str, list[Swap]] = {}
    for swap in swaps:
        by_prize.setdefault(f"{ADDRESS} {swap.seat + 1} {TREASURES[swap.take]}", []).append(swap)
    if len(by_prize.get(address, ())) > 1:
        return Page((_RULE, *_offers(state, by_prize[address])), back=ADDRESS)
    blocks, rest = [_RULE, *_offers(state, swaps[:_KEYS])], swaps[_KEYS:]
    if len(rest) > LIST:
        lines = [_prize_line(state, at, same) for at, same in by_prize.items()]
    else:
        lines = [(_key(swap), _gains(state, swap)) for swap in rest]
    if lines:
        blocks.append(KeyList("Other swaps…", tuple(lines)))
    return Page(tuple(blocks), back="")


def _swaps(state: State) -> list[Swap]:
    """Those that add to a set come first, and then those that add nothing to the rival's."""
    parties, swaps = state.parties, [action for action in legal(state) if isinstance(action, Swap)]
    mine = parties[state.seat]
    return sorted(swaps, key=lambda it: (-swap_gain(mine, it.take), swap_gain(parties[it.seat], it.give)))


def _offers(state: State, swaps: list[Swap]) -> list[Block]:
    """Their keys, with a text above each run of those that gain the same."""
    blocks: list[Block] = []
    for gains, run in groupby(swaps, lambda swap: _gains(state, swap)):
        blocks += [f"{gains}:", *((_key(swap),) for swap in run)]
    return blocks


def _key(swap: Swap, verb: str = "Give") -> Key:
    return Key(f"{verb} {TREASURES[swap.give]} for {_prize(swap)} · {SWAP_AP} AP", phrases=(spell(swap),))


def _prize(swap: Swap) -> str:
    return f"{player(swap.seat)}'s {TREASURES[swap.take]}"


def _prize_line(state: State, address: str, swaps: list[Swap]) -> tuple[Key, str]:
    """The way to the swaps for one treasure."""
    if len(swaps) == 1:
        return _key(swaps[0]), _gains(state, swaps[0])
    gain = swap_gain(state.parties[state.seat], swaps[0].take)
    return Key(f"Take {_prize(swaps[0])}…", address), f"+{gain} at each scoring"


def _gains(state: State, swap: Swap) -> str:
    mine = swap_gain(state.parties[state.seat], swap.take)
    theirs = swap_gain(state.parties[swap.seat], swap.give)
    return f"+{mine} at each scoring, and +{theirs} for the rival"
