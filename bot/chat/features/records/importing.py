"""Going on with a game from its record."""

from functools import partial

import discord

from bot.chat.client import Interaction
from bot.chat.features.common.interactions import Named, caller_of, defer
from bot.chat.features.lobby.opening_tables import as_guest, open_table, table_here
from bot.chat.gateway.bot_permissions import require_open_thread, require_permissions
from bot.model import Setup
from bot.records import check_size, read_record
from bot.tables.errors import NoRoom, Refused
from bot.tables.lobby import starting


async def import_game(
    interaction: Interaction, file: discord.Attachment, members: list[Named | None], setup: Setup
) -> None:
    require_permissions(interaction)
    check_size(file.size)
    await require_open_thread(interaction)
    await defer(interaction)
    record, history = await interaction.client.painter.run(read_record, await file.read())
    table = table_here(interaction, history.game.key, setup.model_copy(update={"options": record.options}))
    named = [await as_guest(interaction, member, table) if member else None for member in members]
    caller = caller_of(interaction)
    originals = await interaction.client.tables.originals_of(
        history, [each.user for each in (caller, *named) if each]
    )
    seat = partial(
        starting.take_up,
        caller=caller,
        history=history,
        names=record.players,
        named=named,
        originals=originals,
    )
    try:
        await open_table(interaction, table, seat)
    except NoRoom:
        raise Refused(
            "This channel already has a table. Import the game in another channel or thread."
        ) from None
