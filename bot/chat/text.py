"""Text on its way into a Discord message."""

import discord

from bot.model import Table

MESSAGE_LIMIT = 2000


def plain(text: str) -> str:
    """`text` such that Discord shows it as it is: no markup, mention or link."""
    text = discord.utils.escape_mentions(discord.utils.escape_markdown(text, ignore_links=False))
    return text.replace("<", "<\u200b").replace("://", ":\u200b//")


def names(table: Table) -> tuple[str, ...]:
    return tuple(plain(name) for name in table.names)


def lines(*parts: str) -> str:
    return "\n".join(part for part in parts if part)


def clipped(text: str, limit: int) -> str:
    return text if len(text) <= limit else f"{text[: limit - 1]}…"


def timestamp(moment: float, style: str = "R") -> str:
    """A time that each reader sees in their own zone."""
    return f"<t:{int(moment)}:{style}>"


def link(guild: int, channel: int, message: int | None = None) -> str:
    return f"https://discord.com/channels/{guild}/{channel}{f'/{message}' if message else ''}"
