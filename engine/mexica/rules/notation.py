"""Entries of the log, as text. Case and spacing are free on the way in."""

from functools import lru_cache

from engine.common import END, End, Resign, parse_number
from engine.errors import Unreadable
from engine.mexica.rules.actions import (
    SAVE,
    Action,
    Boat,
    Bridge,
    Canal,
    Deal,
    Discard,
    Found,
    Neutral,
    Save,
    Start,
    Teleport,
    Temple,
    Walk,
)
from engine.mexica.rules.board import NAMES, SQUARES, Square, names_of
from engine.mexica.rules.neutral_temples import in_order
from engine.words import say

NO_SQUARE = say("“{word}” is no square: columns run from A to U and rows from 1 to 14.")
NAMED_TWICE = say("A double canal covers two squares, and {square} is named twice.")
NO_ENTRY = say(
    "This is no entry of Mexica; they look like “{canal}”, “{temple}” or “{end}”.",
    canal="canal D2 D3",
    temple="temple F4 3",
    end="end",
)

_ON_A_SQUARE: dict[str, type[Start | Walk | Boat | Teleport | Found]] = {
    "start": Start,
    "walk": Walk,
    "boat": Boat,
    "teleport": Teleport,
    "found": Found,
}


def parse_square(word: str) -> Square:
    if word.upper() not in SQUARES:
        raise Unreadable(NO_SQUARE(word=word[:20]))
    return SQUARES[word.upper()]


@lru_cache(maxsize=4096)
def parse(entry: str) -> Action:
    match entry.lower().split():
        case [verb, square] if verb in _ON_A_SQUARE:
            return _ON_A_SQUARE[verb](parse_square(square))
        case ["canal", square]:
            return Canal(1 << parse_square(square))
        case ["canal", first, second]:
            if parse_square(first) == parse_square(second):
                raise Unreadable(NAMED_TWICE(square=first.upper()))
            return Canal(1 << parse_square(first) | 1 << parse_square(second))
        case ["temple", square, height]:
            return Temple(parse_square(square), parse_number(height))
        case ["bridge", square, "ns" | "ew" as way]:
            return Bridge(parse_square(square), way == "ns")
        case ["bridge", square, "ns" | "ew" as way, "from", source]:
            return Bridge(parse_square(square), way == "ns", parse_square(source))
        case ["save"]:
            return SAVE
        case ["end"]:
            return END
        case ["deal", *tokens]:
            return Deal(tuple(sorted(map(parse_number, tokens))))
        case ["neutral", *squares]:
            return in_order([parse_square(square) for square in squares])
        case ["discard", size]:
            return Discard(parse_number(size))
        case ["resign", seat]:
            return Resign(parse_number(seat) - 1)
    raise Unreadable(NO_ENTRY)


def spell(action: Action) -> str:
    match action:
        case Start(square) | Walk(square) | Boat(square) | Teleport(square) | Found(square):
            return f"{type(action).__name__.lower()} {NAMES[square]}"
        case Canal(squares):
            return " ".join(["canal", *names_of(squares)])
        case Temple(square, height):
            return f"temple {NAMES[square]} {height}"
        case Bridge(square, north_south, source):
            entry = f"bridge {NAMES[square]} {'ns' if north_south else 'ew'}"
            return entry if source is None else f"{entry} from {NAMES[source]}"
        case Save():
            return "save"
        case End():
            return "end"
        case Deal(tokens):
            return " ".join(["deal", *map(str, tokens)])
        case Neutral(temples):
            return " ".join(["neutral", *(NAMES[square] for square in temples)])
        case Discard(size):
            return f"discard {size}"
        case Resign(seat):
            return f"resign {seat + 1}"
