"""A variation: moves that are tried on a private board, on which one person plays every seat.

It is kept as commands, each a list of entries. Only what the person chose is kept, and all that follows by
itself is made anew each time, so that the same commands can be tried on a board that has changed.
"""

from collections.abc import Iterable, Sequence
from itertools import groupby, takewhile
from typing import NamedTuple, TypeAlias

from engine.common import Agreed, Chance, End
from engine.errors import Refusal
from engine.game import AnyGame
from engine.history import History, Step

Commands: TypeAlias = Sequence[list[str]]


class Fault(NamedTuple):
    #: Of the command, counted from 1.
    number: int
    cause: Refusal


class Variation(NamedTuple):
    #: All that led to the position, with the commands that work.
    history: History
    #: How many of its steps come before the first command.
    start: int
    working: list[list[str]]
    faults: list[Fault]

    @property
    def steps(self) -> tuple[Step, ...]:
        return self.history.steps[self.start :]

    @property
    def before(self) -> History:
        return self.history.cut(self.start)

    @property
    def turns(self) -> list[tuple[Step, ...]]:
        return self.history.turns(self.start)

    @property
    def first_turn(self) -> History:
        """The history up to the end of the first turn, or as far as that turn has come."""
        return self.history.cut(self.start + sum(map(len, self.turns[:1])))

    @property
    def has_ended_a_turn(self) -> bool:
        return any(step.closes_turn for step in self.steps)


def _is_break(action: object) -> bool:
    return isinstance(action, End | Chance)


def as_commands(game: AnyGame, actions: Iterable[object]) -> list[list[str]]:
    """Actions that were chosen together. Each `end` and each draw becomes a command of its own."""
    commands: list[list[str]] = []
    for is_break, run in groupby((each for each in actions if not isinstance(each, Agreed)), _is_break):
        entries = list(map(game.spell, run))
        commands += [[entry] for entry in entries] if is_break else [entries]
    return commands


def up_to_first_break(game: AnyGame, commands: Commands) -> list[list[str]]:
    """The commands before the first `end` or draw."""
    return list(takewhile(lambda entries: not _is_break(game.parse(entries[0])), commands))


def _without_choice(history: History) -> object:
    """The next entry if it needs no decision, and else None."""
    guide, state = history.game.guide, history.state
    if state.to_move is None:
        outcomes = guide.outcomes(state)
        return outcomes[0] if len(outcomes) == 1 else None
    return guide.idle(state) if state.to_move in state.resigned else guide.forced(state)


def carried_on(history: History) -> History:
    """The history with all entries that follow by themselves."""
    while (action := _without_choice(history)) is not None:
        history = history.played(action)
    return history


def tried(before: History, commands: Commands) -> Variation:
    """Makes the commands that work.

    One that fails is passed over, up to the first `end` or draw. From there on a failure stops the variation,
    since the entries after it could fall to another seat.
    """
    game, history, working, faults = before.game, carried_on(before), [], []
    own = len(up_to_first_break(game, commands))
    for number, entries in enumerate(commands, 1):
        try:
            history = carried_on(history.played(*map(game.parse, entries)))
            working.append(entries)
        except Refusal as cause:
            faults.append(Fault(number, cause))
            if number > own:
                break
    return Variation(history, len(before.steps), working, faults)
