"""Opening a table: a new lobby, a rematch, or an imported game."""

from collections.abc import Callable, Mapping
from functools import partial

import discord
from pydantic import TypeAdapter

from bot.chat.acting import act, caller_of, commit, defer, look
from bot.chat.client import Interaction, TapHandler
from bot.chat.controls import Tap
from bot.chat.permissions import require_permissions
from bot.model import Level, Setup, Status, Where
from bot.records import check_size, read_record
from bot.store import tables
from bot.tables import lobby
from bot.tables.errors import Refused
from bot.tables.sitting import Caller, Sitting
from engine.errors import listed
from engine.registry import GAMES

_LEVEL: TypeAdapter[Level] = TypeAdapter(Level)


def _given(values: Mapping[str, object]) -> dict[str, object]:
    return {name: value for name, value in values.items() if value is not None}


async def _open(
    interaction: Interaction,
    game: str,
    setup: Setup,
    seat: Callable[[Sitting], None],
    thread: discord.Thread | None = None,
) -> None:
    assert interaction.guild_id is not None and interaction.channel_id is not None
    channel = thread.id if thread else interaction.channel_id
    store = partial(interaction.client.desk.open, interaction.guild_id, channel, game, setup, seat)
    await commit(interaction, store, f"Your table is open in {thread.mention}." if thread else "")


async def open_lobby(
    interaction: Interaction, game: str, options: Mapping[str, object], **choices: object
) -> None:
    """What is not given is as this server last had it."""
    assert interaction.guild_id is not None
    last = await interaction.client.database.read(tables.last_setup, interaction.guild_id, game)
    setup = last.model_copy(update=_given(choices) | {"options": last.options | _given(options)})
    caller, channel, thread = caller_of(interaction), interaction.channel, None
    if setup.thread and isinstance(channel, discord.TextChannel):
        require_permissions(interaction, new_thread=True)
        await defer(interaction)
        kind = discord.ChannelType.news_thread if channel.is_news() else discord.ChannelType.public_thread
        name = f"{GAMES[game].title} with {caller.name}"
        thread = await channel.create_thread(name=name, type=kind, auto_archive_duration=10080)
    else:
        require_permissions(interaction)
    await _open(interaction, game, setup, partial(lobby.join, caller=caller), thread)


async def rematch(interaction: Interaction, tap: Tap) -> None:
    """Opens a lobby like the finished game's, or joins the one that another player has just opened."""
    old, caller = (await look(interaction)).table, caller_of(interaction)
    if old.seat_of(caller.user) is None:
        raise Refused(f"A rematch is for those who played. /{old.game} new opens a table of your own.")
    require_permissions(interaction)
    desk, here = interaction.client.desk, Where(old.channel)
    if (await desk.look(here)).table.status is Status.LOBBY:
        await commit(interaction, partial(desk.change, here, partial(lobby.join, caller=caller)))
        return

    def seat(sitting: Sitting) -> None:
        lobby.join(sitting, caller)
        for other in old.seats:
            if other.level and other.user is None:
                lobby.add_computer(sitting, caller, other.level)

    await _open(interaction, old.game, old.setup, seat)


def as_player(member: discord.Member) -> Caller:
    if member.bot:
        raise Refused("A seat is for a person. /game computer lets the computer play.")
    return Caller(member.id, member.display_name)


async def import_game(
    interaction: Interaction, file: discord.Attachment, members: list[discord.Member | None], setup: Setup
) -> None:
    require_permissions(interaction)
    check_size(file.size)
    await defer(interaction)
    record, history = await interaction.client.painter.run(read_record, await file.read())
    count = len(record.players)
    if any((member is None) == (seat < count) for seat, member in enumerate(members)):
        names = listed(Caller(0, name).name for name in record.players)
        raise Refused(
            f"That game has {count} seats ({names}). Name a member for each, as player1 to player{count}."
        )
    players = [as_player(member) for member in members if member]
    setup = setup.model_copy(update={"options": record.options})
    await _open(
        interaction, history.game.key, setup, partial(lobby.take_up, history=history, players=players)
    )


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
