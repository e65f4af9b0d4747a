"""The Table button under a board."""

from bot.chat.client import Interaction
from bot.chat.feature import Feature
from bot.chat.features.common.interactions import look
from bot.chat.messages import labels, table_descriptions
from bot.chat.messages.controls import Tap, button
from bot.chat.messages.post import Post
from bot.chat.replies.reply import reply_to
from bot.model import NO_SERVER
from engine.words import lines


async def _show_menu(interaction: Interaction, tap: Tap) -> None:
    loaded = await look(interaction)
    table = loaded.table
    is_playing = loaded.mover is not None and any(seat.user == interaction.user.id for seat in loaded.people)
    buttons = [
        button(labels.HISTORY, Tap("history", table.id)),
        *[button(labels.REWIND, Tap("rewind-ask", table.id))] * is_playing,
        button(labels.EXPORT, Tap("export", table.id)),
        button(labels.MY_GAMES, Tap("games")),
        *[button(labels.ALL_TABLES, Tap("tables"))] * (table.guild != NO_SERVER),
    ]
    await reply_to(interaction).show(
        Post(
            lines(table_descriptions.title(table), table_descriptions.options_of(table)),
            rows=[buttons],
        ),
    )


FEATURE = Feature(taps={"table": _show_menu})
