"""A game's record, as a file."""

from bot.chat.client import Interaction
from bot.chat.messages.post import Post, Upload
from bot.model import Where


async def send_record(interaction: Interaction, where: Where) -> None:
    if not interaction.response.is_done():
        await interaction.response.defer(ephemeral=True, thinking=True)
    table, record = await interaction.client.tables.queries.record(where)
    upload = Upload(f"{table.game}-{table.id}.json", record, "The game's record")
    post = Post("Here is the record. /game import goes on from it, in any channel.", [upload])
    await interaction.edit_original_response(**post.as_edit())
