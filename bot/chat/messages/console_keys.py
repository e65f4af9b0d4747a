"""A page's keys as buttons and lists. A key's id holds all that it does, so it outlives any restart."""

from collections.abc import Iterator, Sequence
from itertools import count
from string import ascii_letters
from typing import TypeAlias

from bot.chat.messages import markup
from bot.chat.messages.controls import BLUE, GREY, RED, Control, Tap, button, menu
from engine.guide.pages import Key, KeyList, Look, Page

#: A text, or a row of controls.
Block: TypeAlias = str | Sequence[Control]

_STYLES = {Look.PLAIN: GREY, Look.MAIN: BLUE, Look.FINAL: RED, Look.OFF: GREY}


def argument(opens: str = "", phrases: Sequence[str] = (), tag: str = "-") -> str:
    """The `tag` only keeps the ids of one message apart."""
    return tag + ";".join([opens, *phrases])


def read(argument: str) -> tuple[str, list[str]]:
    """The address that a key opens, and the phrases that it plays first."""
    opens, *phrases = argument[1:].split(";")
    return opens, phrases


def blocks(page: Page, base: Tap, names: Sequence[str]) -> Iterator[Block]:
    """`base` has the action, table and stamp of every control."""
    tags = (ascii_letters[number] for number in count())

    def line(key: Key, note: str, tag: str) -> tuple[str, str, str]:
        return argument(key.opens, key.phrases, tag), key.label.format(*names), note.format(*names)

    def as_button(key: Key) -> Control:
        tap = base._replace(argument=argument(key.opens, key.phrases, next(tags)))
        return button(key.label.format(*names), tap, _STYLES[key.look], disabled=key.look is Look.OFF)

    for block in page.blocks:
        if isinstance(block, str):
            yield markup.plain(block.format(*names))
        elif isinstance(block, KeyList):
            lines = (line(*pair, tag) for pair, tag in zip(block.lines, ascii_letters, strict=False))
            yield [menu(block.prompt.format(*names), base._replace(argument=next(tags)), lines)]
        else:
            yield list(map(as_button, block))
