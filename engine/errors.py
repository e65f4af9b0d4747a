"""The three ways in which input can be refused: unreadable, ambiguous and illegal."""

from collections.abc import Sequence
from enum import Enum

from engine.words import ENGLISH, Argument, Text, listed, say


class Refusal(Exception):
    """Input that changes nothing. `message` tells the player why, and `str()` gives that in English."""

    def __init__(self, message: Text) -> None:
        super().__init__(message)
        self.message = message

    def __str__(self) -> str:
        return ENGLISH.plain(self.message)


class Unreadable(Refusal):
    """Text that is no entry."""


class Ambiguous(Refusal):
    """Text with several readings. The message asks which was meant."""


class Illegal(Refusal):
    """An action that breaks `rule`, whose value is the message that `facts` fill. A sequence is listed."""

    def __init__(self, rule: Enum, **facts: Argument | Sequence[Argument]) -> None:
        self.rule, self.facts = rule, facts
        super().__init__(rule.value(**{name: _argument(fact) for name, fact in facts.items()}))


def _argument(fact: Argument | Sequence[Argument]) -> Argument:
    return fact if isinstance(fact, str) or not isinstance(fact, Sequence) else listed(fact)


class CommonRule(Enum):
    OVER = say("The game is over.")
    NO_SUCH_SEAT = say("There is no seat {seat}; this game has {players} players.")
    RESIGNED = say("Seat {seat} has already resigned.")
    PLAYERS = say("A game is for 2 to 4 players, not {players}.")
    OPTION = say("{game} has no option “{name}”; it has {known}.")
    OPTION_VALUE = say("The option {name} can't be {value}; its values are {known}.")
