"""A game as its replayed log."""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
from typing import Generic, NamedTuple, Self, TypeVar

from engine.common import Agreed, End, Resign
from engine.errors import Refusal
from engine.game import A, A_co, Game, S, S_co
from engine.words import say

T = TypeVar("T")

BAD_ENTRY = say("Entry {number}, “{entry}”: {cause}")


class Step(NamedTuple, Generic[S_co, A_co]):
    """One entry of the log, between the positions before and after it."""

    before: S_co
    action: A_co
    after: S_co

    @property
    def seat(self) -> int | None:
        """Whose entry it is; None for chance, and for what all agree on."""
        if isinstance(self.action, Agreed):
            return None
        return self.action.seat if isinstance(self.action, Resign) else self.before.to_move

    @property
    def closes_turn(self) -> bool:
        """An `end`, the last entry of the game, or one that passes the move on, as a bid does."""
        if isinstance(self.action, End) or self.after.over:
            return True
        return self.before.to_move is not None and self.after.to_move not in (None, self.before.to_move)


def actions_of(steps: Iterable[Step], kind: type[T]) -> list[T]:
    return [step.action for step in steps if isinstance(step.action, kind)]


def without_end(game: Game[S, A], steps: Sequence[Step[S, A]]) -> Sequence[Step[S, A]]:
    """The steps without a last `end`, and without those that the table made just before it."""
    if not steps or not isinstance(steps[-1].action, End):
        return steps
    length = len(steps) - 1
    while length and _is_due_before_end(game, steps[length - 1]):
        length -= 1
    return steps[:length]


def _is_due_before_end(game: Game[S, A], step: Step[S, A]) -> bool:
    return step.seat is None and step.action in game.due_before_end(step.before)


class BadEntry(Refusal):
    def __init__(self, number: int, entry: str, cause: Refusal) -> None:
        super().__init__(BAD_ENTRY(number=number, entry=" ".join(entry[:60].split()), cause=cause.message))
        self.number = number
        self.cause = cause


@dataclass(frozen=True, slots=True)
class History(Generic[S, A]):
    game: Game[S, A]
    opening: S
    steps: tuple[Step[S, A], ...] = ()

    @classmethod
    def replay(
        cls, game: Game[S, A], players: int, options: Mapping[str, object], log: Iterable[str] = ()
    ) -> Self:
        """Raises `BadEntry` for the first entry that can't be read or made."""
        state = opening = game.opening(players, options)
        steps = []
        for number, entry in enumerate(log, 1):
            try:
                action = game.parse(entry)
                after = game.apply(state, action)
            except Refusal as cause:
                raise BadEntry(number, entry, cause) from cause
            steps.append(Step(state, action, after))
            state = after
        return cls(game, opening, tuple(steps))

    @property
    def state(self) -> S:
        return self.steps[-1].after if self.steps else self.opening

    def log(self, start: int = 0) -> list[str]:
        return [self.game.spell(step.action) for step in self.steps[start:]]

    def then(self, *actions: A) -> Self:
        """This history with more actions, each checked."""
        state, steps = self.state, []
        for action in actions:
            after = self.game.apply(state, action)
            steps.append(Step(state, action, after))
            state = after
        return replace(self, steps=self.steps + tuple(steps))

    def played(self, *actions: A) -> Self:
        """Like `then`, but as the bot makes them: each `end` comes after the entries that are due before it.

        It is for all new play, while `then` is for entries that are logged already.
        """
        history = replace(self, opening=self.state, steps=())
        for action in actions:
            history = history.then(*self.game.as_logged(history.state, action))
        return replace(self, steps=self.steps + history.steps)

    def before_end(self) -> Self:
        """Without a last `end` and the entries that were due before it. Any other history stays whole."""
        return self.cut(len(without_end(self.game, self.steps)))

    def cut(self, length: int) -> Self:
        return replace(self, steps=self.steps[:length])

    def turn_start(self) -> int:
        """How many entries came before the turn in progress."""
        start = len(self.steps)
        while start and not self.steps[start - 1].closes_turn:
            start -= 1
        return start

    def turn_so_far(self) -> tuple[Step[S, A], ...]:
        return self.steps[self.turn_start() :]

    def skipped(self) -> "History[S, A]":
        """With the least that the seat to move needs to finish its turn."""
        history = self
        while not (history := history.played(self.game.guide.idle(history.state))).steps[-1].closes_turn:
            pass
        return history

    def turns(self, start: int = 0) -> list[tuple[Step[S, A], ...]]:
        """The steps from `start`, split into turns. A drawn tile belongs to the turn that follows it."""
        turns = []
        for index in range(start, len(self.steps)):
            if self.steps[index].closes_turn or index == len(self.steps) - 1:
                turns.append(self.steps[start : index + 1])
                start = index + 1
        return turns
