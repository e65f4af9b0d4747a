"""What the search needs to know of a set of controls."""

from collections.abc import Iterable
from typing import Any, NamedTuple, Protocol


class Touch(NamedTuple):
    """A button that is tapped, or a line that is picked from a list."""

    label: str
    #: Which of the message's lists holds it, from 0; None for a button.
    menu: int | None = None
    #: How many with the same label come before it, among the buttons that can be tapped or in its list.
    twins: int = 0

    @property
    def taps(self) -> int:
        return 1 if self.menu is None else 2

    def __str__(self) -> str:
        return f"[{self.label}]" if self.menu is None else f"[list: {self.label}]"


class Move(NamedTuple):
    """A touch plays its phrases as one command; then the page at `opens` shows, or with None the board."""

    touch: Touch
    opens: str | None
    phrases: tuple[str, ...] = ()
    #: If known, all the phrases for which that page is worth opening.
    towards: tuple[str, ...] | None = None


class Controls(Protocol):
    def moves(self, state: Any, address: str | None) -> Iterable[Move]:
        """All that can be done on a page, or with None on the public board."""

    def confirmation(self, state: Any) -> Touch | None:
        """The answer to the question that is asked before a turn ends in this position, if one is."""


def told_apart(moves: Iterable[Move]) -> list[Move]:
    """A page's moves, from top to bottom, with `Touch.twins` filled in."""
    seen: dict[Touch, int] = {}
    found = []
    for move in moves:
        twins = seen[move.touch] = seen.get(move.touch, -1) + 1
        found.append(move._replace(touch=move.touch._replace(twins=twins)) if twins else move)
    return found
