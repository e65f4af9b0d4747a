"""The Table button under a board."""

from bot.chat import table_wording, text
from bot.chat.client import Interaction, TapHandler
from bot.chat.controls import Tap, button
from bot.chat.interactions import look, show
from bot.chat.post import Post
from bot.model import NO_SERVER


async def _show_menu(interaction: Interaction, tap: Tap) -> None:
    loaded = await look(interaction)
    table = loaded.table
    is_playing = loaded.mover is not None and any(seat.user == interaction.user.id for seat in loaded.people)
    buttons = [
        button("History", Tap("history", table.id)),
        *[button("Rewind", Tap("rewind-ask", table.id))] * is_playing,
        button("Export", Tap("export", table.id)),
        button("My games", Tap("games")),
        *[button("All tables", Tap("tables"))] * (table.guild != NO_SERVER),
    ]
    await show(
        interaction,
        Post(text.lines(table_wording.title(table), table_wording.options_of(table)), rows=[buttons]),
    )


TAPS: dict[str, TapHandler] = {"table": _show_menu}
