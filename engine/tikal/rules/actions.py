"""One type for each entry of the log."""

from dataclasses import dataclass
from typing import TypeAlias

from engine.common import Chance, End, Resign
from engine.tikal.rules.board import Hex


@dataclass(frozen=True, slots=True)
class Draw(Chance):
    tile: int


@dataclass(frozen=True, slots=True)
class Find(Chance):
    #: An index into `TREASURES`, as all kinds of treasure are.
    kind: int


@dataclass(frozen=True, slots=True)
class Bid:
    points: int


@dataclass(frozen=True, slots=True)
class Pass:
    pass


@dataclass(frozen=True, slots=True)
class Take:
    tile: int


@dataclass(frozen=True, slots=True)
class Place:
    hex: Hex
    turning: int


@dataclass(frozen=True, slots=True)
class Deploy:
    hex: Hex
    leader: bool = False


@dataclass(frozen=True, slots=True)
class Move:
    source: Hex
    target: Hex
    leader: bool = False


@dataclass(frozen=True, slots=True)
class Travel:
    source: Hex
    target: Hex
    leader: bool = False


@dataclass(frozen=True, slots=True)
class Dig:
    hex: Hex


@dataclass(frozen=True, slots=True)
class Recover:
    hex: Hex


@dataclass(frozen=True, slots=True)
class Swap:
    seat: int
    give: int
    take: int


@dataclass(frozen=True, slots=True)
class Camp:
    hex: Hex


@dataclass(frozen=True, slots=True)
class Guard:
    hex: Hex


PASS = Pass()

Action: TypeAlias = (
    Draw
    | Find
    | Bid
    | Pass
    | Take
    | Place
    | Deploy
    | Move
    | Travel
    | Dig
    | Recover
    | Swap
    | Camp
    | Guard
    | End
    | Resign
)
