"""Why a table did not do what was asked."""

from typing import Literal, NamedTuple, TypeAlias

from engine.errors import Refusal

Deed: TypeAlias = Literal["end", "skip", "stand-in", "offer", "start"]


class Way(NamedTuple):
    """Something that the reader of a refusal may do instead."""

    kind: Literal["join", "options", "plan", "rewind", "find a table", "new thread"]
    table: int = 0
    game: str = ""


def elsewhere(game: str) -> tuple[Way, ...]:
    return Way("find a table"), Way("new thread", game=game)


class Refused(Refusal):
    """Against the rules of the table, rather than those of the game."""

    def __init__(self, message: str, *ways: Way) -> None:
        super().__init__(message)
        self.ways = ways


class Busy(Refused):
    def __init__(self) -> None:
        super().__init__("I'm busy, and nothing was changed. Please try again in a moment.")


class Stale(Refused):
    """A tap on a button that was made for an earlier position or plan."""


class NotYourTurn(Refused):
    def __init__(self, name: str, table: int) -> None:
        super().__init__(f"It is {name}'s turn. While you wait, you can plan your own.", Way("plan", table))


class PlanChanged(Stale):
    def __init__(self) -> None:
        super().__init__(
            "What your plan gains or costs has changed since you made it, so it is not played yet."
        )


class Unconfirmed(Refused):
    """A question to answer first. `stamp` is the turn for a skip, and else the revision."""

    def __init__(self, question: str, deed: Deed, table: int, stamp: int = 0, argument: str = "") -> None:
        super().__init__(question)
        self.deed = deed
        self.table = table
        self.stamp = stamp
        #: The level of a stand-in, or the id of a newcomer.
        self.argument = argument


class Repeated(Exception):
    """A second delivery of a command that was already applied, and answered."""


class Damaged(Exception):
    """A stored table that can't be loaded."""

    def __init__(self, table: int, cause: Exception) -> None:
        super().__init__(f"Game {table} can't be loaded: {cause}")
        self.table = table
