"""Finds a position's best turn and its obvious one, both made of ideas such as "win that temple"."""

from collections.abc import Callable, Hashable, Iterable
from typing import Any, NamedTuple, Protocol, TypeAlias

#: The actions that carry out one idea, and the position after them.
Idea: TypeAlias = tuple[tuple[Any, ...], Any]


class Ideas(Protocol):
    """What a game tells the search about one turn."""

    def __call__(self, state: Any) -> Iterable[Idea]:
        """Returns the ideas that the seat to move can pay for. Each costs at least 1 AP."""

    def lead(self, state: Any) -> int:
        """Returns what `engine.game.lead_in` does, but faster."""

    def left(self, state: Any) -> int:
        """Returns the AP that the turn can still spend."""

    def closed(self, state: Any) -> Any | None:
        """Returns the position after the move that anyone would keep for last, which is Mexica's trip to the
        palace. Returns None if there is none to pay for."""

    def likeness(self, state: Any) -> Hashable:
        """Returns the same for positions that are so alike that only one of them need be searched."""


class Turn(NamedTuple):
    lead: int
    #: These lack the closing `end`.
    actions: tuple[Any, ...]
    ideas: int
    state: Any

    def merit(self) -> tuple[int, int]:
        return self.lead, -len(self.actions)


class Found(NamedTuple):
    turn: Turn
    #: How many positions were valued.
    positions: int
    #: Whether every turn that the ideas make up was tried.
    is_complete: bool


def best_turn(ideas: Ideas, state: Any, budget: int) -> Found:
    """Searches a beam, and values about `budget` positions at most.

    A turn competes only with those that have as many AP left. Each such layer gets an even share of the
    positions that remain, and its best turn is always continued.
    """
    best = Turn(ideas.lead(state), (), 0, state)
    layers: list[dict[Hashable, Turn]] = [{} for _ in range(ideas.left(state))] + [{None: best}]
    positions, is_complete = 0, True
    for left in range(len(layers) - 1, 0, -1):
        stop = positions + max((budget - positions) // max(left - 2, 1), 1)
        for turn in sorted(layers[left].values(), key=Turn.merit, reverse=True):
            if positions >= stop:
                is_complete = False
                break
            for longer in _continuations(ideas, turn):
                positions += 1
                layer, likeness = layers[ideas.left(longer.state)], ideas.likeness(longer.state)
                if likeness not in layer or len(longer.actions) < len(layer[likeness].actions):
                    layer[likeness] = longer
                    best = max(best, longer, key=Turn.merit)
    return Found(best, positions, is_complete)


def obvious_lead(ideas: Ideas, state: Any) -> int:
    """Returns the lead of a player who always takes the idea that gains most, at the lowest price."""
    return _greedy_lead(ideas, state, lambda gain, price: (gain, -price))


def thrifty_lead(ideas: Ideas, state: Any) -> int:
    """Returns the lead of a player who always takes the idea that gains most for each AP."""
    return _greedy_lead(ideas, state, lambda gain, price: (gain / price, gain))


def _greedy_lead(ideas: Ideas, root: Any, appeal: Callable[[int, int], tuple[float, int]]) -> int:
    """The player is greedy but has sense. Of ideas with equal appeal it takes the one that turns out best,
    and it tries the turn both with and without saving up for a closing move."""
    known: dict[Hashable, int] = {}

    def outcome(state: Any, saves_up: bool) -> int:
        key = ideas.likeness(state), ideas.left(state), saves_up
        if key not in known:
            lead, left = ideas.lead(state), ideas.left(state)
            choices: dict[tuple[float, int], list[Any]] = {}
            for _, after in ideas(state):
                gain = ideas.lead(after) - lead
                if gain > 0 and (not saves_up or _keeps_closing_move(ideas, state, after)):
                    choices.setdefault(appeal(gain, left - ideas.left(after)), []).append(after)
            if choices:
                known[key] = max(outcome(after, saves_up) for after in choices[max(choices)])
            else:
                known[key] = outcome(ideas.closed(state), False) if saves_up else lead
        return known[key]

    return max(outcome(root, saves_up) for saves_up in {False, ideas.closed(root) is not None})


def _keeps_closing_move(ideas: Ideas, before: Any, after: Any) -> bool:
    """Says whether an idea gains something besides the closing move, and leaves the AP for that move."""
    closed = ideas.closed(after)
    return closed is not None and ideas.lead(closed) > ideas.lead(ideas.closed(before))


def _continuations(ideas: Ideas, turn: Turn) -> list[Turn]:
    return [
        Turn(ideas.lead(after), turn.actions + actions, turn.ideas + 1, after)
        for actions, after in ideas(turn.state)
    ]
