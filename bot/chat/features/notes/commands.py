"""/note, and the console's Note button."""

from discord import app_commands
from discord.app_commands import Range, describe

from bot.chat.client import Interaction
from bot.chat.feature import Feature
from bot.chat.features.common.interactions import TOO_LATE_FOR_FORM, caller_of, look, typed_in, where_of
from bot.chat.features.console import screens, showing
from bot.chat.messages import table_descriptions
from bot.chat.messages.controls import Form, Tap, button
from bot.chat.messages.post import Post
from bot.chat.replies.reply import reply_to
from bot.tables.errors import Refused
from bot.tables.loaded_table import LoadedTable
from bot.tables.turns import private_notes
from bot.tables.turns.private_notes import NOTE_LENGTH
from engine.words import lines, say

NO_NOTE = say("You have no note for this game. /note with a text keeps one.")
ONLY_YOU_SEE_IT = say("Only you see it, in the console of {game}.")
CLEAR_NOTE = say("Clear the note", context="a button")
NOTE_FORM = say("Your private note", context="a form's title")
NOTE_FIELD = say("Leave it empty to clear it", context="a form's field for a note")


async def _keep(interaction: Interaction, text: str) -> LoadedTable:
    caller, request = caller_of(interaction), reply_to(interaction).request()
    change = await interaction.client.services.tables.change(
        where_of(interaction), lambda loaded: private_notes.keep(loaded, caller, text), request
    )
    return change.loaded


async def _show(interaction: Interaction, loaded: LoadedTable) -> None:
    told = screens.own_note(loaded.table.seats[loaded.seat_of(caller_of(interaction))])
    rows = [[button(CLEAR_NOTE, Tap("note-clear", loaded.table.id))]] if told else []
    await reply_to(interaction).show(
        Post(
            lines(told, ONLY_YOU_SEE_IT(game=table_descriptions.title(loaded.table))) if told else NO_NOTE,
            rows=rows,
        )
    )


@app_commands.command(description="Keep a private line for this game, which its console shows you")
@describe(text="Your new note. Leave it out to see or clear the present one")
async def note(interaction: Interaction, text: Range[str, 1, NOTE_LENGTH] | None = None) -> None:
    await _show(interaction, await (look(interaction) if text is None else _keep(interaction, text)))


async def _clear(interaction: Interaction, tap: Tap) -> None:
    await _show(interaction, await _keep(interaction, ""))


async def _ask(interaction: Interaction, tap: Tap) -> None:
    loaded, reply = await look(interaction), reply_to(interaction)
    seat = loaded.table.seats[loaded.seat_of(caller_of(interaction))]
    if reply.is_answered:
        raise Refused(TOO_LATE_FOR_FORM)
    await reply.show_form(Form(NOTE_FORM, Tap("note", tap.table), NOTE_FIELD, seat.note, NOTE_LENGTH))


async def _take_form(interaction: Interaction, tap: Tap) -> None:
    loaded, caller = await _keep(interaction, typed_in(interaction)), caller_of(interaction)
    await showing.show(interaction, lambda view: screens.present(loaded, caller, view))


FEATURE = Feature(commands=[note], taps={"note-ask": _ask, "note": _take_form, "note-clear": _clear})
