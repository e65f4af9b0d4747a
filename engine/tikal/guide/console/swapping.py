"""Swapping a single treasure for a rival's. The picture shows what everyone holds."""

from itertools import groupby, islice

from engine.guide.pages import LIST, Block, Described, Key, KeyList, Page, priced
from engine.tikal.guide.console.errand_pages import ROWS
from engine.tikal.guide.effects.swaps import GAIN, best_swaps, gains, treasures
from engine.tikal.rules.actions import Swap
from engine.tikal.rules.notation import spell
from engine.tikal.rules.pieces import SWAP_AP, TREASURE_NAMES, TREASURES
from engine.tikal.rules.state import State
from engine.words import Player, Text, lines, say

ADDRESS = "swap"
#: How many headings a page may have. Each stands above the swaps that gain the same.
_HEADINGS = 2

RULE = say("A swap can't be refused. At each scoring a single pays 1, a pair 3 and all three 6.")
HOLDS = say("{player} has {treasures}.")
GIVE = say("Give {give} for {player}'s {take}", context="a button")
BOTH_GAIN = say("At each scoring: you +{mine}, the rival +{theirs}")
OTHER_SWAPS = say("Other swaps…")


def page(state: State, address: str) -> Page | None:
    """None if no swap can be made."""
    swaps = best_swaps(state)
    if not swaps:
        return None
    by_prize: dict[str, list[Swap]] = {}
    for swap in swaps:
        by_prize.setdefault(f"{ADDRESS} {swap.seat + 1} {TREASURES[swap.take]}", []).append(swap)
    swaps = by_prize.get(address, swaps)
    runs = [list(run) for _, run in islice(groupby(swaps, lambda swap: gains(state, swap)), _HEADINGS)]
    shown = [swap for run in runs for swap in run]
    if len(shown) < len(swaps) or len(shown) > ROWS:
        shown = shown[: ROWS - 1]
    blocks: list[Block] = [
        Described(lines(RULE, *(_hand(state, seat) for seat in state.clockwise(state.seat))))
    ]
    for run in runs:
        if run[0] in shown:
            blocks += [_both_gain(state, run[0]), *((_key(swap),) for swap in run if swap in shown)]
    if len(rest := swaps[len(shown) :]) > LIST:
        blocks.append(KeyList(OTHER_SWAPS, tuple(_prize_line(state, *each) for each in by_prize.items())))
    elif rest:
        blocks.append(KeyList(OTHER_SWAPS, tuple((_key(swap), _both_gain(state, swap)) for swap in rest)))
    return Page(tuple(blocks), back=ADDRESS if address in by_prize else "", shows_hands=True)


def _hand(state: State, seat: int) -> Text:
    return HOLDS(player=Player(seat), treasures=treasures(state.parties[seat].treasures))


def _key(swap: Swap) -> Key:
    deal = GIVE(give=TREASURE_NAMES[swap.give], player=Player(swap.seat), take=TREASURE_NAMES[swap.take])
    return Key(priced(deal, SWAP_AP), phrases=(spell(swap),))


def _prize_line(state: State, address: str, swaps: list[Swap]) -> tuple[Key, Text]:
    """The line of the list that leads to the swaps for one of a rival's treasures."""
    first = swaps[0]
    label = say("Take {player}'s {take}…", player=Player(first.seat), take=TREASURE_NAMES[first.take])
    return Key(label, address, verbs=(ADDRESS,)), GAIN(points=gains(state, first).mine)


def _both_gain(state: State, swap: Swap) -> Text:
    mine, theirs = gains(state, swap)
    return BOTH_GAIN(mine=mine, theirs=theirs)
