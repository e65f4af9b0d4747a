"""Discord's own markup for people, channels, times and links. Each reader sees it in their own language."""

from collections.abc import Iterable

from engine.words import Markup, Text, spaced


def mention(user: int) -> Markup:
    return Markup(f"<@{user}>")


def mentions(users: Iterable[int]) -> Text:
    return spaced(*map(mention, users))


def role(number: int) -> Markup:
    return Markup(f"<@&{number}>")


def channel(number: int) -> Markup:
    return Markup(f"<#{number}>")


def timestamp(moment: float, style: str = "R") -> Markup:
    """A time that each reader sees in their own zone."""
    return Markup(f"<t:{int(moment)}:{style}>")


def link(guild: int, channel: int, message: int | None = None) -> Markup:
    return Markup(
        f"https://discord.com/channels/{guild or '@me'}/{channel}{f'/{message}' if message else ''}"
    )


def numbered(number: int, text: Text) -> Text:
    """An item of a numbered list."""
    return spaced(Markup(f"{number}."), text)
