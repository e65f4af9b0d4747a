"""The fewest taps from the board at the start of a recorded turn to the position after its `end`.

It is an anytime A* over (position, page). Each pass looks, most promising first, for a path cheaper than the
best so far, and a pass that runs out of pages to try proves that the best is the shortest. Only positions
from which the recorded one can't be reached are left out.
"""

import re
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache
from heapq import heappop, heappush
from itertools import count
from typing import Any, NamedTuple, Protocol

from benchmarks.figures import Mismeasured
from benchmarks.taps.controls import Controls, Move, Touch
from benchmarks.taps.mexica_work import MexicaWork
from benchmarks.taps.tikal_work import TikalWork
from benchmarks.taps.turns import Turn
from engine.common import END
from engine.errors import Refusal
from engine.game import is_chance_due

#: After so many pages the search settles for the best path that it has.
PAGES = 1500
#: With no path yet, it looks at so many times more.
_PERSISTENCE = 20
#: The taps that the first pass expects for each unit of work left.
_FIRST_RATE = 3.0
#: Later passes expect this share of the best path's rate.
_HOPE = 0.8
#: A page is tried as if so many taps dearer if its key names places, and none that the record does.
_ASIDE = 3
_PLACE = re.compile(r"\b[A-Z][0-9]{1,2}\b")


class Work(Protocol):
    """What the search knows of a game, for one recorded turn."""

    def left(self, state: Any) -> int | None:
        """None only if the turn can't end as recorded any more. Else about the AP to go, as a guide."""

    def rules_out(self, phrase: str) -> bool:
        """A quick test for a phrase that is in no way to the recorded position, wherever it is played."""

    def chance(self, state: Any) -> object | None:
        """The recorded outcome of the chance that is due; None if the record has no more."""


WORK: dict[str, Callable[[Turn], Work]] = {"mexica": MexicaWork, "tikal": TikalWork}


class Path(NamedTuple):
    touches: tuple[Touch, ...]
    #: False if the search stopped at its bound, so that there may be a shorter one.
    is_shortest: bool

    @property
    def taps(self) -> int:
        return _taps(self.touches)


def _taps(touches: tuple[Touch, ...]) -> int:
    return sum(touch.taps for touch in touches)


@dataclass(eq=False)
class _Position:
    """A state that is hashed only once, with all that has been worked out for it."""

    state: Any
    left: int
    after: dict[tuple[str, ...], "_Outcome | None"] = field(default_factory=dict)
    pages: dict[str | None, list["_Edge"]] = field(default_factory=dict)


class _Outcome(NamedTuple):
    #: None once the turn has ended as recorded.
    position: _Position | None
    answer: tuple[Touch, ...] = ()


class _Edge(NamedTuple):
    touches: tuple[Touch, ...]
    taps: int
    position: _Position | None
    address: str | None
    is_aside: bool


def fewest_taps(turn: Turn, controls: Controls, pages: int = PAGES, work: Work | None = None) -> Path | None:
    """None if no path was found."""
    return _Search(turn, controls, pages, work or WORK[turn.game.key](turn)).run()


class _Search:
    def __init__(self, turn: Turn, controls: Controls, pages: int, work: Work) -> None:
        self._turn, self._game, self._controls, self._work = turn, turn.game, controls, work
        self._bound, self._pages, self._is_cut_short = pages, 0, False
        self._places = {name for step in turn.steps for name in _PLACE.findall(turn.game.spell(step.action))}
        self._rules_out = cache(work.rules_out)
        self._positions: dict[object, _Position | None] = {}

    def run(self) -> Path | None:
        start = self._position(self._turn.steps[0].before)
        if start is None:
            raise Mismeasured(f"A recorded turn is taken for impossible: {self._turn}")
        best = self._pass(start, _FIRST_RATE, float("inf"), self._bound * _PERSISTENCE)
        if best is None:
            return None
        while better := self._pass(start, _HOPE * _taps(best) / (start.left + 1), _taps(best), self._bound):
            best = better
        return Path(best, not self._is_cut_short)

    def _pass(self, start: _Position, rate: float, limit: float, bound: int) -> tuple[Touch, ...] | None:
        """A path of fewer than `limit` taps. Once `bound` pages are known, it keeps to those."""
        self._is_cut_short, order = False, count(1)
        least: dict[tuple[_Position, str | None], int] = {(start, None): 0}
        queue: list[tuple[float, int, int, _Position, str | None, tuple[Touch, ...]]]
        queue = [(0, 0, 0, start, None, ())]
        while queue:
            _, _, taps, position, address, path = heappop(queue)
            if taps > least[position, address]:
                continue
            if address not in position.pages and self._pages >= bound:
                self._is_cut_short = True
                continue
            for edge in self._edges(position, address):
                total = taps + edge.taps
                if edge.position is None:
                    if total < limit:
                        return path + edge.touches
                elif total + 1 < limit and total < least.get((edge.position, edge.address), limit):
                    least[edge.position, edge.address] = total
                    promise = total + rate * edge.position.left + _ASIDE * edge.is_aside
                    heappush(
                        queue, (promise, next(order), total, edge.position, edge.address, path + edge.touches)
                    )
        return None

    def _edges(self, position: _Position, address: str | None) -> list[_Edge]:
        if address not in position.pages:
            self._pages += 1
            moves = self._controls.moves(position.state, address)
            position.pages[address] = [edge for move in moves if (edge := self._edge(position, move))]
        return position.pages[address]

    def _edge(self, position: _Position, move: Move) -> _Edge | None:
        if move.towards is not None and not any(self._after(position, (one,)) for one in move.towards):
            return None
        outcome = self._after(position, move.phrases) if move.phrases else _Outcome(position)
        if outcome is None:
            return None
        named = [] if move.phrases else _PLACE.findall(move.touch.label)
        touches, is_aside = (move.touch, *outcome.answer), bool(named) and self._places.isdisjoint(named)
        return _Edge(touches, _taps(touches), outcome.position, move.opens, is_aside)

    def _after(self, position: _Position, phrases: tuple[str, ...]) -> _Outcome | None:
        if any(map(self._rules_out, phrases)):
            return None
        if phrases not in position.after:
            try:
                position.after[phrases] = self._play(position.state, phrases)
            except Refusal as refusal:
                raise Mismeasured(f"{phrases} is offered, and refused ({refusal}) in {self._turn}") from None
        return position.after[phrases]

    def _play(self, state: Any, phrases: tuple[str, ...]) -> _Outcome | None:
        """As the table does: the phrases up to any chance, and then all that needs no decision."""
        game = self._game
        for phrase in phrases:
            for action in game.guide.read(state, phrase):
                if action == END:
                    return self._ending(state)
                state = game.advance(state, action)
            if is_chance_due(state):
                if (outcome := self._work.chance(state)) is None:
                    return None
                state = game.advance(state, outcome)
                break
        # While AP are spent, `end` is a choice, so nothing is forced.
        while not game.allows(state, END) and (forced := game.guide.forced(state)) is not None:
            state = game.advance(state, forced)
        position = self._position(state)
        return _Outcome(position) if position else None

    def _ending(self, state: Any) -> _Outcome | None:
        if self._game.advance(state, END) != self._turn.steps[-1].after:
            return None
        answer = self._controls.confirmation(state)
        return _Outcome(None, (answer,) if answer else ())

    def _position(self, state: Any) -> _Position | None:
        try:
            return self._positions[state]
        except KeyError:
            left = self._work.left(state)
            position = self._positions[state] = None if left is None else _Position(state, left)
            return position
