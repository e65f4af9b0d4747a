"""What is shown above and below a game that is looked at."""

from bot.chat.client import Interaction
from bot.chat.messages import markup, table_descriptions
from bot.chat.messages.controls import Control, Tap, button
from bot.tables.loaded_table import LoadedTable


def heading_of(interaction: Interaction, loaded: LoadedTable) -> str:
    """Names a game, unless it is plainly the one that is being played here."""
    table = loaded.table
    if table.channel != interaction.channel_id:
        return f"{table_descriptions.title(table)}: {markup.link(table.guild, table.channel, loaded.board_message)}"
    return "" if table.is_open else table_descriptions.title(table)


def other_views(loaded: LoadedTable, shown: str) -> list[Control]:
    actions = {"Board": "look", "History": "history", "Export": "export"}
    return [
        button(label, Tap(action, loaded.table.id, 0, "more"))
        for label, action in actions.items()
        if label != shown
    ]
