"""Searches over whole turns that are made of compound moves."""

from collections import Counter
from heapq import heappop, heappush
from random import Random
from typing import Any, NamedTuple

from engine.search.strategy import Planner

#: How many of the turns that are offered may begin with the same step.
_ALIKE = 2


class Line(NamedTuple):
    """The first steps of a turn. Lines sort best first, and the random number `lot` breaks ties."""

    loss: float
    lot: float
    actions: tuple[Any, ...]
    state: Any
    #: Identifies the line's first step: it is the `lot` of the line that had only that step.
    opening: float = 0


class TurnSearch:
    def __init__(self, rng: Random, overlooked: float = 0) -> None:
        self._rng, self._overlooked = rng, overlooked
        #: How many positions this object has valued, in all its searches.
        self.searched = 0

    def best(self, planner: Planner[Any, Any], state: Any, positions: int, count: int) -> list[Line]:
        """Returns up to `count` good and different turns, the best first. With a budget of 0 `positions`, it
        returns only the greedy turn."""
        start = Line(-planner.value(state), 0, (), state)
        if not positions:
            return [self._greedy(planner, start)]
        turns, begun = [], Counter[float]()
        for line in self._beam(planner, start, self.searched + positions):
            begun[line.opening] += 1
            if begun[line.opening] <= _ALIKE:
                turns.append(line)
                if len(turns) == count:
                    break
        return turns

    def _continuations(self, planner: Planner[Any, Any], line: Line) -> list[Line]:
        draw, steps = self._rng.random, list(planner.steps(line.state))
        if self._overlooked:
            steps = [step for step in steps if draw() >= self._overlooked] or steps
        lines = [
            Line(-planner.value(after), lot := draw(), line.actions + actions, after, line.opening or lot)
            for actions, after in steps
        ]
        self.searched += len(lines)
        return lines

    def _greedy(self, planner: Planner[Any, Any], line: Line) -> Line:
        """Takes the step that gains most, for as long as one gains anything."""
        while True:
            best = min(self._continuations(planner, line), default=line)
            if best.loss >= line.loss and planner.closing(line.state) is not None:
                return line
            line = best

    def _beam(self, planner: Planner[Any, Any], start: Line, limit: int) -> list[Line]:
        """Searches about until `searched` reaches `limit`. Returns the turns found, best first, with one turn
        for each value.

        A line competes only with those that have as much left to spend. Each such layer gets an even share
        of the positions that remain, and its best line is always continued. Lines of equal value in a layer
        are merged, which takes in every order of the same steps, and turns that mirror each other.
        """
        layers: list[list[Line]] = [[] for _ in range(planner.left(start.state))] + [[start]]
        found = {}
        for left in reversed(range(len(layers))):
            layer, merged = layers[left], set()
            stop = self.searched + max((limit - self.searched) // max(left, 1), 1)
            while layer:
                line = heappop(layer)
                if line.loss in merged:
                    continue
                merged.add(line.loss)
                if line.loss not in found and planner.closing(line.state) is not None:
                    found[line.loss] = line
                if self.searched < stop:
                    for child in self._continuations(planner, line):
                        heappush(layers[planner.left(child.state)], child)
        return sorted(found.values())
