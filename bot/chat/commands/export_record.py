"""A game's record, as a file."""

from sqlite3 import Connection

from bot.chat.client import Interaction
from bot.chat.post import Post, Upload
from bot.model import Status, Where
from bot.records import write_record
from bot.store import tables
from bot.tables.errors import Refused


def _record(db: Connection, where: Where) -> Upload:
    """Nothing is replayed, so that a game whose log is damaged can still be taken away."""
    row = tables.find(db, where)
    if row is None or row.status in (Status.LOBBY, Status.CANCELLED):
        raise Refused("No game has been started here, so there is nothing to export.")
    try:
        table = row.table()
    except ValueError:
        raise Refused(
            "This game's players and options are damaged. Only the host's backup can mend it."
        ) from None
    data = write_record(table.game, table.names, table.setup.options, tables.log(db, table.id))
    return Upload(f"{table.game}-{table.id}.json", data, "The game's record")


async def send_record(interaction: Interaction, where: Where) -> None:
    await interaction.response.defer(ephemeral=True, thinking=True)
    upload = await interaction.client.database.read(_record, where)
    post = Post("Here is the record. /game import goes on from it, in any channel.", [upload])
    await interaction.edit_original_response(**post.as_edit())
