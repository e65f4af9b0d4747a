"""A game's record, as a file."""

from discord import app_commands
from discord.app_commands import autocomplete, describe

from bot.chat.client import Interaction
from bot.chat.feature import Feature
from bot.chat.features.common import autocomplete as suggestions
from bot.chat.features.common import finding_games
from bot.chat.features.common.command_options import GAME_HELP, GameNumber
from bot.chat.features.common.sending_files import send_file
from bot.chat.messages.controls import Tap
from bot.chat.messages.post import Post, Upload
from bot.chat.replies.reply import reply_to
from bot.model import Where
from engine.words import say

HERE_IS_THE_RECORD = say("Here is the record. /game import goes on from it, in any channel.")
RECORD_FILE = say("The game's record", context="describes a file")


async def send_record(interaction: Interaction, where: Where) -> None:
    await reply_to(interaction).defer_new_message()
    table, record = await interaction.client.services.queries.record(where)
    upload = Upload(f"{table.game}-{table.id}.json", record, RECORD_FILE)
    await send_file(interaction, Post(HERE_IS_THE_RECORD, [upload]))


@app_commands.command(description="Get a game as a file")
@describe(game=GAME_HELP)
@autocomplete(game=suggestions.games)
async def export(interaction: Interaction, game: GameNumber | None = None) -> None:
    await send_record(interaction, await finding_games.to_look_at(interaction, game))


async def _export(interaction: Interaction, tap: Tap) -> None:
    await send_record(interaction, await finding_games.by_number(interaction, tap.table))


FEATURE = Feature(game_commands=[export], taps={"export": _export})
