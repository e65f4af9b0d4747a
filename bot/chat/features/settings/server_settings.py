"""/server: the defaults for new tables, and where they are announced."""

import asyncio
from collections.abc import Mapping
from datetime import time
from typing import Any, Literal

import discord
from discord import app_commands
from discord.app_commands import autocomplete, choices, describe, guild_only

from bot.chat.client import Interaction
from bot.chat.feature import Feature
from bot.chat.features.common import autocomplete as suggestions
from bot.chat.features.common.command_options import (
    GAME_CHOICES,
    GAME_OPTION_HELP,
    SETUP_HELP,
    Word,
    game_options,
)
from bot.chat.features.common.interactions import chosen
from bot.chat.features.settings import personal_settings
from bot.chat.gateway.bot_permissions import lacking
from bot.chat.messages import markup, option_buttons, table_descriptions
from bot.chat.messages.controls import BLUE, Tap, button, in_rows
from bot.chat.messages.post import Post
from bot.chat.replies.reply import reply_to
from bot.model import Announcing, Hints, Order, Pace, Preferences, WhenOverdue
from bot.people.settings_input import read_settings
from bot.people.typed_zones import zone_name
from bot.tables.errors import Refused
from bot.tables.lobby.server_announcements import ROLE_PINGS_A_DAY
from engine.registry import GAMES
from engine.words import lines, listed

_CHANNEL_TYPES = [discord.ChannelType.text, discord.ChannelType.news]


def _guild(interaction: Interaction) -> discord.Guild:
    assert interaction.guild is not None
    return interaction.guild


async def _defaults(interaction: Interaction, game: str) -> str:
    setup = await interaction.client.services.queries.defaults(_guild(interaction).id, game)
    options = table_descriptions.options(game, setup, setup.is_for_rating)
    return f"**New tables of {GAMES[game].title}.** {options}{' Each gets a thread.' * setup.thread}"


def _hours_for_later(chosen: Announcing) -> str:
    """What is kept of the quiet hours while nobody is pinged."""
    if chosen.quiet:
        return f" Once a role is pinged, its ping waits from {_hours(chosen.quiet, chosen.timezone)}."
    return _zone_for_later(chosen)


def _zone_for_later(chosen: Announcing) -> str:
    is_chosen = chosen.timezone != Announcing().timezone
    return f" The time zone for quiet hours is {markup.plain(zone_name(chosen.timezone))}." * is_chosen


def _hours(quiet: tuple[time, time], zone: str) -> str:
    return f"{quiet[0]:%H:%M} to {quiet[1]:%H:%M} ({markup.plain(zone_name(zone))})"


def _announcements(guild: discord.Guild, chosen: Announcing) -> str:
    channel, role = guild.get_channel(chosen.channel or 0), guild.get_role(chosen.role or 0)
    if channel is None:
        said = "**Announcements** are off." + " The role is pinged once they have a channel." * bool(role)
        return said + _hours_for_later(chosen)
    said = (
        f"**Announcements** go to <#{channel.id}>: the new tables and results that all its readers can see."
    )
    if role is None:
        return f"{said} No role is pinged.{_hours_for_later(chosen)}"
    said += f" {role.mention} is pinged for an open table,"
    said += f" at most once an hour and {ROLE_PINGS_A_DAY} times a day."
    if chosen.quiet:
        said += f" From {_hours(chosen.quiet, chosen.timezone)} the ping waits."
    else:
        said += " It has no quiet hours: `/server quiet:22-8 timezone:` sets them." + _zone_for_later(chosen)
    if not role.mentionable and not channel.permissions_for(guild.me).mention_everyone:
        said += " **Discord will not ping it yet:** in the role's settings, allow anyone to mention it."
    return said


async def _show_server(interaction: Interaction) -> None:
    guild = _guild(interaction)
    announcing = await interaction.client.services.queries.announcing(guild.id)
    parts = [*[await _defaults(interaction, game) for game in GAMES], _announcements(guild, announcing)]
    if not interaction.permissions.manage_guild:
        await reply_to(interaction).show(
            Post("\n\n".join([*parts, "Someone with Manage Server can change these."]))
        )
        return

    def stop(label: str, what: str, is_on: object) -> discord.ui.Item[Any]:
        return button(label, Tap("server-off", 0, 0, what), disabled=not is_on)

    rows: list[list[discord.ui.Item[Any]]] = [
        [button(f"Change {game.title}", Tap("server-game", 0, 0, key), BLUE) for key, game in GAMES.items()],
        [
            discord.ui.ChannelSelect(
                placeholder="Announce in", custom_id=str(Tap("server-channel")), channel_types=_CHANNEL_TYPES
            )
        ],
        [discord.ui.RoleSelect(placeholder="Role to ping", custom_id=str(Tap("server-role")))],
        [
            stop("No announcements", "channel", announcing.channel),
            stop("No role", "role", announcing.role),
            button("Use my quiet hours", Tap("server-quiet")),
        ],
    ]
    await reply_to(interaction).show(Post("\n\n".join(parts), rows=rows))


