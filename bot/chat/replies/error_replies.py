"""The one error handler, which tells a player's mistake from a fault of ours."""

import logging
import secrets

import discord
from discord import app_commands

from bot.chat.gateway.bot_permissions import can_open_thread
from bot.chat.gateway.discord_errors import DISCORD_FAILURES
from bot.chat.messages import markup, table_descriptions, terms_buttons
from bot.chat.messages.controls import BLUE, GREY, RED, Control, Tap, button
from bot.chat.messages.post import Post
from bot.chat.replies.reply import reply_to
from bot.errors import StorageFailed
from bot.tables.errors import Damaged, Question, Refused, Repeated, TermsUnseen, Unconfirmed, Way
from engine.errors import Refusal

log = logging.getLogger(__name__)

#: The label, action and argument of the button that answers a question with yes.
_CONFIRMATIONS: dict[Question, tuple[str, str, str]] = {
    "end": ("End turn", "do", "end"),
    "skip": ("Skip this turn", "skip", ""),
    "stand-in": ("Let the computer play for me", "stand-in-own", ""),
    "offer": ("Offer my seat", "offer-own", ""),
    "start": ("Start without them", "start-now", ""),
    "resign": ("Resign", "resign", ""),
    "abandon": ("Abandon the game", "abandon", ""),
    "rewind": ("See what goes", "rewind-ask", ""),
}
#: The label and action of the button for each `Way`.
_WAYS = {
    "join": ("Join", "join-there"),
    "options": ("Options", "options"),
    "plan": ("Plan my turn", "plan"),
    "rewind": ("Rewind", "rewind-ask"),
    "find a table": ("Find a table", "tables"),
    "new thread": ("Open one in a thread", "new-thread"),
    "stand in": ("Computer for", "stand-in-for"),
    "replace": ("Offer the seat of", "offer-for"),
}


def _ways_on(interaction: discord.Interaction, ways: tuple[Way, ...]) -> list[Control]:
    """Those that can be taken here."""
    is_here = {"find a table": interaction.guild_id is not None, "new thread": can_open_thread(interaction)}
    return [
        button(
            f"{_WAYS[kind][0]} {name}".strip(),
            Tap(_WAYS[kind][1], table, 0, argument),
            GREY if index or name else BLUE,
        )
        for index, (kind, table, argument, name) in enumerate(
            way for way in ways if is_here.get(way.kind, True)
        )
    ]


def _explain(interaction: discord.Interaction, error: BaseException) -> Post:
    if isinstance(error, Unconfirmed):
        label, action, argument = _CONFIRMATIONS[error.deed]
        confirm = button(label, Tap(action, error.table, error.stamp, argument or error.argument), RED)
        no = button("Wait" if error.deed == "start" else "Keep playing", Tap("dismiss"))
        return Post(markup.plain(str(error)), rows=[[confirm, no]])
    if isinstance(error, TermsUnseen):
        yes = button("Play on these terms", terms_buttons.with_terms("join-there", error.table), BLUE)
        return Post(
            markup.lines(str(error), table_descriptions.options_of(error.table)),
            rows=[[yes] * error.wants_yes],
        )
    if isinstance(error, Refused):
        return Post(markup.plain(str(error)), rows=[_ways_on(interaction, error.ways)])
    if isinstance(error, Refusal):
        return Post(markup.plain(str(error)))
    if isinstance(error, StorageFailed):
        log.warning("A command was refused because the database is unavailable: %s", error)
        return Post(
            "I can't save anything just now, so that move was not made. Nothing is lost; try again soon."
        )
    if isinstance(error, DISCORD_FAILURES):
        log.warning("Discord failed while a command was being answered: %r", error)
        return Post("Discord did not take my answer. Please try again.")
    reference = secrets.token_hex(4)
    log.error("Unexpected error, reference %s", reference, exc_info=error)
    if isinstance(error, Damaged):
        return Post(
            f"This game can't be loaded. Tell the bot's host the reference `{reference}`. /game export may "
            "still give its record, and a moderator can free the channel with /game abandon."
        )
    return Post(
        f"Something went wrong on my side. /board shows where things stand. "
        f"Reference for the host: `{reference}`."
    )


async def reply_to_error(interaction: discord.Interaction, error: BaseException) -> None:
    """Answers privately. A repeated delivery has been answered already."""
    if isinstance(error, app_commands.CommandInvokeError):
        error = error.original
    if isinstance(error, Repeated):
        return
    reply = reply_to(interaction)
    try:
        await (
            reply.suggest_nothing() if reply.is_autocomplete else reply.refuse(_explain(interaction, error))
        )
    except DISCORD_FAILURES as failure:
        log.warning("A refusal could not be sent: %r", failure)
