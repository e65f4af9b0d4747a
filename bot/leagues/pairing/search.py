"""Local search: two people of one round change tables, again and again, and the best plan seen is kept."""

from itertools import combinations
from math import exp
from random import Random

from bot.leagues.pairing.rounds import Draft
from bot.leagues.pairing.tally import MEETING, Tally

#: A step weighs a swap with each person, and its other work is worth about this many more.
_OVERHEAD = 16
#: The chance of a swap that costs this much more is 1/e, at the start and at the end.
_HOT, _COLD = 0.3 * MEETING, 0.1 * MEETING
#: The share of steps that begin with two who meet too often, and not with just anyone.
_FOCUS = 0.5


def improved(drafts: list[Draft], before: Tally, budget: int, rng: Random) -> list[Draft]:
    """Never worse than `drafts`. It weighs about `budget` swaps, or fewer if it finds that none can help."""
    search, floor = _Search(drafts, before, rng), before.floor(len(drafts))
    best, lowest = drafts, search.tally.rank()
    steps = budget // (before.count + _OVERHEAD) if len(before.sizes) > 1 else 0
    for step in range(steps):
        if lowest[0] == floor:
            break
        search.step(_HOT + (_COLD - _HOT) * step / steps)
        if search.tally.cost <= lowest[0] and search.tally.rank() < lowest:
            best, lowest = [[table[:] for table in draft] for draft in search.drafts], search.tally.rank()
    return best


class _Search:
    def __init__(self, drafts: list[Draft], before: Tally, rng: Random) -> None:
        self.drafts = [[table[:] for table in draft] for draft in drafts]
        self.tally, self.rng = before.after(drafts), rng
        self.table_of = [{person: table for table in draft for person in table} for draft in self.drafts]
        met, pairs = self.tally.met, list(combinations(range(before.count), 2))
        #: The most that any two would meet if all were even, and those who meet more.
        self.fair = -(-sum(met[one][other] for one, other in pairs) // len(pairs))
        self.too_often = [(one, other) for one, other in pairs if met[one][other] > self.fair]

    def step(self, heat: float) -> None:
        index, person = self._someone()
        change, other = self._best_swap(index, person)
        if change <= 0 or self.rng.random() < exp(-change / heat):
            table_of = self.table_of[index]
            here, there = table_of[person], table_of[other]
            self._replace(here, person, other)
            self._replace(there, other, person)
            table_of[person], table_of[other] = there, here
            self.tally.cost += change

    def _someone(self) -> tuple[int, int]:
        """A round, and who is to move in it."""
        rng = self.rng
        if self.too_often and rng.random() < _FOCUS:
            one, other = rng.choice(self.too_often)
            if shared := [index for index, table_of in enumerate(self.table_of) if other in table_of[one]]:
                return rng.choice(shared), one if rng.random() < 0.5 else other
        return rng.randrange(len(self.drafts)), rng.randrange(self.tally.count)

    def _best_swap(self, index: int, person: int) -> tuple[int, int]:
        """The change in cost, and with whom. All the time goes here, so sums are spelt out as loops."""
        tally, here = self.tally, self.table_of[index][person]
        met, short, mine = tally.met, tally.short, tally.met[person]
        mates = [mate for mate in here if mate != person]
        leaving = sum([mine[mate] - 1 for mate in mates])
        lowest, best = 0, list[int]()
        for there in self.drafts[index]:
            if there is here:
                continue
            joining = len(there) - 1 - leaving
            for other in there:
                joining += mine[other]
            # 1 if `person` would move to a smaller table, and -1 if to a larger.
            down = len(here) - len(there)
            for other in there:
                theirs, change = met[other], joining - mine[other]
                for mate in mates:
                    change += theirs[mate]
                for mate in there:
                    change -= theirs[mate]
                change *= MEETING
                if down:
                    change += tally.short_price * (down * (short[person] - short[other]) + 1)
                if change < lowest or not best:
                    lowest, best = change, [other]
                elif change == lowest:
                    best.append(other)
        return lowest, self.rng.choice(best)

    def _replace(self, table: list[int], leaver: int, comer: int) -> None:
        met, short, fair = self.tally.met, self.tally.short, self.fair
        if len(table) < self.tally.sizes[0]:
            short[leaver] -= 1
            short[comer] += 1
        table.remove(leaver)
        for mate in table:
            met[mate][leaver] = met[leaver][mate] = times = met[leaver][mate] - 1
            if times == fair:
                self.too_often.remove((mate, leaver) if mate < leaver else (leaver, mate))
            met[mate][comer] = met[comer][mate] = times = met[comer][mate] + 1
            if times == fair + 1:
                self.too_often.append((mate, comer) if mate < comer else (comer, mate))
        table.append(comer)
