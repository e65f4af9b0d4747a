"""Entries of the log, as text. Case and spacing are free on the way in."""

from functools import lru_cache

from engine.common import END, End, Resign, parse_number
from engine.errors import Unreadable
from engine.tikal.rules.actions import (
    PASS,
    Action,
    Bid,
    Camp,
    Deploy,
    Dig,
    Draw,
    Find,
    Guard,
    Move,
    Pass,
    Place,
    Recover,
    Swap,
    Take,
    Travel,
)
from engine.tikal.rules.board import HEXES, NAMES, Hex
from engine.tikal.rules.pieces import TREASURES
from engine.words import listed, say

NO_HEX = say("“{word}” is no hex: columns run from A to H and rows from 1 to 5.")
NO_TREASURE = say("“{word}” is no treasure; they are {kinds}.")
NO_ENTRY = say(
    "This is no entry of Tikal; they look like “{first}”, “{second}” or “{third}”.",
    first="place C4 2",
    second="move A5 B4",
    third="end",
)

_ON_A_HEX: dict[str, type[Dig | Recover | Camp | Guard]] = {
    "dig": Dig,
    "recover": Recover,
    "camp": Camp,
    "guard": Guard,
}
_WITH_A_NUMBER: dict[str, type[Draw | Take | Bid]] = {"draw": Draw, "take": Take, "bid": Bid}


def parse_hex(word: str) -> Hex:
    if word.upper() not in HEXES:
        raise Unreadable(NO_HEX(word=word[:20]))
    return HEXES[word.upper()]


def parse_treasure(word: str) -> int:
    if word not in TREASURES:
        raise Unreadable(NO_TREASURE(word=word[:20], kinds=listed(TREASURES)))
    return TREASURES.index(word)


@lru_cache(maxsize=4096)
def parse(entry: str) -> Action:
    match entry.lower().split():
        case [verb, place] if verb in _ON_A_HEX:
            return _ON_A_HEX[verb](parse_hex(place))
        case [verb, number] if verb in _WITH_A_NUMBER:
            return _WITH_A_NUMBER[verb](parse_number(number))
        case ["move" | "travel" as verb, source, target, *who] if who in ([], ["leader"]):
            return (Move if verb == "move" else Travel)(parse_hex(source), parse_hex(target), bool(who))
        case ["deploy", place, *who] if who in ([], ["leader"]):
            return Deploy(parse_hex(place), bool(who))
        case ["place", place, turning]:
            return Place(parse_hex(place), parse_number(turning))
        case ["swap", seat, give, take]:
            return Swap(parse_number(seat) - 1, parse_treasure(give), parse_treasure(take))
        case ["find", kind]:
            return Find(parse_treasure(kind))
        case ["pass"]:
            return PASS
        case ["end"]:
            return END
        case ["resign", seat]:
            return Resign(parse_number(seat) - 1)
    raise Unreadable(NO_ENTRY)


def spell(action: Action) -> str:
    verb = type(action).__name__.lower()
    match action:
        case Move(source, target, leader) | Travel(source, target, leader):
            return f"{verb} {NAMES[source]} {NAMES[target]}{' leader' * leader}"
        case Deploy(place, leader):
            return f"deploy {NAMES[place]}{' leader' * leader}"
        case Dig(place) | Recover(place) | Camp(place) | Guard(place):
            return f"{verb} {NAMES[place]}"
        case Draw(number) | Take(number) | Bid(number):
            return f"{verb} {number}"
        case Place(place, turning):
            return f"place {NAMES[place]} {turning}"
        case Swap(seat, give, take):
            return f"swap {seat + 1} {TREASURES[give]} {TREASURES[take]}"
        case Find(kind):
            return f"find {TREASURES[kind]}"
        case Pass() | End():
            return verb
        case Resign(seat):
            return f"resign {seat + 1}"
