"""Putting keys in rows, and rows on a page."""

from collections.abc import Iterable, Sequence
from typing import TypeAlias

from engine.guide.pages import Key, KeyList, Row
from engine.tikal.rules.board import NAMES, Hex

Block: TypeAlias = str | Row | KeyList


def rows(keys: Sequence[Key], width: int) -> list[Row]:
    return [tuple(keys[start : start + width]) for start in range(0, len(keys), width)]


def room_for(blocks: Iterable[Block]) -> int:
    """How much of a page's `ROOM` they take."""
    return sum(
        1 if isinstance(block, str) else 2 if isinstance(block, KeyList) else 1 + len(block)
        for block in blocks
    )


def names(places: Iterable[Hex]) -> tuple[str, ...]:
    return tuple(NAMES[place] for place in sorted(set(places)))


def player(seat: int) -> str:
    """What the console replaces with the player's name."""
    return f"{{{seat}}}"


def sentences(*parts: str) -> str:
    """The parts that are not empty, each as a sentence."""
    return " ".join(f"{capital(part)}." for part in parts if part)


def capital(words: str) -> str:
    return words[:1].upper() + words[1:]
