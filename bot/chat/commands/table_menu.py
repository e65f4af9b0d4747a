"""The Table button under a board, and rewinding by taps."""

from bot.chat import prompt_wording, table_wording, text
from bot.chat.client import Interaction, TapHandler
from bot.chat.controls import RED, Tap, button
from bot.chat.interactions import act, caller_of, look, show
from bot.chat.post import Post
from bot.model import NO_SERVER
from bot.tables.absences import votes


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


async def _ask_to_rewind(interaction: Interaction, tap: Tap) -> None:
    loaded = await look(interaction)
    table, turn = loaded.table, votes.rewind_meant(loaded, caller_of(interaction), tap.stamp or None)
    is_alone = len(loaded.people) == 1
    content = text.lines(
        f"**Go back to the start of turn {turn}?** {prompt_wording.taken_back(loaded, turn)}",
        "" if is_alone else "It happens once all who are playing have agreed.",
    )
    answers = [
        button(
            "Rewind" if is_alone else "Ask the others",
            Tap("rewind", table.id, table.revision, str(turn)),
            RED,
        ),
        button("Another turn", Tap("history", table.id, turn)),
        button("Keep playing", Tap("dismiss")),
    ]
    await show(interaction, Post(content, rows=[answers]))


TAPS: dict[str, TapHandler] = {
    "table": _show_menu,
    "rewind-ask": _ask_to_rewind,
    "rewind": lambda interaction, tap: act(interaction, votes.propose_rewind, int(tap.argument), tap.stamp),
}
