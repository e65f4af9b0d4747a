"""What the bot must be allowed to do."""

import discord

from bot.tables.errors import Refused
from engine.errors import listed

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


def require_permissions(interaction: discord.Interaction, *, new_thread: bool = False) -> None:
    """A command can arrive where the bot may not post, and a game there would ping nobody."""
    in_thread = isinstance(interaction.channel, discord.Thread)
    needed = _ANYWHERE | (_FOR_A_NEW_THREAD if new_thread else _IN_A_THREAD if in_thread else _IN_A_CHANNEL)
    missing = [label for name, label in needed.items() if not getattr(interaction.app_permissions, name)]
    if missing:
        raise Refused(
            f"I can't host a game here without {listed(missing)}. Ask a moderator, or use another channel."
        )