async def _show_game(interaction: Interaction, game: str) -> None:
    setup = await interaction.client.services.queries.defaults(_guild(interaction).id, game)
    buttons = option_buttons.buttons(
        game, setup, Tap("server-set", 0, 0, f"{game} "), "thread", setup.is_for_rating
    )
    rows = in_rows([*buttons, button("Back", Tap("server"), BLUE)])
    await reply_to(interaction).show(
        Post(lines(await _defaults(interaction, game), "Tap an option to change it."), rows=rows),
    )


async def _own_quiet_hours(interaction: Interaction) -> dict[str, object]:
    mine = await interaction.client.services.queries.preferences(interaction.user.id)
    if mine.quiet is None:
        raise Refused(
            "You have no quiet hours, so the server's stay as they are. `/settings quiet:22-8` sets yours, "
            "and `/server quiet:22-8` the server's."
        )
    return {"quiet": mine.quiet, "timezone": mine.timezone}


async def _save(interaction: Interaction, changes: Mapping[str, Any], game: str | None = None) -> None:
    guild, services = _guild(interaction), interaction.client.services
    if not interaction.permissions.manage_guild:
        raise Refused(
            "Only someone with Manage Server can change that. For a table of your own, give its options "
            "to the command that opens it."
        )
    if changes.get("channel"):
        channel = guild.get_channel(changes["channel"])
        if missing := lacking(channel.permissions_for(guild.me) if channel else discord.Permissions.none()):
            raise Refused(f"I can't announce in that channel without {listed(missing)}. Nothing was saved.")
    if changes.get("role") == guild.id:
        raise Refused(
            "I never ping everyone. Make a role for those who want to hear of games, and choose that."
        )
    await services.preferences.save_for_server(guild.id, [game] if game else GAMES, changes)


async def _read_hours(interaction: Interaction, quiet: str | None, zone: str | None) -> dict[str, object]:
    now = interaction.client.services.time.wall()
    changes, refusals = await asyncio.to_thread(
        read_settings, Preferences(), now, timezone=zone and suggestions.picked(zone), quiet=quiet, away=None
    )
    if refusals:
        raise Refused(" ".join([*map(str, refusals.values()), "Nothing was saved."]))
    return changes


@app_commands.command(
    description="See or change this server's defaults for new tables, and its announcements"
)
@describe(
    game="The game whose defaults you change (all if left out)",
    channel="Where new tables and results are announced",
    role="The role to ping there for an open table",
    quiet="Hours in which that ping waits, as 22-8; or off",
    timezone="The city or country of those hours",
    stop="Turn the announcements off, or only their ping",
    **SETUP_HELP,
    **GAME_OPTION_HELP,
)
@choices(game=GAME_CHOICES)
@autocomplete(timezone=personal_settings.zones)
@guild_only()
async def server(
    interaction: Interaction,
    game: str | None = None,
    pace: Pace | None = None,
    overdue: WhenOverdue | None = None,
    order: Order | None = None,
    thread: bool | None = None,
    hints: Hints | None = None,
    rated: bool | None = None,
    rules: Literal["house", "printed"] | None = None,
    boat_fare: Literal["flat", "per_bridge"] | None = None,
    palace_bonus: Literal["final", "both"] | None = None,
    neutral_temples: bool | None = None,
    auction: bool | None = None,
    channel: discord.TextChannel | None = None,
    role: discord.Role | None = None,
    quiet: Word | None = None,
    timezone: Word | None = None,
    stop: Literal["announcements", "ping"] | None = None,
) -> None:
    await reply_to(interaction).defer()
    changes = game_options(
        game,
        rules,
        boat_fare=boat_fare,
        palace_bonus=palace_bonus,
        neutral_temples=neutral_temples,
        auction=auction,
    )
    given = {
        "pace": pace, "overdue": overdue, "order": order, "thread": thread, "hints": hints, "rated": rated,
        "channel": channel and channel.id, "role": role and role.id,
    }  # fmt: skip
    changes |= {name: value for name, value in given.items() if value is not None}
    changes |= await _read_hours(interaction, quiet, timezone)
    if stop:
        changes["role" if stop == "ping" else "channel"] = None
    if changes:
        await _save(interaction, changes, game)
    await _show_server(interaction)


async def _change(interaction: Interaction, changes: Mapping[str, object]) -> None:
    await _save(interaction, changes)
    await _show_server(interaction)


async def _change_default(interaction: Interaction, tap: Tap) -> None:
    game = tap.argument.split()[0]
    await _save(interaction, option_buttons.choice_of(tap), game)
    await _show_game(interaction, game)


async def _use_own_hours(interaction: Interaction, tap: Tap) -> None:
    await _change(interaction, await _own_quiet_hours(interaction))


FEATURE = Feature(
    commands=[server],
    taps={
        "server": lambda interaction, tap: _show_server(interaction),
        "server-game": lambda interaction, tap: _show_game(interaction, tap.argument),
        "server-set": _change_default,
        "server-channel": lambda interaction, tap: _change(
            interaction, {"channel": int(chosen(interaction))}
        ),
        "server-role": lambda interaction, tap: _change(interaction, {"role": int(chosen(interaction))}),
        "server-off": lambda interaction, tap: _change(interaction, {tap.argument: None}),
        "server-quiet": _use_own_hours,
    },
)
