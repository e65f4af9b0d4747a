"""What a feature adds to the bot: its slash commands, and the handlers of its buttons."""

from collections.abc import Awaitable, Callable, Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from typing import Any, TypeAlias

from discord import app_commands

from bot.chat.client import Interaction, Sacbe
from bot.chat.messages.controls import Tap

Command: TypeAlias = app_commands.Command[Any, ..., None]
TapHandler: TypeAlias = Callable[[Interaction, Tap], Awaitable[None]]


@dataclass(frozen=True)
class Feature:
    commands: Sequence[Command | app_commands.Group] = ()
    #: Subcommands of /game, which several features share.
    game_commands: Sequence[Command] = ()
    #: By the action in a button's id.
    taps: Mapping[str, TapHandler] = field(default_factory=dict)
    #: The actions among them that need no seat, and so are not taken to the table that their number names.
    taps_without_a_seat: Collection[str] = ()


def install(bot: Sacbe, features: Iterable[Feature]) -> None:
    """Raises if two features claim the same command or the same button."""
    game = app_commands.Group(name="game", description="The table in this channel")
    commands: list[Command | app_commands.Group] = [game]
    for feature in features:
        commands += feature.commands
        for subcommand in feature.game_commands:
            game.add_command(subcommand)
        if twice := bot.taps.keys() & feature.taps:
            raise ValueError(f"Two features handle the buttons {sorted(twice)}.")
        bot.taps.update(feature.taps)
        bot.taps_without_a_seat.update(feature.taps_without_a_seat)
    for command in commands:
        # Left open, these follow the application's settings, where installs by users are on by default.
        command.allowed_installs = app_commands.AppInstallationType(guild=True)
        command.allowed_contexts = app_commands.AppCommandContext(
            guild=True, dm_channel=not command.guild_only
        )
        bot.tree.add_command(command)
