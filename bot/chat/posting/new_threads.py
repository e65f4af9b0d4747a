"""Opening a thread, whose name a server can forbid, and of which it can have only so many."""

from collections.abc import Awaitable, Callable
from typing import TypeVar

import discord

from bot.chat.gateway.discord_errors import THREAD_CAPS, Code, Kind, ignoring, is_any
from bot.delivery.messenger import NameRefused, TooManyThreads

T = TypeVar("T")


async def open_named(start: Callable[[str], Awaitable[T]], name: str, plain_name: str) -> T:
    """`plain_name` holds nothing that anyone typed. Raises `TooManyThreads`, or `NameRefused` for both."""
    try:
        with ignoring(Kind.TITLE, Code.INVALID_FORM_BODY):
            return await start(name)
        return await start(plain_name)
    except discord.HTTPException as error:
        if is_any(error, *THREAD_CAPS):
            raise TooManyThreads from error
        if is_any(error, Kind.TITLE):
            raise NameRefused from error
        raise
