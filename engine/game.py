"""The one protocol through which everything else knows a game."""

import json
from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from random import Random
from typing import TYPE_CHECKING, Generic, NamedTuple, Protocol, TypeAlias, TypeVar

from engine.common import End
from engine.errors import CommonRule, Illegal
from engine.guide import Guide
from engine.search.strategy import Strategy

MIN_PLAYERS, MAX_PLAYERS = 2, 4
OptionValue: TypeAlias = str | bool


class Position(Protocol):
    """An immutable, hashable state of any game."""

    @property
    def to_move(self) -> int | None:
        """The seat that acts next; None when chance is due or the game is over."""

    @property
    def ap(self) -> int:
        """AP left in the turn; 0 whenever none can be spent yet."""

    @property
    def scores(self) -> tuple[int, ...]: ...

    @property
    def resigned(self) -> frozenset[int]: ...

    @property
    def over(self) -> bool: ...


if TYPE_CHECKING:
    # With these defaults a bare `History` or `Step` is one of any game. Python has them only from 3.13.
    import typing_extensions

    S = typing_extensions.TypeVar("S", bound=Position, default=Position)
    A = typing_extensions.TypeVar("A", default=object)
    S_co = typing_extensions.TypeVar("S_co", bound=Position, default=Position, covariant=True)
    A_co = typing_extensions.TypeVar("A_co", default=object, covariant=True)
else:
    S, S_co = TypeVar("S", bound=Position), TypeVar("S_co", bound=Position, covariant=True)
    A, A_co = TypeVar("A"), TypeVar("A_co", covariant=True)


class Award(NamedTuple):
    """One line of a scoring.

    `kind` is "district", "palace", "temple", "guarded temple" or "treasures". `place` names a square or hex
    of it, if it has one; `worth` is its size or value. `claims` (heights, strengths, pieces held) and
    `points` are by seat.
    """

    kind: str
    place: str
    worth: int
    claims: tuple[int, ...]
    points: tuple[int, ...]


def totals(awards: tuple[Award, ...], players: int) -> tuple[int, ...]:
    return tuple(sum(award.points[seat] for award in awards) for seat in range(players))


@dataclass(frozen=True)
class Game(Generic[S, A]):
    key: str
    title: str
    #: Each option's values, the default first.
    options: Mapping[str, tuple[OptionValue, ...]]
    #: The position before the first entry, from a player count and a value for every option.
    set_up: Callable[[int, Mapping[str, OptionValue]], S]
    legal: Callable[[S], list[A]]
    #: Raises `Illegal` unless the action may be made.
    check: Callable[[S, A], None]
    #: The position after an action that is known to be legal.
    advance: Callable[[S, A], S]
    #: Picks the outcome when chance is due.
    chance: Callable[[S, Random], A]
    parse: Callable[[str], A]
    spell: Callable[[A], str]
    #: What every seat would be paid if scored now. Empty when the game is over.
    standing: Callable[[S], tuple[Award, ...]]
    #: What is paid if the turn ends in this position; None if that brings no scoring.
    scoring: Callable[[S], tuple[Award, ...] | None]
    #: By seat, what decides the game: points, then each tie-break.
    merits: Callable[[S], list[tuple[int, ...]]]
    #: What helps a person to play it.
    guide: Guide[S, A]
    #: What the computer player knows of this game.
    strategy: Strategy[S, A]
    #: The entries that the table itself makes just before an `end` in this position. The rules don't ask for
    #: them, so a log without them is as good.
    due_before_end: Callable[[S], list[A]] = lambda state: []
    #: The options that the first release lacks. A record leaves them out at their defaults.
    later_options: tuple[str, ...] = ()
    #: The sets of options that have a name.
    rule_sets: Mapping[str, Mapping[str, OptionValue]] = field(default_factory=dict)

    def settle_options(self, chosen: Mapping[str, object]) -> dict[str, OptionValue]:
        """`chosen`, checked, with the defaults filled in."""
        settled = {name: values[0] for name, values in self.options.items()}
        for name, value in chosen.items():
            if name not in self.options:
                raise Illegal(CommonRule.OPTION, game=self.title, name=name[:40], known=list(self.options))
            values = self.options[name]
            if not isinstance(value, str | bool) or value not in values:
                known = [json.dumps(known) for known in values]
                raise Illegal(CommonRule.OPTION_VALUE, name=name, value=json.dumps(value)[:40], known=known)
            settled[name] = value
        return settled

    def opening(self, players: int, options: Mapping[str, object] | None = None) -> S:
        if not MIN_PLAYERS <= players <= MAX_PLAYERS:
            raise Illegal(CommonRule.PLAYERS, players=players)
        return self.set_up(players, self.settle_options(options or {}))

    def allows(self, state: S, action: A) -> bool:
        try:
            self.check(state, action)
        except Illegal:
            return False
        return True

    def apply(self, state: S, action: A) -> S:
        self.check(state, action)
        return self.advance(state, action)

    def as_logged(self, state: S, action: A) -> list[A]:
        """The entries that the table logs for an action: any that are due before it, and then itself."""
        return [*self.due_before_end(state), action] if isinstance(action, End) else [action]

    def ranks(self, state: S) -> list[int]:
        """By seat, how many stand better. Those who resigned come after all others."""
        claims = [(seat not in state.resigned, merit) for seat, merit in enumerate(self.merits(state))]
        return [sum(other > claim for other in claims) for claim in claims]

    def winners(self, state: S) -> tuple[int, ...]:
        return tuple(seat for seat, rank in enumerate(self.ranks(state)) if not rank) if state.over else ()


#: A game as all that serves any game sees it. Hand it only positions and actions of its own.
AnyGame: TypeAlias = Game[Position, object]


def points_if_scored(game: AnyGame, state: Position) -> list[int]:
    due = totals(game.standing(state), len(state.scores))
    return [score + more for score, more in zip(state.scores, due, strict=True)]


def lead_in(game: AnyGame, state: Position, seat: int) -> int:
    """The seat's lead over the best of the rivals who play on, if scored now. It is negative if behind."""
    points = points_if_scored(game, state)
    rivals = [other for other in range(len(points)) if other != seat]
    rivals = [other for other in rivals if other not in state.resigned] or rivals
    return points[seat] - max(points[other] for other in rivals)


def is_chance_due(state: Position) -> bool:
    return state.to_move is None and not state.over


def seat_to_move(state: Position) -> int:
    """Raises `ValueError` if nobody is."""
    if state.to_move is None:
        raise ValueError("Nobody is to move: the game is over, or chance is due.")
    return state.to_move
