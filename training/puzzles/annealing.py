"""A second opinion on an answer: simulated annealing over any of the rules' legal actions, and trips.

It shares neither ideas nor valuation with the search that finds the answers. It makes its changes blindly,
and the rules check and score every one.
"""

from collections.abc import Callable, Sequence
from functools import lru_cache
from math import exp
from random import Random
from typing import Any, NamedTuple

from engine.common import End
from engine.game import AnyGame, is_chance_due, lead_in, seat_to_move
from training.puzzles.trips import FigureTrip, NobleTrip, figure_trips, noble_trips

#: The temperature, in points, at which each run starts and ends.
_HOT, _COLD = 3.0, 0.7
#: What an action costs in points while searching, so that idle ones make room for others.
_THRIFT = 0.3
#: How often a change begins with trips, and how often an action after a trip is one that the trip allowed.
_WITH_TRIPS, _FOLLOWING_ON = 0.75, 0.9
#: For each game: its random trips, and how many single actions may follow them, with repeats for weight.
_TRIPS: dict[str, tuple[Callable[[Any, Random], Sequence[object]], tuple[int, ...]]] = {
    "mexica": (noble_trips, (0, 1, 1, 1, 2, 2, 3)),
    "tikal": (figure_trips, (0, 0, 0, 0, 1, 2)),
}


class _Stage(NamedTuple):
    """A legal action or a trip, with the actions that it came to and the position after them."""

    wish: object
    actions: tuple[Any, ...]
    after: Any


class Try(NamedTuple):
    lead: int
    stages: tuple[_Stage, ...]

    @property
    def actions(self) -> tuple[Any, ...]:
        return tuple(action for stage in self.stages for action in stage.actions)


class Annealing:
    def __init__(self, game: AnyGame, state: Any, rng: Random) -> None:
        self._game, self._root, self._rng = game, state, rng
        self._trips, self._followers = _TRIPS[game.key]
        self._choices = lru_cache(maxsize=2000)(self._legal_by_kind)
        self._stage = lru_cache(maxsize=20_000)(self._carried_out)
        self._lead = lru_cache(maxsize=20_000)(lambda after: lead_in(game, after, seat_to_move(state)))

    def run(self, start: Sequence[Any], tries: int) -> Try:
        """Changes the turn `start` so many times, and values one position each time. Returns the best turn
        that it saw."""
        best = present = self._valued(self._then((), start))
        for done in range(tries):
            changed = self._valued(self._changed(present.stages))
            gain = changed.lead - present.lead - _THRIFT * (len(changed.actions) - len(present.actions))
            if self._rng.random() < exp(min(gain, 0) / (_HOT * (_COLD / _HOT) ** (done / tries))):
                present = changed
            if changed.lead > best.lead:
                best = changed
        return best

    def _changed(self, stages: tuple[_Stage, ...]) -> tuple[_Stage, ...]:
        """Drops some stages and adds others at one place. Later ones stay if they are still legal."""
        rng = self._rng
        start = rng.randint(0, len(stages))
        kept = [stage.wish for stage in stages[:start] + stages[start + rng.choice((0, 0, 1, 2, 3)) :]]
        at = rng.choice((start, rng.randint(0, len(kept))))
        made = self._then((), kept[:at])
        before = self._state(made)
        if with_trips := rng.random() < _WITH_TRIPS:
            made = self._then(made, self._trips(before, rng))
        for _ in range(rng.choice(self._followers) if with_trips else rng.randint(0, 3)):
            state = self._state(made)
            kinds = rng.random() < _FOLLOWING_ON and with_trips and self._choices(state, before)
            if kinds := kinds or self._choices(state, None):
                made = self._then(made, [rng.choice(rng.choice(kinds))])
        return self._then(made, kept[at:])

    def _state(self, stages: tuple[_Stage, ...]) -> Any:
        return stages[-1].after if stages else self._root

    def _valued(self, stages: tuple[_Stage, ...]) -> Try:
        return Try(self._lead(self._state(stages)), stages)

    def _then(self, stages: tuple[_Stage, ...], wishes: Sequence[object]) -> tuple[_Stage, ...]:
        for wish in wishes:
            if stage := self._stage(self._state(stages), wish):
                stages += (stage,)
        return stages

    def _carried_out(self, state: Any, wish: object) -> _Stage | None:
        actions = wish.actions(state) if isinstance(wish, NobleTrip | FigureTrip) else (wish,)
        for action in actions:
            if not self._game.allows(state, action):
                return None
            state = self._game.advance(state, action)
        return _Stage(wish, actions, state) if actions and not is_chance_due(state) else None

    def _legal_by_kind(self, state: Any, before: Any) -> list[list[Any]]:
        """Returns the legal actions, without those that were legal in the position `before`, if one is given.

        A kind is picked before an action, or hundreds of canals and teleports would crowd out four walks.
        """
        old = set(map(id, self._game.legal(before))) if before else set()
        kinds: dict[type, list[Any]] = {}
        for action in self._game.legal(state):
            if id(action) not in old:
                kinds.setdefault(type(action), []).append(action)
        kinds.pop(End, None)
        return list(kinds.values())
