"""What every game has: ending a turn, resigning, and numbers in entries."""

from dataclasses import dataclass

from engine.errors import CommonRule, Illegal, Unreadable
from engine.words import say


@dataclass(frozen=True, slots=True)
class End:
    pass


@dataclass(frozen=True, slots=True)
class Resign:
    seat: int


@dataclass(frozen=True, slots=True)
class Agreed:
    """The base of an entry that is no seat's, and is made when all the players agree. Like a resignation it
    may come at any moment, and is never listed as legal."""


@dataclass(frozen=True, slots=True)
class Chance:
    """The base of an entry that tells what a draw has brought."""


END = End()
NO_NUMBER = say("“{word}” is not a whole number of up to six digits.")


def check_seat(seat: int, players: int) -> None:
    if not 0 <= seat < players:
        raise Illegal(CommonRule.NO_SUCH_SEAT, seat=seat + 1, players=players)


def check_resign(seat: int, players: int, resigned: frozenset[int]) -> None:
    check_seat(seat, players)
    if seat in resigned:
        raise Illegal(CommonRule.RESIGNED, seat=seat + 1)


def parse_number(word: str) -> int:
    if not (word.isascii() and word.isdigit() and len(word) <= 6):
        raise Unreadable(NO_NUMBER(word=word[:20]))
    return int(word)
