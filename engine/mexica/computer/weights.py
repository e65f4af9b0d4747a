"""The fitted numbers of the evaluation, which training/mexica/fit_weights.py writes to weights.json."""

import json
from collections.abc import Mapping, Sequence
from functools import cache, lru_cache
from math import exp, log
from operator import mul
from pathlib import Path
from typing import Any, NamedTuple

from engine.mexica.computer.district_contests import Storeys, contests
from engine.mexica.computer.fact_gathering import Survey
from engine.mexica.computer.facts import Access, Claims, Fact, storeys_in
from engine.mexica.rules.pieces import FURTHER_TEMPLES
from engine.mexica.rules.state import State
from engine.search.network import Network

FILE = Path(__file__).with_name("weights.json")
#: Each period has three networks. `open` and `founded` estimate what such a district will pay a seat, as a
#: share of its size. `other` estimates the seat's points for founding, for districts yet to be made, and for
#: the palace.
PARTS = ("open", "founded", "other")
#: Weights are whole numbers, and this one stands for 1.
UNIT = 1 << 20
_LANE_BITS = 40
#: How many facts each network caches the inputs of.
_REMEMBERED = 4096


class Weights:
    def __init__(self, fitted: Mapping[str, Any]) -> None:
        self.fitted = fitted
        self._spread: Sequence[float] = fitted["spread"]
        self._parts = {
            period: [_Part(fitted["networks"][f"{part} {period}"]) for part in PARTS] for period in (1, 2)
        }

    def points_to_come(self, survey: Survey) -> list[float]:
        """Returns the points that each seat can still expect to gain."""
        seats, parts = len(survey.nobles), self._parts[survey.period]
        general = [part.general(survey.general, seats) for part in parts]
        cases: list[list[tuple[int, int]]] = [[], [], []]
        for claims, distances in zip(survey.claims, survey.distances, strict=True):
            kind = claims.founded
            part = parts[kind]
            inputs = part.district(claims, survey.means.in_district(claims)) + part.access(distances)
            cases[kind].append((claims.size, general[kind] + inputs))
        cases[2].append((1, general[2] + sum([parts[2].fact(noble, seats) for noble in survey.nobles])))
        outputs = [part.network.outputs(case, seats) for part, case in zip(parts, cases, strict=True)]
        return [sum(by_part) / UNIT for by_part in zip(*outputs, strict=True)]

    def spread(self, state: State) -> float:
        return exp(sum(map(mul, self._spread, _unsettled(state).terms())))


class _Part:
    """One network, with caches of the inputs that facts give it."""

    def __init__(self, weights: Mapping[str, Sequence[int]]) -> None:
        self.network = network = Network(len(next(iter(weights.values()))), _LANE_BITS)
        rows = {name: network.pack(row) for name, row in weights.items()}

        def inputs(fact: Fact, seats: int) -> int:
            """A feature that has no weights adds nothing."""
            return network.side_by_side(
                sum([rows[name] * value for name, value in features.items() if value and name in rows])
                for features in map(fact.features, range(seats))
            )

        fact = lru_cache(_REMEMBERED, typed=True)(inputs)

        @lru_cache(_REMEMBERED // 4)
        def general(facts: tuple[Fact, ...], seats: int) -> int:
            return sum([fact(each, seats) for each in facts])

        @lru_cache(_REMEMBERED)
        def district(claims: Claims, means: tuple[Storeys, ...]) -> int:
            return sum([fact(each, claims.players) for each in (claims, *contests(claims, means))])

        @cache
        def access(distances: tuple[int, ...]) -> int:
            return inputs(Access(distances), len(distances))

        self.fact, self.general, self.district, self.access = fact, general, district, access


class Unsettled(NamedTuple):
    """Measures how much can still happen in a game, which decides a forecast's spread."""

    players: int
    #: The storeys that are still to be built, and the district tokens that are still to be founded.
    storeys: int
    tokens: int
    #: The game ends with this round.
    last: bool

    def terms(self) -> tuple[float, ...]:
        """A forecast's spread is e to a weighted sum of these."""
        return 1, log(1 + self.storeys / self.players), log(1 + self.tokens), self.last, self.players - 2


def _unsettled(state: State) -> Unsettled:
    stocks = [stock for seat, stock in enumerate(state.stock) if seat not in state.resigned]
    if last := state.period == 2 and not state.shown and not all(map(any, state.stock)):
        stocks = list(state.stock[state.seat :])
    elif state.period == 1:
        stocks += [FURTHER_TEMPLES] * len(stocks)
    return Unsettled(state.players, sum(map(storeys_in, stocks)), len(state.shown + state.waiting), last)


def read(file: Path) -> Weights:
    return Weights(json.loads(file.read_text(encoding="utf-8")))


WEIGHTS = read(FILE)
