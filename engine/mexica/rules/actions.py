"""One type for each entry of the log."""

from dataclasses import dataclass
from typing import TypeAlias

from engine.common import Agreed, Chance, End, Resign
from engine.mexica.rules.board import Square


@dataclass(frozen=True, slots=True)
class Deal(Chance):
    tokens: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Neutral(Chance):
    #: In the order of `NEUTRAL_HEIGHTS`.
    squares: tuple[Square, ...]


@dataclass(frozen=True, slots=True)
class Start:
    square: Square


@dataclass(frozen=True, slots=True)
class Canal:
    #: A bitboard of one square or two.
    squares: int


@dataclass(frozen=True, slots=True)
class Bridge:
    square: Square
    north_south: bool
    source: Square | None = None


@dataclass(frozen=True, slots=True)
class Walk:
    square: Square


@dataclass(frozen=True, slots=True)
class Boat:
    square: Square


@dataclass(frozen=True, slots=True)
class Teleport:
    square: Square


@dataclass(frozen=True, slots=True)
class Temple:
    square: Square
    height: int


@dataclass(frozen=True, slots=True)
class Found:
    square: Square


@dataclass(frozen=True, slots=True)
class Save:
    pass


@dataclass(frozen=True, slots=True)
class Discard(Agreed):
    size: int


SAVE = Save()

Action: TypeAlias = (
    Deal
    | Neutral
    | Start
    | Canal
    | Bridge
    | Walk
    | Boat
    | Teleport
    | Temple
    | Found
    | Save
    | Discard
    | End
    | Resign
)
