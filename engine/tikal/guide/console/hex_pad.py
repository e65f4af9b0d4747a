"""A pad of keys that each open the page of one hex."""

from collections.abc import Iterable

from engine.guide.pages import ROW, Block, Key, KeyList, rows_of
from engine.tikal.rules.board import Hex, names_of
from engine.words import say

#: The most keys on a pad.
_KEYS = 25

FURTHER_EAST = say("Further east…", context="a list of hexes")


def pad(places: Iterable[Hex], verbs: tuple[str, ...], prefix: str = "") -> list[Block]:
    """The hexes are in the order of their names. A key's address is the `prefix` and its hex."""
    keys = [Key(name, f"{prefix}{name}", verbs=verbs) for name in names_of(places)]
    blocks: list[Block] = [*rows_of(keys[:_KEYS], ROW)]
    if rest := keys[_KEYS:]:
        blocks.append(KeyList(FURTHER_EAST, tuple((key, "") for key in rest)))
    return blocks
