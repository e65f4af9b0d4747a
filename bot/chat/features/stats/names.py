"""What people are called in /stats. A phone shows a mention as invalid unless it has met that member."""

from collections.abc import Mapping
from contextlib import suppress
from typing import Any

from bot.chat.client import Interaction
from bot.chat.gateway.discord_errors import DISCORD_FAILURES
from bot.model.names import clean_name
from bot.model.people import called
from engine.words import Text


def _sent_along(interaction: Interaction, user: int) -> str:
    """The name that came with the interaction: the caller's, or that of someone who was named or picked."""
    if user == interaction.user.id:
        return interaction.user.display_name
    data: Mapping[str, Any] = interaction.data or {}
    member, account = (
        data.get("resolved", {}).get(kind, {}).get(str(user), {}) for kind in ("members", "users")
    )
    return str(member.get("nick") or account.get("global_name") or account.get("username") or "")


async def name_of(interaction: Interaction, user: int) -> Text:
    """The name that Discord sent, or else that at their latest table here. Failing both, Discord is asked."""
    name, guild = _sent_along(interaction, user), interaction.guild
    if not name and guild:
        name = await interaction.client.services.queries.latest_name(guild.id, user)
    if not name and guild:
        with suppress(*DISCORD_FAILURES):
            name = (await guild.fetch_member(user)).display_name
    return called(clean_name(name), user)
