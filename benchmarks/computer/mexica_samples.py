"""A finished game of Mexica as rows for fitting: one for each term of each seat's forecast after each turn.

Every district lies within one of the turn before. So each point of the final score can be traced back to one
term of every earlier forecast, and each term is fitted to the points that came of it.
"""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from benchmarks.computer.kept_games import KeptGame
from engine.common import End
from engine.mexica.computer.contests import contests
from engine.mexica.computer.evaluation import Evaluation
from engine.mexica.computer.facts import Access, Fact
from engine.mexica.computer.weights import PARTS, WEIGHTS, unsettled
from engine.mexica.game import MEXICA
from engine.mexica.rules.periods import scoring
from engine.mexica.rules.scoring import heights, is_scored, payout
from engine.mexica.rules.state import Phase, State

#: The networks, in the order of a row's `network`.
NETWORKS = [f"{part} {period}" for period in (1, 2) for part in PARTS]
#: The most facts in a row.
FACTS_A_ROW = 10

ROW = np.dtype(
    [
        ("network", "i1"),
        ("factor", "i2"),
        #: Indexes into `Facts.listed`, filled up with 0.
        ("facts", "i4", FACTS_A_ROW),
        ("turn", "i2"),
        ("seat", "i1"),
        #: The row of the turn before that this one came of; -1 in the first turn.
        ("parent", "i4"),
        #: The points that came of it in the next turn.
        ("paid", "f4"),
    ]
)


class Facts:
    """Numbers each fact, as one seat sees it."""

    def __init__(self) -> None:
        self.listed: list[tuple[Fact, int] | None] = [None]
        self._first: dict[tuple[type, Fact], int] = {}

    def numbers(self, facts: Iterable[Fact], seats: int) -> list[int]:
        """For the first seat. Each next seat's are one more."""
        found = []
        for fact in facts:
            if (number := self._first.get((type(fact), fact))) is None:
                number = self._first[type(fact), fact] = len(self.listed)
                self.listed += [(fact, seat) for seat in range(seats)]
            found.append(number)
        return found


class Sample(NamedTuple):
    rows: NDArray[np.void]
    #: By turn: the scores after it, and how much is unsettled.
    scores: NDArray[np.float32]
    unsettled: NDArray[np.float32]
    winners: tuple[int, ...]


def sample(kept: KeptGame, facts: Facts) -> Sample:
    seats = len(kept.names)
    terms: list[tuple[int, int, list[int], int, int]] = []
    paid: list[list[int]] = []
    scores, measures = [], []
    earlier: dict[int, int] = {}
    other = -1
    for turn, (root, last, after) in enumerate(_turns(kept)):
        parents = {district: _parent(district, root, after, earlier, other) for district in after.districts}
        if turn:
            paid[other] = [now - then for now, then in zip(after.scores, root.scores, strict=True)]
            for district in last.districts if scoring(last) is not None else ():
                if is_scored(last, district):
                    for seat, points in enumerate(
                        payout(district.bit_count(), heights(last, district))[:seats]
                    ):
                        paid[other][seat] -= points
                        paid[parents[district]][seat] += points
        if after.over:
            break
        survey = Evaluation(root, WEIGHTS).surveyor(after)
        general, first = facts.numbers(survey.general, seats), len(PARTS) * (survey.period - 1)
        earlier = {}
        for district, claims, distances in zip(
            survey.districts, survey.claims, survey.distances, strict=True
        ):
            earlier[district] = len(terms)
            outcomes = contests(claims, survey.means.in_district(claims))
            known = general + facts.numbers((claims, Access(distances), *outcomes), seats)
            terms.append((first + claims.founded, claims.size, known, turn, parents[district]))
        terms.append((first + 2, 1, general + facts.numbers(survey.nobles, seats), turn, other))
        other = len(terms) - 1
        paid += [[0] * seats for _ in range(len(terms) - len(paid))]
        scores.append(after.scores)
        measures.append(unsettled(after))
    rows = _rows(terms, paid, seats)
    return Sample(rows, np.array(scores, np.float32), np.array(measures, np.float32), kept.result.winners)


def _turns(kept: KeptGame) -> Iterator[tuple[State, State, State]]:
    """The positions as each turn begins, before its `end`, and after that."""
    root = state = MEXICA.opening(len(kept.names), kept.options)
    for action in map(MEXICA.parse, kept.result.log):
        before, state = state, MEXICA.advance(state, action)
        if isinstance(action, End):
            yield root, before, state
        if isinstance(action, End) or before.phase is not Phase.ACT:
            root = state


def _parent(district: int, root: State, after: State, earlier: dict[int, int], other: int) -> int:
    """The term that a district came of. One that is founded on land without temples came of `other`."""
    if district & after.founded and not district & (root.founded | root.players_temples):
        return other
    if district in earlier:
        return earlier[district]
    return next((term for squares, term in earlier.items() if squares & district), other)


def _rows(
    terms: list[tuple[int, int, list[int], int, int]], paid: list[list[int]], seats: int
) -> NDArray[np.void]:
    networks, factors, facts, turns, parents = zip(*terms, strict=True)
    numbers = np.array([known + [0] * (FACTS_A_ROW - len(known)) for known in facts])
    rows = np.zeros((len(terms), seats), ROW)
    rows["paid"] = paid
    for seat in range(seats):
        column = rows[:, seat]
        column["network"], column["factor"], column["turn"], column["seat"] = networks, factors, turns, seat
        column["facts"] = numbers + seat * (numbers > 0)
        column["parent"] = np.maximum(np.array(parents) * seats + seat, -1)
    return rows.ravel()
