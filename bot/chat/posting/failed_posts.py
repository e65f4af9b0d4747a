"""Turns Discord's failures into those that the outboxes know."""

from collections.abc import Iterator
from contextlib import contextmanager

import discord

from bot.chat.gateway.connection import Connection
from bot.chat.gateway.discord_errors import DISCORD_FAILURES, is_passing, is_refusal
from bot.delivery.messenger import Gone, TryLater, Unreachable

_UNKNOWN_CHANNEL, _MISSING_ACCESS = 10003, 50001


def _is_gone(client: Connection, guild: int, channel: int, error: Exception) -> bool:
    """For what happened while the bot was down. The gateway must agree: an outage is no removal."""
    code = error.code if isinstance(error, discord.HTTPException) else 0
    is_deleted = code == _UNKNOWN_CHANNEL and client.get_channel(channel) is None
    is_removed = code == _MISSING_ACCESS and client.was_removed_from(guild)
    return (client.is_ready() and is_deleted) or is_removed


@contextmanager
def telling_failures_apart(client: Connection, guild: int, channel: int) -> Iterator[None]:
    try:
        yield
    except DISCORD_FAILURES as error:
        if _is_gone(client, guild, channel, error):
            raise Gone from error
        if is_refusal(error):
            raise Unreachable from error
        if is_passing(error):
            raise TryLater from error
        raise
