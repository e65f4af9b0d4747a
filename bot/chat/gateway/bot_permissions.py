"""Where the bot can host a game, and what it must be allowed to do there."""

import discord
from discord import app_commands

from bot.chat.gateway.discord_errors import Kind, ignoring
from bot.tables.errors import Refused
from engine.words import Message, listed, say

#: By the attribute of `discord.Permissions`. A translation should use the names in Discord's own settings.
PERMISSION_NAMES = {
    "view_channel": say("View Channel", context="a permission in Discord"),
    "attach_files": say("Attach Files", context="a permission in Discord"),
    "embed_links": say("Embed Links", context="a permission in Discord"),
    "read_message_history": say("Read Message History", context="a permission in Discord"),
    "send_messages": say("Send Messages", context="a permission in Discord"),
    "send_messages_in_threads": say("Send Messages in Threads", context="a permission in Discord"),
    "create_public_threads": say("Create Public Threads", context="a permission in Discord"),
}
_ANYWHERE = ("view_channel", "attach_files", "embed_links", "read_message_history")
_IN_A_CHANNEL = ("send_messages",)
_IN_A_THREAD = ("send_messages_in_threads",)
_FOR_A_NEW_THREAD = ("create_public_threads", *_IN_A_THREAD)

ONLY_IN_A_SERVER = say("That command is for a server. Use it in one that I am in.")
NOT_IN_THIS_SERVER = say(
    "I am added to your account but not to this server, so I can't host a game here. "
    "Someone with Manage Server can add me from my profile."
)
NO_GAMES_HERE = say("Games are played in a server's channels, or against computers in a DM with me.")
PERMISSIONS_LACKING = say(
    "I can't host a game here without {permissions}. Ask a moderator, or use another channel."
)
THREAD_LOCKED = say("I can't post in a locked thread. Ask a moderator to unlock it, or use another channel.")
NOT_IN_PRIVATE_THREAD = say(
    "I am not in this private thread, so I could post no board here. "
    "Mention me in a message here, which adds me, and then try again."
)


def invite_link(application: int) -> str:
    needed = discord.Permissions(**dict.fromkeys(PERMISSION_NAMES, True))
    return discord.utils.oauth_url(application, permissions=needed)


def require_server(interaction: discord.Interaction) -> None:
    """Refuses a server's command elsewhere. Discord may still offer it, from an earlier registration."""
    command = interaction.command
    if not isinstance(command, app_commands.Command):
        return
    if interaction.guild_id is not None:
        _require_membership(interaction)
    elif (command.root_parent or command).guild_only:
        raise Refused(ONLY_IN_A_SERVER)


def _require_membership(interaction: discord.Interaction) -> None:
    if interaction.is_user_integration() and not interaction.is_guild_integration():
        raise Refused(NOT_IN_THIS_SERVER)


def lacking(
    allowed: discord.Permissions, *, in_thread: bool = False, new_thread: bool = False
) -> list[Message]:
    """The names of the permissions that the bot needs and does not have."""
    to_post = _IN_A_THREAD if in_thread else _IN_A_CHANNEL
    needed = dict.fromkeys((*_ANYWHERE, *to_post, *(_FOR_A_NEW_THREAD if new_thread else ())))
    return [PERMISSION_NAMES[name] for name in needed if not getattr(allowed, name)]


def can_open_thread(interaction: discord.Interaction) -> bool:
    is_text_channel = isinstance(interaction.channel, discord.TextChannel)
    return is_text_channel and not lacking(interaction.app_permissions, new_thread=True)


def require_permissions(interaction: discord.Interaction, *, new_thread: bool = False) -> None:
    """A command can arrive where the bot may not post, and a game there would ping nobody."""
    if interaction.guild_id is None:
        if not interaction.context.dm_channel:
            raise Refused(NO_GAMES_HERE)
        return
    _require_membership(interaction)
    in_thread = isinstance(interaction.channel, discord.Thread)
    missing = lacking(interaction.app_permissions, in_thread=in_thread or new_thread, new_thread=new_thread)
    if missing:
        raise Refused(PERMISSIONS_LACKING(permissions=listed(missing)))


async def require_open_thread(interaction: discord.Interaction) -> None:
    """In a thread, the permissions show neither a lock nor whether the bot is a member."""
    thread = interaction.channel
    if not isinstance(thread, discord.Thread) or interaction.app_permissions.manage_threads:
        return
    if thread.locked:
        raise Refused(THREAD_LOCKED)
    if thread.is_private():
        with ignoring(Kind.CHANNEL):
            await interaction.client.fetch_channel(thread.id)
            return
        raise Refused(NOT_IN_PRIVATE_THREAD)
