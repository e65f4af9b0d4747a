"""Searches over whole turns that are made of compound steps."""

from collections import Counter
from heapq import heappop, heappush
from random import Random
from typing import Any, NamedTuple

from engine.search.strategy import Planner

_ALIKE = 2


class Line(NamedTuple):
    """Some steps of a turn. Lines sort best first, and equals by lot."""

    loss: float
    lot: float
    actions: tuple[Any, ...]
    state: Any
    #: The lot of the line that is its first step.
    opening: float = 0


def best_turns(planner: Planner[Any, Any], state: Any, positions: int, count: int, rng: Random) -> list[Line]:
    """Up to `count` good turns, the best first. So that they differ, few begin with the same step."""
    if not positions:
        return [_greedy(planner, state, rng)]
    turns, begun = [], Counter[float]()
    for line in _beam(planner, state, positions, rng):
        begun[line.opening] += 1
        if begun[line.opening] <= _ALIKE:
            turns.append(line)
            if len(turns) == count:
                break
    return turns


def _continuations(planner: Planner[Any, Any], line: Line, rng: Random) -> list[Line]:
    return [
        Line(-planner.value(after), lot := rng.random(), line.actions + actions, after, line.opening or lot)
        for actions, after in planner.steps(line.state)
    ]


def _greedy(planner: Planner[Any, Any], state: Any, rng: Random) -> Line:
    """Takes the step that gains most, for as long as one gains anything."""
    line = Line(-planner.value(state), 0, (), state)
    while True:
        best = min(_continuations(planner, line, rng), default=line)
        if best.loss >= line.loss and planner.closing(line.state) is not None:
            return line
        line = best


def _beam(planner: Planner[Any, Any], state: Any, positions: int, rng: Random) -> list[Line]:
    """The turns found within about `positions`, best first and no two of the same value.

    A line competes only with those that have as much left to spend. Each such layer gets an even share of
    the positions that remain, and its best line is always continued. Lines of equal value in a layer are
    merged, which takes in every order of the same steps, and turns that mirror each other.
    """
    layers: list[list[Line]] = [[] for _ in range(planner.left(state) + 1)]
    layers[-1].append(Line(-planner.value(state), 0, (), state))
    found = {}
    for left in reversed(range(len(layers))):
        layer, merged = layers[left], set()
        floor = positions - max(positions // max(left, 1), 1)
        while layer:
            line = heappop(layer)
            if line.loss in merged:
                continue
            merged.add(line.loss)
            if line.loss not in found and planner.closing(line.state) is not None:
                found[line.loss] = line
            if positions > floor:
                for child in _continuations(planner, line, rng):
                    heappush(layers[planner.left(child.state)], child)
                    positions -= 1
    return sorted(found.values())
