"""The two things that a command or tap does: change a table, or show something of it."""

from collections.abc import Awaitable, Callable, Mapping
from typing import Any, Concatenate, ParamSpec, TypeAlias

import discord

from bot.chat.client import Interaction
from bot.chat.messages.controls import Tap
from bot.chat.messages.post import Post
from bot.chat.replies.admission import request_of
from bot.chat.replies.reply import Reply, is_from_console, is_from_private_message, is_kept_waiting
from bot.model import Where
from bot.tables.errors import Refused
from bot.tables.loaded_table import Caller, LoadedTable
from bot.tables.request import Request
from bot.tables.service import Change

P = ParamSpec("P")
#: Someone whom an option names. In a DM, and if they have left the server, they are no member.
Named: TypeAlias = discord.Member | discord.User


def caller_of(interaction: Interaction) -> Caller:
    return Caller(interaction.user.id, interaction.user.display_name, interaction.permissions.manage_channels)


def as_player(interaction: Interaction, member: Named) -> Caller:
    if interaction.guild_id and not isinstance(member, discord.Member):
        raise Refused(f"{member.display_name} is not a member of this server.")
    if member.bot:
        raise Refused("A seat is for a person. /game computer lets the computer play.")
    return Caller(member.id, member.display_name)


def where_of(interaction: Interaction) -> Where:
    """The table whose button was tapped, or else the channel's."""
    assert interaction.channel_id is not None
    tap = Tap.parse(_data(interaction).get("custom_id", ""))
    return Where(interaction.channel_id, tap.table if tap else None)


def chosen(interaction: Interaction) -> str:
    """The value picked in a menu; empty for a button."""
    return str(next(iter(_data(interaction).get("values") or ()), ""))


def typed_in(interaction: Interaction) -> str:
    """What was typed into a form that has one field."""
    (field,) = _data(interaction)["components"]
    return str(field["component"].get("value") or "")


def picked_phrase(interaction: Interaction) -> str:
    """The action picked in a list that the first release posted; empty for its other lines."""
    value = chosen(interaction)
    return value[1:] if value.startswith("p") else ""


def _data(interaction: Interaction) -> Mapping[str, Any]:
    return interaction.data or {}


async def look(interaction: Interaction) -> LoadedTable:
    return await interaction.client.tables.look(where_of(interaction), request_of(interaction))


async def act(
    interaction: Interaction,
    change: Callable[Concatenate[LoadedTable, Caller, P], object],
    *args: P.args,
    **kwargs: P.kwargs,
) -> None:
    """Changes the table as the caller, and announces it."""
    tables, where, caller = interaction.client.tables, where_of(interaction), caller_of(interaction)
    await answer_change(
        interaction,
        lambda request: tables.change(where, lambda loaded: change(loaded, caller, *args, **kwargs), request),
    )


async def answer_change(
    interaction: Interaction,
    make: Callable[[Request], Awaitable[Change]],
    private: str | Callable[[], str] = "",
    show_next: Callable[[LoadedTable], Awaitable[bool]] | None = None,
) -> None:
    """Has the change judged and stored first, since the first answer fixes whether the reply is private.

    `show_next` may answer with a private message of its own, and tells whether it did.
    """
    reply = Reply(interaction)
    with interaction.client.courier.expecting(reply):
        change = await make(request_of(interaction))
        interaction.extras["delivered"] = True
        is_acknowledged = await reply.acknowledge()
        if reply.is_public:
            # A new private message comes below the board, which may be moving to the bottom.
            await change.delivery
        is_shown = bool(show_next and is_acknowledged and await show_next(change.loaded))
        is_delivered = await change.delivery
    await reply.finish(is_delivered, private() if callable(private) else private, is_shown)


async def defer(interaction: Interaction, *, public: bool = False) -> None:
    """Readies an answer. A private one to a tap on a private message comes in that message."""
    if not interaction.response.is_done():
        await interaction.response.defer(
            ephemeral=not public, thinking=public or not is_from_private_message(interaction)
        )


def is_update(interaction: Interaction) -> bool:
    """Whether the answer that is readied goes into the message that was tapped."""
    return interaction.response.type is discord.InteractionResponseType.deferred_message_update


async def show(interaction: Interaction, *posts: Post, public: bool = False) -> None:
    """In the place of a private message that was tapped, unless that is a console."""
    first, *more = posts
    if public and is_kept_waiting(interaction):
        public = False
        more.append(Post("I was too slow to answer in public. Ask again to show that to all."))
    if is_from_console(interaction) and is_update(interaction):
        more.insert(0, first)
    elif interaction.response.is_done():
        await interaction.edit_original_response(**first.as_edit())
    elif is_from_private_message(interaction) and not is_from_console(interaction):
        await interaction.response.edit_message(**first.as_edit())
    else:
        await interaction.response.send_message(**first.as_new(), ephemeral=not public)
    for post in more:
        await interaction.followup.send(**post.as_new(), ephemeral=not public)
