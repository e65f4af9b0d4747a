"""Answering a tap or a command with the console."""

import logging
from collections.abc import Awaitable, Callable
from io import BytesIO
from typing import Any, TypeAlias

import discord

from bot.chat.client import Interaction, TapHandler
from bot.chat.features.common.interactions import answer_change, caller_of, defer, is_update, look, where_of
from bot.chat.features.console import screens
from bot.chat.gateway.discord_errors import DISCORD_FAILURES
from bot.chat.messages import markup
from bot.chat.messages.console_screen import Screen
from bot.chat.messages.controls import Tap
from bot.chat.posting.painter import colour_key
from bot.chat.replies.reply import is_from_private_message
from bot.model import View
from bot.tables.errors import Stale, Unconfirmed
from bot.tables.loaded_table import LoadedTable
from bot.tables.service import Act
from render.drawing import pictures
from render.wording import text_view

log = logging.getLogger(__name__)

#: Makes a screen for a person's `View`. It runs off the event loop.
Make: TypeAlias = Callable[[View], Screen]


def _pictures_in(message: discord.Message | None) -> str:
    galleries = (
        part
        for part in (message.components if message else ())
        if isinstance(part, discord.MediaGalleryComponent)
    )
    return " ".join(item.media.url for gallery in galleries for item in gallery.items)


def _fields(make: Make, view: View, already_up: str) -> dict[str, Any]:
    """Those of the message. It has no "attachments" if its picture is one that is `already_up`."""
    screen = make(view)
    if screen.scene is None or view == "text":
        return {"view": screen.view(None), "attachments": []}
    name, alt_text = screen.picture_name, text_view.alt_text(screen.scene)
    fields: dict[str, Any] = {"view": screen.view(alt_text, colour_key(screen.scene))}
    if name not in already_up:
        try:
            png = (pictures.board_png if screen.is_whole_board else pictures.console_png)(screen.scene)
        except Exception:
            log.exception("A console's picture could not be drawn, so it is shown in words.")
            return _fields(make, "text", "")
        fields["attachments"] = [discord.File(BytesIO(png), name, description=alt_text)]
    return fields


async def show(interaction: Interaction, make: Make) -> None:
    """In the private message that was tapped, or else in a new one."""
    await defer(interaction)
    client, tapped = interaction.client, interaction.message
    view = (await client.tables.queries.preferences(interaction.user.id)).view
    if is_update(interaction) and not is_from_private_message(interaction):
        fields = await client.painter.run(_fields, make, view, "")
        await interaction.followup.send(view=fields["view"], files=fields["attachments"], ephemeral=True)
        return
    fields = await client.painter.run(_fields, make, view, _pictures_in(tapped))
    try:
        await interaction.edit_original_response(content=None, embeds=[], **fields)
    except discord.HTTPException as error:
        if error.status != 400 or "attachments" in fields:
            raise
        # An earlier tap has replaced the picture that this one saw.
        fields = await client.painter.run(_fields, make, view, "")
        await interaction.edit_original_response(content=None, embeds=[], **fields)


async def act_and_show(
    interaction: Interaction, act: Act, then: Callable[[LoadedTable], Make | None]
) -> None:
    """Changes the table, and shows what `then` makes of it. With None, a console that was tapped closes."""

    async def show_next(loaded: LoadedTable) -> bool:
        if (make := then(loaded)) is None:
            return False
        try:
            await show(interaction, make)
        except DISCORD_FAILURES as error:
            log.warning("A move is stored, but its console could not be shown: %r", error)
        return True

    tables, where = interaction.client.tables, where_of(interaction)
    await answer_change(interaction, lambda request: tables.change(where, act, request), show_next=show_next)


async def play_on(
    interaction: Interaction, act: Act, opens: str | None = "", confirm: Tap | None = None
) -> None:
    """Makes a move, and goes on at the page that it `opens`; with None, it opens no new console.

    If ending the turn would lose something, `confirm` is the button that ends it all the same.
    """

    def then(loaded: LoadedTable) -> Make | None:
        is_wanted = opens is not None or is_from_private_message(interaction)
        is_same_turn = loaded.is_move_of(interaction.user.id)
        return (lambda view: screens.turn(loaded, view, opens or "")) if is_wanted and is_same_turn else None

    try:
        await act_and_show(interaction, act, then)
    except Unconfirmed as unconfirmed:
        assert confirm is not None
        loaded, asked = await look(interaction), str(unconfirmed)
        await show(interaction, lambda view: screens.question(loaded, asked, confirm))


async def show_present(interaction: Interaction, remark: str = "") -> None:
    loaded, caller = await look(interaction), caller_of(interaction)
    loaded.require_started()
    await show(interaction, lambda view: screens.present(loaded, caller, view, remark))


def or_afresh(
    handler: TapHandler, afresh: Callable[[Interaction, str], Awaitable[None]] = show_present
) -> TapHandler:
    """`handler`, such that a stale button changes nothing, says so, and opens a fresh console."""

    async def handle(interaction: Interaction, tap: Tap) -> None:
        try:
            await handler(interaction, tap)
        except Stale as stale:
            await afresh(interaction, markup.plain(str(stale)))

    return handle
