"""Opening a table: a new lobby or a rematch."""

import math
from collections.abc import Callable, Mapping
from functools import partial

import discord
from pydantic import TypeAdapter

from bot.chat.client import Interaction, TapHandler
from bot.chat.controls import Tap
from bot.chat.interactions import act, answer_change, caller_of, defer, look
from bot.chat.permissions import require_open_thread, require_permissions
from bot.model import MINUTE, Level, Setup, Status, Where
from bot.tables import lobby
from bot.tables.errors import Refused
from bot.tables.loaded_table import LoadedTable
from engine.registry import GAMES

_LEVEL: TypeAdapter[Level] = TypeAdapter(Level)


def _given(values: Mapping[str, object]) -> dict[str, object]:
    return {name: value for name, value in values.items() if value is not None}


async def open_table(
    interaction: Interaction,
    game: str,
    setup: Setup,
    seat: Callable[[LoadedTable], None],
    thread: discord.Thread | None = None,
) -> None:
    assert interaction.guild_id is not None and interaction.channel_id is not None
    await require_open_thread(interaction)
    channel = thread.id if thread else interaction.channel_id
    tables, opener = interaction.client.tables, interaction.user.id
    store = partial(tables.open_table, interaction.guild_id, channel, game, setup, seat, opener=opener)
    await answer_change(interaction, store, f"Your table is open in {thread.mention}." if thread else "")


async def _open_thread(channel: discord.TextChannel, name: str) -> discord.Thread:
    kind = discord.ChannelType.news_thread if channel.is_news() else discord.ChannelType.public_thread
    try:
        return await channel.create_thread(name=name, type=kind, auto_archive_duration=10080)
    except discord.RateLimited as limit:
        raise Refused(
            f"Discord lets me open no more threads here for {math.ceil(limit.retry_after / MINUTE)} min. "
            "Try again then, or play in this channel with thread:False."
        ) from None


async def open_lobby(
    interaction: Interaction, game: str, options: Mapping[str, object], **choices: object
) -> None:
    """What is not given is as this server last had it."""
    assert interaction.guild_id is not None
    last = await interaction.client.tables.queries.last_setup(interaction.guild_id, game)
    setup = last.model_copy(update=_given(choices) | {"options": last.options | _given(options)})
    caller, channel, thread = caller_of(interaction), interaction.channel, None
    if setup.thread and isinstance(channel, discord.TextChannel):
        require_permissions(interaction, new_thread=True)
        await interaction.client.tables.require_room(caller.user)
        await defer(interaction)
        thread = await _open_thread(channel, f"{GAMES[game].title} with {caller.name}")
    else:
        require_permissions(interaction)
    await open_table(interaction, game, setup, partial(lobby.join, caller=caller), thread)


async def rematch(interaction: Interaction, tap: Tap) -> None:
    """Opens a lobby like the finished game's, or joins the one that another player has just opened."""
    old, caller = (await look(interaction)).table, caller_of(interaction)
    require_permissions(interaction)
    tables, here = interaction.client.tables, Where(old.channel)
    seat = partial(lobby.seat_for_rematch, caller=caller, old=old)
    if (await tables.look(here)).table.status is Status.LOBBY:
        await answer_change(interaction, partial(tables.change, here, seat))
    else:
        await open_table(interaction, old.game, old.setup, seat)


TAPS: dict[str, TapHandler] = {
    "join": lambda interaction, tap: act(interaction, lobby.join),
    "leave": lambda interaction, tap: act(interaction, lobby.leave),
    "start": lambda interaction, tap: act(interaction, lobby.start),
    "add": lambda interaction, tap: act(
        interaction, lobby.add_computer, _LEVEL.validate_python(tap.argument), tap.stamp
    ),
    "remove": lambda interaction, tap: act(interaction, lobby.remove_computer, tap.stamp),
    "rematch": rematch,
}
