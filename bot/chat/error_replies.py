"""The one error handler, which tells a player's mistake from a fault of ours."""

import logging
import secrets

import discord
from discord import app_commands

from bot.chat import text
from bot.chat.controls import BLUE, RED, Tap, button
from bot.chat.discord_failures import DISCORD_FAILURES, was_answered
from bot.chat.post import Post
from bot.errors import StorageFailed
from bot.tables.errors import Damaged, Deed, NotYourTurn, Repeated, Unconfirmed
from engine.errors import Refusal

log = logging.getLogger(__name__)

#: The label, action and argument of the button that answers a question with yes.
_CONFIRMATIONS: dict[Deed, tuple[str, str, str]] = {
    "end": ("End turn", "do", "end"),
    "skip": ("Skip this turn", "skip", ""),
    "stand-in": ("Let the computer play for me", "stand-in-own", ""),
    "offer": ("Offer my seat", "offer-own", ""),
}


def _explain(error: BaseException) -> Post:
    if isinstance(error, Unconfirmed):
        label, action, argument = _CONFIRMATIONS[error.deed]
        confirm = button(label, Tap(action, error.table, error.stamp, argument or error.argument), RED)
        return Post(text.plain(str(error)), rows=[[confirm, button("Keep playing", Tap("dismiss"))]])
    if isinstance(error, NotYourTurn):
        return Post(text.plain(str(error)), rows=[[button("Plan my turn", Tap("plan", error.table), BLUE)]])
    if isinstance(error, Refusal):
        return Post(text.plain(str(error)))
    if isinstance(error, app_commands.TransformerError) and isinstance(error.value, discord.User):
        return Post(f"{text.plain(error.value.display_name)} is not a member of this server.")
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


async def _tell(interaction: discord.Interaction, post: Post) -> None:
    if not interaction.response.is_done():
        try:
            await interaction.response.send_message(**post.as_new(), ephemeral=True)
            return
        except discord.HTTPException as error:
            if not was_answered(error):
                raise
    await interaction.followup.send(**post.as_new(), ephemeral=True)


async def reply_to_error(interaction: discord.Interaction, error: BaseException) -> None:
    """Answers privately. A repeated delivery has been answered already."""
    if isinstance(error, app_commands.CommandInvokeError):
        error = error.original
    if isinstance(error, Repeated):
        return
    try:
        if interaction.type is discord.InteractionType.autocomplete:
            await interaction.response.autocomplete([])
        else:
            await _tell(interaction, _explain(error))
    except DISCORD_FAILURES as failure:
        log.warning("A refusal could not be sent: %r", failure)
