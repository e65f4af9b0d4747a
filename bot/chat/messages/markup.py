"""Text on its way into a Discord message."""

import re
from collections.abc import Iterable

from bot.model import Table

MESSAGE_LIMIT = 2000
_MARKUP = re.compile(r"[\\*_~`|\[\]>#]|^-|(?<=^[0-9])\.", re.MULTILINE)
#: Mentions and links have no escape, so an invisible space goes after their first sign.
_BREAKS = re.compile(r"[@<]|:(?=//)|\.(?=\w+/)")


def plain(text: str) -> str:
    """`text` such that Discord shows it as it is: no markup, mention or link."""
    # discord.py's own escape_markdown leaves markup alive inside anything shaped like a link.
    return _BREAKS.sub("\\g<0>\u200b", _MARKUP.sub(r"\\\g<0>", text))


def names(table: Table) -> tuple[str, ...]:
    return tuple(plain(name) for name in table.names)


def mentions(users: Iterable[int]) -> str:
    return " ".join(f"<@{user}>" for user in users)


def lines(*parts: str) -> str:
    return "\n".join(part for part in parts if part)


def clipped(text: str, limit: int) -> str:
    return text if len(text) <= limit else f"{text[: limit - 1]}…"


def timestamp(moment: float, style: str = "R") -> str:
    """A time that each reader sees in their own zone."""
    return f"<t:{int(moment)}:{style}>"


def link(guild: int, channel: int, message: int | None = None) -> str:
    return f"https://discord.com/channels/{guild or '@me'}/{channel}{f'/{message}' if message else ''}"
