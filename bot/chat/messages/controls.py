"""Buttons and menus. All that one means is in its `custom_id`, so it works after any restart.

Taps are routed from `on_interaction`, and no view is ever left in discord.py's view store. That avoids
its `DynamicItem` registry, from which an expiring view can remove every game's buttons, and which
ignores a tap on a button that has since been edited away.
"""

import re
from collections.abc import Iterable, Sequence
from typing import Any, NamedTuple, TypeAlias

import discord

from bot.chat.messages.markup import clipped

Control: TypeAlias = discord.ui.Item[Any]
GREY, BLUE, GREEN, RED = (
    discord.ButtonStyle.secondary,
    discord.ButtonStyle.primary,
    discord.ButtonStyle.success,
    discord.ButtonStyle.danger,
)
ROW = 5


class Tap(NamedTuple):
    """Posted buttons outlive releases: add actions, and never change what one means."""

    action: str
    table: int = 0
    #: What it was made for: the table's revision or turn, or a plan's version.
    stamp: int = 0
    argument: str = ""

    def __str__(self) -> str:
        return f"1|{self.action}|{self.table}|{self.stamp}|{self.argument}"

    @classmethod
    def parse(cls, custom_id: str) -> "Tap | None":
        match = re.fullmatch(r"1\|([a-z-]+)\|([0-9]{1,18})\|([0-9]{1,18})\|(.*)", custom_id)
        return cls(match[1], int(match[2]), int(match[3]), match[4]) if match else None


def button(label: str, tap: Tap, style: discord.ButtonStyle = GREY, *, disabled: bool = False) -> Control:
    return discord.ui.Button(label=clipped(label, 80), custom_id=str(tap), style=style, disabled=disabled)


def menu(prompt: str, tap: Tap, options: Iterable[tuple[str, str, str]]) -> Control:
    """From (value, label, note)."""
    choices = [
        discord.SelectOption(value=value, label=clipped(label, 100), description=clipped(note, 100) or None)
        for value, label, note in options
    ]
    return discord.ui.Select(placeholder=prompt, custom_id=str(tap), options=choices)


def member_menu(prompt: str, tap: Tap) -> Control:
    return discord.ui.UserSelect(placeholder=prompt, custom_id=str(tap))


def form(title: str, tap: Tap, label: str, value: str, longest: int) -> discord.ui.Modal:
    """With one line of text, which may be left empty."""
    made = discord.ui.Modal(title=title, custom_id=str(tap))
    field = discord.ui.TextInput[Any](custom_id="text", default=value, required=False, max_length=longest)
    made.add_item(discord.ui.Label(text=label, component=field))
    made.stop()
    return made


def in_rows(buttons: Sequence[Control]) -> list[Sequence[Control]]:
    return [buttons[start : start + ROW] for start in range(0, len(buttons), ROW)]


def view(rows: Sequence[Sequence[Control]]) -> discord.ui.View:
    made = discord.ui.View(timeout=None)
    for number, row in enumerate(filter(None, rows)):
        for control in row:
            control.row = number
            made.add_item(control)
    made.stop()
    return made
