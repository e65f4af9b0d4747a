"""Going on with a game from its record."""

from functools import partial

import discord

from bot.chat.client import Interaction
from bot.chat.commands.new_table import open_table
from bot.chat.interactions import as_player, caller_of, defer
from bot.chat.permissions import require_permissions
from bot.model import Setup
from bot.records import check_size, read_record
from bot.tables import lobby


async def import_game(
    interaction: Interaction, file: discord.Attachment, members: list[discord.Member | None], setup: Setup
) -> None:
    require_permissions(interaction)
    check_size(file.size)
    named = [as_player(member) if member else None for member in members]
    await defer(interaction)
    record, history = await interaction.client.painter.run(read_record, await file.read())
    seat = partial(
        lobby.take_up, caller=caller_of(interaction), history=history, names=record.players, named=named
    )
    await open_table(
        interaction, history.game.key, setup.model_copy(update={"options": record.options}), seat
    )
