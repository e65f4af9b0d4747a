"""The pages of the console: what a game offers to tap in a position, and what its picture is to show.

A page is a pure function of a position and an *address*, a short text that only its game understands. The
first page's is "", and none holds a ";". Any address gives a page: one that no longer fits the position gives
the nearest that does. The console puts the turn so far above a page, and Back, Undo and End turn below.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple, TypeAlias

from engine.words import Text, dotted, say

#: The most keys in a row, and lines in a list.
ROW, LIST = 5, 25
#: What a page may hold, counting 1 for each text, row and key, and 2 for a list.
ROOM = 33
#: The characters of a key's address and phrases, joined by ";".
PAYLOAD = 76
#: So many rows of the first page are also the buttons under the public board, without the texts.
BOARD_ROWS = 3
#: The most alternatives on one picture.
SHEET = 6

AP, FREE = say("{n} AP", "{n} AP"), say("free", context="what a move costs")


class Look(Enum):
    PLAIN = auto()
    #: Stands out: the likely way on, or the chosen square of a pad.
    MAIN = auto()
    #: Can't be undone: it draws, or passes the move on.
    FINAL = auto()
    #: Can't be tapped, and only keeps a pad's shape.
    OFF = auto()


class Key(NamedTuple):
    """One tap. It plays its phrases, if it has any, as one command; then the page at `opens` shows."""

    label: Text
    opens: str = ""
    phrases: tuple[str, ...] = ()
    look: Look = Look.PLAIN
    #: For a key that opens a page, the verbs that it leads to. A lesson hides it until one of them is taught.
    verbs: tuple[str, ...] = ()


@dataclass(frozen=True)
class KeyList:
    """A list for the long tail, which costs two taps. Each line is a key with a note."""

    prompt: Text
    lines: tuple[tuple[Key, Text], ...]


@dataclass(frozen=True)
class Described:
    """A text that says what the picture shows, and so is only for those who see no picture."""

    text: Text


class Role(Enum):
    """Why a place is marked."""

    #: What has been chosen, or what a key would build on.
    CHOSEN = auto()
    #: Where a piece would come from.
    SOURCE = auto()
    #: A place that can be chosen. Its label, if any, is its name or that of the key that leads to it.
    TARGET = auto()
    #: A place that can be reached. It shows its cost, and has no label.
    REACH = auto()


class Mark(NamedTuple):
    #: One square or hex; or several, which are outlined together under one label.
    places: tuple[str, ...]
    role: Role
    label: Text = ""
    #: For `Role.REACH`, the whole cost in AP of getting there.
    cost: int = 0


class Alternative(NamedTuple):
    """One of several choices that the console's picture shows side by side, each as a small picture."""

    #: A letter or digit, which the key that chooses it also has.
    label: str
    #: A few words under it, such as its price.
    caption: Text
    #: As on a `Page`.
    preview: tuple[str, ...]
    marks: tuple[Mark, ...]
    focus: tuple[str, ...]


Row: TypeAlias = tuple[Key, ...]
Block: TypeAlias = Text | Described | Row | KeyList


def priced(label: Text, price: int) -> Text:
    """A key's label with what it costs."""
    return dotted(label, AP(n=price) if price else FREE)


def rows_of(keys: Sequence[Key], width: int) -> list[Row]:
    return [tuple(keys[start : start + width]) for start in range(0, len(keys), width)]


class Page(NamedTuple):
    #: From top to bottom. Texts and labels may hold a `Player`.
    blocks: tuple[Block, ...]
    #: The address to which Back leads; None on the first page.
    back: str | None = None
    marks: tuple[Mark, ...] = ()
    #: The places that the picture must show, as large as it can. With none, it shows the whole board.
    focus: tuple[str, ...] = ()
    #: Phrases that the picture shows as if they were played, such as a tile that is tried in place.
    preview: tuple[str, ...] = ()
    #: If there are any, the picture is a sheet of these, and not one map. At most `SHEET`.
    alternatives: tuple[Alternative, ...] = ()
    #: Whether the picture shows the players' cards in place of the map, as for a swap of treasures.
    shows_hands: bool = False

    @property
    def keys(self) -> list[Key]:
        """All that can be tapped or picked."""
        keys: list[Key] = []
        for block in self.blocks:
            if isinstance(block, KeyList):
                keys += (key for key, _ in block.lines)
            elif isinstance(block, tuple):
                keys += block
        return [key for key in keys if key.look is not Look.OFF]
