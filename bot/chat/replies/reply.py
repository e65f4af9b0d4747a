"""The answer to a command that has changed a table."""

import asyncio
import logging

import discord

from bot.chat.gateway.discord_errors import DISCORD_FAILURES, is_passing, was_answered
from bot.chat.messages.post import Post

log = logging.getLogger(__name__)


def is_from_private_message(interaction: discord.Interaction) -> bool:
    return interaction.message is not None and interaction.message.flags.ephemeral


def is_from_console(interaction: discord.Interaction) -> bool:
    """Such a message can never hold plain content again."""
    return interaction.message is not None and interaction.message.flags.components_v2


async def is_still_awaited(interaction: discord.Interaction) -> bool:
    """Readies a private answer, which Discord takes only while the player has had none, nor a failure."""
    if interaction.type is discord.InteractionType.autocomplete:
        return True
    interaction.extras["kept waiting"] = True
    try:
        await interaction.response.defer(ephemeral=True, thinking=not is_from_private_message(interaction))
    except discord.HTTPException as error:
        if error.status == 404 or was_answered(error):
            return False
        raise
    return True


def is_kept_waiting(interaction: discord.Interaction) -> bool:
    """Whether `is_still_awaited` has made its answer private, or may have."""
    return "kept waiting" in interaction.extras


class Reply:
    """It carries one of the command's notices if it can: answers to commands are free of rate limits.

    Nothing here raises when Discord fails, since the change is already stored.
    """

    def __init__(self, interaction: discord.Interaction) -> None:
        self.interaction = interaction
        self.is_tap = interaction.message is not None
        self._began_public = not interaction.response.is_done() and not is_from_private_message(interaction)
        self.has_carried = False
        self._has_failed = False
        self._acknowledged: asyncio.Task[bool] | None = None

    @property
    def is_public(self) -> bool:
        """Where it can post: in a new message, or in the public one whose button was tapped."""
        return self._began_public and not is_kept_waiting(self.interaction)

    async def acknowledge(self) -> bool:
        if self._acknowledged is None:
            self._acknowledged = asyncio.create_task(self._defer())
        return await self._acknowledged

    async def _defer(self, may_retry: bool = True) -> bool:
        try:
            if self.interaction.response.is_done():
                return True
            if is_kept_waiting(self.interaction):
                await is_still_awaited(self.interaction)
            else:
                await self.interaction.response.defer()
        except DISCORD_FAILURES as error:
            if was_answered(error):
                return True
            if may_retry and is_passing(error):
                # Or else Discord tells the player that the command failed, or shows "thinking" for good.
                return await self._defer(may_retry=False)
            log.warning("A command could not be acknowledged: %r", error)
            return False
        return True

    def can_carry(self, board: int | None) -> bool:
        """`board` is the message that the notice replaces, if any."""
        tapped = self.interaction.message
        is_free = self.is_public and not self.has_carried and not self._has_failed
        return is_free and (tapped is None or tapped.id == board)

    async def carry(self, post: Post) -> int | None:
        """The id of the message that now shows the post; None if that failed."""
        try:
            if await self.acknowledge():
                message = await self.interaction.edit_original_response(**post.as_edit())
                self.has_carried = True
                return message.id
        except DISCORD_FAILURES as error:
            log.warning("A command's answer failed, and goes through the channel instead: %r", error)
        self._has_failed = True
        return None

    async def finish(self, is_delivered: bool, private: str = "", is_shown: bool = False) -> None:
        """Clears away a console or an unused placeholder, unless it `is_shown` anew or `private` fills it."""
        if not await self.acknowledge():
            return
        if not is_delivered:
            private += "\nThat is saved, but I could not post all of it here yet. /board shows the position."
        is_ours = not is_shown and not self.has_carried and not (self.is_tap and self.is_public)
        try:
            if private and is_ours and not is_from_console(self.interaction):
                await self.interaction.edit_original_response(**Post(private.strip()).as_edit())
                return
            if private:
                await self.interaction.followup.send(private.strip(), ephemeral=True)
            if is_ours:
                await self.interaction.delete_original_response()
        except DISCORD_FAILURES as error:
            log.warning("A command's answer could not be finished: %r", error)
