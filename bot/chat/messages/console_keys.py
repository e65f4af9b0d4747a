"""A page's keys as buttons and lists. A key's id holds all that it does, so it outlives any restart."""

from collections.abc import Iterator, Sequence
from itertools import count
from string import ascii_letters
from typing import TypeAlias

from discord import ButtonStyle

from bot.chat.messages.controls import BLUE, GREEN, GREY, RED, Control, Tap, button, menu
from bot.model import View
from engine.guide.pages import Described, Key, KeyList, Look, Page
from engine.words import Text, seated

#: A text, or a row of controls.
Block: TypeAlias = Text | list[Control]


def _style(key: Key) -> ButtonStyle:
    """A key that plays is green, or red if it is final. One that only opens a page is grey or blue."""
    if key.look is Look.OFF:
        return GREY
    if key.phrases:
        return RED if key.look is Look.FINAL else GREEN
    return BLUE if key.look is Look.MAIN else GREY


def argument(opens: str = "", phrases: Sequence[str] = (), tag: str = "-") -> str:
    """The `tag` only keeps the ids of one message apart."""
    return tag + ";".join([opens, *phrases])


def read(argument: str) -> tuple[str, list[str]]:
    """The address that a key opens, and the phrases that it plays first."""
    opens, *phrases = argument[1:].split(";")
    return opens, phrases


def blocks(page: Page, base: Tap, names: Sequence[Text], view: View = "picture") -> Iterator[Block]:
    """`base` has the action, table and stamp of every control."""
    tags = (ascii_letters[number] for number in count())

    def line(key: Key, note: Text, tag: str) -> tuple[str, Text, Text]:
        return argument(key.opens, key.phrases, tag), seated(key.label, names), seated(note, names)

    def as_button(key: Key) -> Control:
        tap = base._replace(argument=argument(key.opens, key.phrases, next(tags)))
        return button(seated(key.label, names), tap, _style(key), disabled=key.look is Look.OFF)

    for block in page.blocks:
        if isinstance(block, KeyList):
            options = (line(*pair, tag) for pair, tag in zip(block.lines, ascii_letters, strict=False))
            yield [menu(seated(block.prompt, names), base._replace(argument=next(tags)), options)]
        elif isinstance(block, tuple):
            yield list(map(as_button, block))
        elif not isinstance(block, Described):
            yield seated(block, names)
        elif view == "text":
            yield seated(block.text, names)
