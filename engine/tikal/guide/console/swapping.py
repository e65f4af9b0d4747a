"""Swapping a single treasure for a rival's."""

from itertools import groupby

from engine.guide.pages import LIST, Block, Key, KeyList, Page, priced
from engine.tikal.guide.effects.swaps import GAIN, best_swaps, gains
from engine.tikal.rules.actions import Swap
from engine.tikal.rules.notation import spell
from engine.tikal.rules.pieces import SWAP_AP, TREASURE_NAMES, TREASURES
from engine.tikal.rules.state import State
from engine.words import Message, Player, Text, say

ADDRESS = "swap"
#: How many swaps get a key on one page: enough for all the kinds that can be given for one treasure.
_KEYS = len(TREASURES) - 1
_RULE = say("A swap can't be refused. At each scoring a single pays 1, a pair 3 and all three 6.")

SWAP = say("Swap {give} for {player}'s {take}", context="a button")
GIVE = say("Give {give} for {player}'s {take}", context="a button")
BOTH_GAIN = say("+{mine} at each scoring, and +{theirs} for the rival")


def first_keys(state: State) -> list[Key]:
    swaps = best_swaps(state)
    if len(swaps) > 1:
        return [Key(say("Swap…", context="a button"), ADDRESS)]
    return [_key(swap, SWAP) for swap in swaps]


def page(state: State, address: str) -> Page | None:
    """None if there is nothing to choose."""
    swaps = best_swaps(state)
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
        lines = [(_key(swap), _both_gain(state, swap)) for swap in rest]
    if lines:
        blocks.append(KeyList(say("Other swaps…"), tuple(lines)))
    return Page(tuple(blocks), back="")


def _offers(state: State, swaps: list[Swap]) -> list[Block]:
    """A key for each swap, with a heading above each run of swaps that gain the same."""
    blocks: list[Block] = []
    for _, same in groupby(swaps, lambda swap: gains(state, swap)):
        run = list(same)
        heading = say("{gains}:", context="a heading above swaps", gains=_both_gain(state, run[0]))
        blocks += [heading, *((_key(swap),) for swap in run)]
    return blocks


def _key(swap: Swap, label: Message = GIVE) -> Key:
    deal = label(give=TREASURE_NAMES[swap.give], player=Player(swap.seat), take=TREASURE_NAMES[swap.take])
    return Key(priced(deal, SWAP_AP), phrases=(spell(swap),))


def _prize_line(state: State, address: str, swaps: list[Swap]) -> tuple[Key, Text]:
    """The line of the list that leads to the swaps for one of a rival's treasures."""
    first = swaps[0]
    if len(swaps) == 1:
        return _key(first), _both_gain(state, first)
    label = say("Take {player}'s {take}…", player=Player(first.seat), take=TREASURE_NAMES[first.take])
    return Key(label, address), GAIN(points=gains(state, first).mine)


def _both_gain(state: State, swap: Swap) -> Text:
    mine, theirs = gains(state, swap)
    return BOTH_GAIN(mine=mine, theirs=theirs)
