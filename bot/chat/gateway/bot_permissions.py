"""Where the bot can host a game, and what it must be allowed to do there."""

import discord
from discord import app_commands

from bot.tables.errors import Refused
from engine.words import listed

_ANYWHERE = {
    "view_channel": "View Channel",
    "attach_files": "Attach Files",
    "embed_links": "Embed Links",
    "read_message_history": "Read Message History",
}
_IN_A_CHANNEL = {"send_messages": "Send Messages"}
_IN_A_THREAD = {"send_messages_in_threads": "Send Messages in Threads"}
_FOR_A_NEW_THREAD = {"create_public_threads": "Create Public Threads"} | _IN_A_THREAD


def invite_link(application: int) -> str:
    needed = discord.Permissions(**dict.fromkeys(_ANYWHERE | _IN_A_CHANNEL | _FOR_A_NEW_THREAD, True))
    return discord.utils.oauth_url(application, permissions=needed)


def require_server(interaction: discord.Interaction) -> None:
    """Discord may go on offering a command where an earlier registration allowed it."""
    command = interaction.command
    if not isinstance(command, app_commands.Command):
        return
    if interaction.guild_id is not None:
        _require_membership(interaction)
    elif (command.root_parent or command).guild_only:
        raise Refused("That command is for a server. Use it in one that I am in.")


def _require_membership(interaction: discord.Interaction) -> None:
    if interaction.is_user_integration() and not interaction.is_guild_integration():
        raise Refused(
            "I am added to your account but not to this server, so I can't host a game here. "
            "Someone with Manage Server can add me from my profile."
        )


def lacking(allowed: discord.Permissions, *, in_thread: bool = False, new_thread: bool = False) -> list[str]:
    """The names of the permissions that the bot needs and does not have."""
    needed = (
        _ANYWHERE | (_IN_A_THREAD if in_thread else _IN_A_CHANNEL) | (_FOR_A_NEW_THREAD if new_thread else {})
    )
    return [label for name, label in needed.items() if not getattr(allowed, name)]


def can_open_thread(interaction: discord.Interaction) -> bool:
    is_text_channel = isinstance(interaction.channel, discord.TextChannel)
    return is_text_channel and not lacking(interaction.app_permissions, new_thread=True)


def require_permissions(interaction: discord.Interaction, *, new_thread: bool = False) -> None:
    """A command can arrive where the bot may not post, and a game there would ping nobody."""
    if interaction.guild_id is None:
        if not interaction.context.dm_channel:
            raise Refused("Games are played in a server's channels, or against computers in a DM with me.")
        return
    _require_membership(interaction)
    in_thread = isinstance(interaction.channel, discord.Thread)
    missing = lacking(interaction.app_permissions, in_thread=in_thread or new_thread, new_thread=new_thread)
    if missing:
        raise Refused(
            f"I can't host a game here without {listed(missing)}. Ask a moderator, or use another channel."
        )


async def require_open_thread(interaction: discord.Interaction) -> None:
    """In a thread, the permissions show neither a lock nor whether the bot is a member."""
    thread = interaction.channel
    if not isinstance(thread, discord.Thread) or interaction.app_permissions.manage_threads:
        return
    if thread.locked:
        raise Refused(
            "I can't post in a locked thread. Ask a moderator to unlock it, or use another channel."
        )
    if thread.is_private():
        try:
            await interaction.client.fetch_channel(thread.id)
        except discord.Forbidden:
            raise Refused(
                "I am not in this private thread, so I could post no board here. "
                "Mention me in a message here, which adds me, and then try again."
            ) from None
