"""The three ways in which input can be refused: unreadable, ambiguous and illegal."""

from collections.abc import Iterable
from enum import Enum


class Refusal(Exception):
    """Input that changes nothing. `str()` of it is a sentence for the player."""


class Unreadable(Refusal):
    """Text that is no entry."""


class Ambiguous(Refusal):
    """Text with several readings. The message asks which was meant."""


class Illegal(Refusal):
    """An action that breaks `rule`, whose value is a template that `facts` fill."""

    def __init__(self, rule: Enum, **facts: object) -> None:
        super().__init__(rule)
        self.rule = rule
        self.facts = facts

    def __str__(self) -> str:
        return str(self.rule.value).format_map({name: _worded(fact) for name, fact in self.facts.items()})


class CommonRule(Enum):
    OVER = "The game is over."
    NO_SUCH_SEAT = "There is no seat {seat}; this game has {players} players."
    RESIGNED = "Seat {seat} has already resigned."
    PLAYERS = "A game is for 2 to 4 players, not {players}."
    OPTION = "{game} has no option “{name}”; it has {known}."
    OPTION_VALUE = "The option {name} can't be {value}; its values are {known}."


def listed(items: Iterable[object], last: str = "and") -> str:
    """Items as words: "4, 5 and 13"."""
    words = [str(item) for item in items]
    if len(words) < 2:
        return words[0] if words else "none"
    return f"{', '.join(words[:-1])} {last} {words[-1]}"


def _worded(fact: object) -> object:
    return listed(fact) if isinstance(fact, tuple | list) else fact
