"""What a game tells the search: its compound moves, and what a position is worth."""

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass, field
from random import Random
from typing import Any, Generic, Protocol, TypeAlias, TypeVar

from engine.search.assets import Asset
from engine.search.forecast import Forecast
from engine.search.levels import Level

S = TypeVar("S")
A = TypeVar("A")
A_co = TypeVar("A_co", covariant=True)

#: How much each seat's points count: 1 for the player who searches, and less than 0 for a rival.
Stakes: TypeAlias = tuple[float, ...]


class Planner(Protocol[S, A_co]):
    """Lists and values the ways to play one turn. A planner is made for a position, and is asked only about
    that position and those that its steps lead to."""

    def outright(self, rng: Random) -> A_co | None:
        """Returns the action to make if this decision takes no search, such as a bid. Otherwise None."""

    def steps(self, state: S) -> Iterable[tuple[tuple[A_co, ...], S]]:
        """Returns the compound moves worth trying, each with the position after it.

        A step that brings chance leads to a stand-in position, in which the outcome counts as its average.
        """

    def left(self, state: S) -> int:
        """Returns how much the turn still has to spend, such as AP. No step may raise it."""

    def closing(self, state: S) -> tuple[A_co, ...] | None:
        """Returns the actions that finish the turn, or None if it can't be finished yet."""

    def value(self, state: S) -> float:
        """Returns the sum of each seat's projected points times its stake, if the turn is finished here."""

    def next_turn(self, state: S) -> S | None:
        """Returns the position in which the next player starts if the turn is finished here, with chance left
        out. Returns None if the game ends."""

    def forecast(self, state: S) -> Forecast:
        """Returns how the game is expected to end if the turn is finished here.

        The search uses it to tell a safe lead from a shaky one, and to find the rival to beat. It is also
        asked about the position that the planner was made for.
        """


@dataclass(frozen=True)
class Strategy(Generic[S, A]):
    #: The numbers of the evaluation, which only the game's planner reads.
    weights: Any
    #: Makes a planner from a position in which a seat is to move, the stakes and the weights.
    planner: Callable[[S, Stakes, Any], Planner[S, A]]
    #: Says whether the computer agrees to a legal `Agreed` entry. It must be quick enough for the event loop.
    agrees: Callable[[S, A], bool] = lambda state, action: True
    #: Like `planner`, for the turns of rivals that the search foresees. It may have steps that the computer
    #: would not play itself. Without it, rivals are foreseen with `planner`.
    rival: Callable[[S, Stakes, Any], Planner[S, A]] | None = None
    #: Replaces some of `LEVELS`, for a game that needs other budgets or mistakes to space them evenly.
    levels: Mapping[str, Level] = field(default_factory=dict)
    #: Removes from a position whatever `closing` would still spend. The coach uses it to judge a turn that a
    #: person ended without spending that.
    spent: Callable[[S], S] = lambda state: state
    #: Lists what a seat has. The coach takes two turns that miss the same asset for one mistake.
    assets: Callable[[S, int], Iterable[Asset]] = lambda state, seat: ()
