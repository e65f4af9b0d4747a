"""Changing someone's private board on a game, and answering with the console."""

from collections.abc import Callable
from functools import partial
from typing import TypeAlias

from bot.chat.client import Interaction
from bot.chat.features.common import finding_games
from bot.chat.features.console import showing
from bot.chat.features.exploring import screens
from bot.chat.messages import table_descriptions
from bot.chat.replies.reply import reply_to
from bot.tables.exploring.explorer import Explorer
from engine.words import lines

Act: TypeAlias = Callable[[Explorer], object]


async def change(interaction: Interaction, game: int | None, act: Act) -> Explorer:
    """Whether the caller may see the game is asked every time, as a console can stay open for long."""
    reply = reply_to(interaction)
    await reply.defer()
    where = await finding_games.to_look_at(interaction, game)
    return await interaction.client.services.explorations.change(
        where, interaction.user.id, act, reply.request()
    )


async def show(interaction: Interaction, explorer: Explorer, make: showing.Make) -> None:
    """Names the game above the screen, unless it is the one of this channel or is named already."""
    table = explorer.loaded.table
    is_known = table.channel == interaction.channel_id or reply_to(interaction).visit
    heading = lines(not is_known and table_descriptions.title(table), screens.taken_back(explorer))
    await showing.show(interaction, partial(showing.with_heading, make, heading))
