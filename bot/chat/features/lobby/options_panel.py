"""The private panel on which a lobby's keeper changes its options, and invites or removes people."""

from collections.abc import Callable
from contextlib import suppress
from functools import partial

from bot.chat.client import Interaction
from bot.chat.feature import Feature
from bot.chat.features.common.interactions import (
    Named,
    answer_change,
    caller_of,
    chosen,
    look,
    typed_in,
    where_of,
)
from bot.chat.features.lobby.opening_tables import as_guest
from bot.chat.gateway.discord_errors import DISCORD_FAILURES
from bot.chat.messages import option_buttons, table_descriptions
from bot.chat.messages.controls import RED, Form, Menu, Tap, button, in_rows, menu
from bot.chat.messages.post import Post
from bot.chat.replies.reply import reply_to
from bot.model import NO_SERVER, Status, Table
from bot.model.names import TITLE_LENGTH
from bot.tables.errors import Refused
from bot.tables.loaded_table import Caller, LoadedTable
from bot.tables.lobby import seating, table_options
from engine.words import lines


def _panel(table: Table, caller: Caller) -> Post:
    seated = [(seat.user, name, "seated") for seat, name in zip(table.seats, table.names, strict=True)]
    invited = [(each.person.user, each.person.name, "invited") for each in table.lobby.invited]
    others = [
        (str(user), name, note) for user, name, note in seated + invited if user not in (None, caller.user)
    ]
    may_invite = seating.free_seats(table) and table.guild != NO_SERVER
    buttons = [
        *option_buttons.buttons(
            table.game, table.setup, Tap("set", table.id), "invited_only", table.would_be_rated
        ),
        button("Name…", Tap("name-ask", table.id)),
        button("Close the lobby", Tap("call-off", table.id), RED),
        button("Done", Tap("dismiss")),
    ]
    rows = [
        [Menu("Invite someone", Tap("invite", table.id), "members")] if may_invite else [],
        [menu("Remove someone", Tap("kick", table.id), others)] if others else [],
        *in_rows(buttons),
    ]
    head = f"{table_descriptions.title(table)}: tap an option to change it."
    return Post(lines(head, table_descriptions.options_of(table)), rows=rows)


async def _in_charge(interaction: Interaction, deed: str) -> Table:
    loaded = await look(interaction)
    seating.require_charge(loaded, caller_of(interaction), deed)
    return loaded.table


async def _show_panel(interaction: Interaction, tap: Tap) -> None:
    await reply_to(interaction).show(
        _panel(await _in_charge(interaction, "change its options"), caller_of(interaction))
    )


async def _on_panel(interaction: Interaction, change: Callable[[LoadedTable, Caller], None]) -> None:
    """Changes the lobby, and has the panel follow."""
    services, caller = interaction.client.services, caller_of(interaction)

    async def show_next(loaded: LoadedTable) -> bool:
        with suppress(*DISCORD_FAILURES):
            if loaded.table.status is Status.LOBBY:
                await reply_to(interaction).show(_panel(loaded.table, caller))
                return True
        return False

    make = partial(services.tables.change, where_of(interaction), lambda loaded: change(loaded, caller))
    await answer_change(interaction, make, show_next=show_next)


async def guest_here(interaction: Interaction, member: Named) -> Caller:
    return await as_guest(interaction, member, await _in_charge(interaction, "invite someone"))


async def _invite(interaction: Interaction, tap: Tap) -> None:
    assert interaction.guild is not None
    await reply_to(interaction).defer()
    guest = await guest_here(interaction, await interaction.guild.fetch_member(int(chosen(interaction))))
    await _on_panel(interaction, partial(seating.invite, guest=guest))


async def _ask_name(interaction: Interaction, tap: Tap) -> None:
    name = (await _in_charge(interaction, "name it")).setup.name
    if reply_to(interaction).is_answered:
        raise Refused("That tap reached me too late to open a form. Please tap again.")
    await reply_to(interaction).show_form(
        Form("Name the game", Tap("name", tap.table), "Name", name, TITLE_LENGTH)
    )


FEATURE = Feature(
    taps={
        "options": _show_panel,
        "set": lambda interaction, tap: _on_panel(
            interaction, partial(table_options.change, choices=option_buttons.choice_of(tap))
        ),
        "invite": _invite,
        "kick": lambda interaction, tap: _on_panel(
            interaction, partial(seating.kick, user=int(chosen(interaction)))
        ),
        "name-ask": _ask_name,
        "name": lambda interaction, tap: _on_panel(
            interaction, partial(table_options.change, choices={"name": typed_in(interaction)})
        ),
        "call-off": lambda interaction, tap: _on_panel(interaction, seating.call_off),
    }
)
