"""The order of a plan's rounds: people meet again as late as can be."""

from itertools import combinations
from random import Random

from bot.leagues.pairing.rounds import Draft
from bot.leagues.pairing.search import improved
from bot.leagues.pairing.tally import Tally


def repeats_last(drafts: list[Draft], tally: Tally) -> list[Draft]:
    """The cheapest round first, each time: new opponents come early, and people sit out in turn."""
    left, ordered = list(drafts), []
    while left:
        prices = [tally.price_of_round(draft) for draft in left]
        ordered.append(left.pop(prices.index(min(prices))))
        tally = tally.after(ordered[-1:])
    return ordered


def strangers_first(drafts: list[Draft], before: Tally, budget: int, rng: Random) -> list[Draft]:
    """A plan no less even than `drafts`, with more rounds before its first repeat if that can be found."""
    cost, share = before.after(drafts).cost, budget // (2 * len(drafts) or 1)
    for length in range(len(drafts) - 1, 0, -1):
        if _is_all_new(drafts[:length], before):
            break
        head = improved(drafts[:length], before, share, rng)
        if _is_all_new(head, before):
            whole = head + improved(drafts[length:], before.after(head), share, rng)
            if before.after(whole).cost <= cost:
                return repeats_last(whole, before)
    return drafts


def _is_all_new(drafts: list[Draft], before: Tally) -> bool:
    met = before.after(drafts).met
    pairs = (pair for draft in drafts for table in draft for pair in combinations(table, 2))
    return all(met[one][other] == 1 for one, other in pairs)
