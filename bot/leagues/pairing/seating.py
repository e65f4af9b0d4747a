"""The order at each table, so that everyone takes each seat about as often."""

from itertools import combinations
from random import Random

from bot.leagues.pairing.rounds import Draft

#: Passes that also make trades which gain nothing, since those open the way to others.
_SHAKES = 12


def seat(drafts: list[Draft], taken: list[list[int]], size: int, rng: Random) -> None:
    """Reorders the tables in place. `taken` counts each person's earlier seats, and gains the new ones."""
    seated: list[list[int]] = []
    # A few rounds at a time, so that seats are even along the way and not only at the end.
    for first in range(0, len(drafts), size):
        tables = [table for draft in drafts[first : first + size] for table in draft if len(table) > 1]
        for table in tables:
            rng.shuffle(table)
            for place, person in enumerate(table):
                taken[person][place] += 1
        _even_out(tables, taken, size, rng)
        seated += tables
    _even_out(seated, taken, size, rng)


def _even_out(tables: list[list[int]], taken: list[list[int]], size: int, rng: Random) -> None:
    seats = list(combinations(range(size), 2))
    for _ in range(_SHAKES):
        while sum(_trade(tables, taken, one, other, 3, rng) for one, other in seats):
            pass
        if all(max(counts) - min(counts) <= 1 for counts in zip(*taken, strict=True)):
            return
        for one, other in seats:
            _trade(tables, taken, one, other, 2, rng)
    while sum(_trade(tables, taken, one, other, 3, rng) for one, other in seats):
        pass


def _trade(
    tables: list[list[int]], taken: list[list[int]], one: int, other: int, gap: int, rng: Random
) -> int:
    """Lets each person give up seat `one` for `other`, if someone leans less towards it by `gap` or more.

    The two need not share a table: those in a chain between them lose a seat at one table and regain it at
    the next. A gap of 3 lowers the sum of the squares of the counts, and one of 2 keeps it. Returns how many
    traded.
    """
    lean = [counts[one] - counts[other] for counts in taken]
    held: list[list[list[int]]] = [[] for _ in taken]
    for table in tables:
        if len(table) > other:
            held[table[one]].append(table)
    trades = 0
    for giver in rng.sample(range(len(taken)), len(taken)):
        if lean[giver] - min(lean) < gap or not (chain := _chain(giver, held, other, lean, gap)):
            continue
        for person, change in ((giver, -1), (chain[0][other], 1)):
            taken[person][one] += change
            taken[person][other] -= change
            lean[person] += 2 * change
        for table in chain:
            held[table[one]] = [each for each in held[table[one]] if each is not table]
            table[one], table[other] = table[other], table[one]
            held[table[one]].append(table)
        trades += 1
    return trades


def _chain(giver: int, held: list[list[list[int]]], other: int, lean: list[int], gap: int) -> list[list[int]]:
    """The tables between the nearest taker and the giver, from the taker's on; empty if there is none."""
    chains: dict[int, list[list[int]]] = {giver: []}
    queue = [giver]
    for person in queue:
        for table in held[person]:
            if (taker := table[other]) not in chains:
                chains[taker] = [table, *chains[person]]
                if lean[giver] - lean[taker] >= gap:
                    return chains[taker]
                queue.append(taker)
    return []
