"""The factory that everything uses."""

from random import Random, SystemRandom

from discord.app_commands import AppCommandContext, AppInstallationType, Group

from bot.chat.client import Command, Sacbe
from bot.chat.commands import (
    all_tables,
    autobid,
    board_score_history,
    game,
    help,
    league,
    learn,
    lobby,
    mexica,
    my_games,
    new_table,
    plan_and_hint,
    play_end_undo,
    proposals,
    review,
    server,
    settings,
    stats,
    table_menu,
    tikal,
)
from bot.chat.features.leagues import voiding_and_ending
from bot.chat.features.votes import commands as voting
from bot.config import Settings

_COMMANDS: tuple[Group | Command, ...] = (
    mexica.group,
    tikal.group,
    game.group,
    league.group,
    *play_end_undo.COMMANDS,
    *board_score_history.COMMANDS,
    *help.COMMANDS,
    *learn.COMMANDS,
    *review.COMMANDS,
    *plan_and_hint.COMMANDS,
    *my_games.COMMANDS,
    *all_tables.COMMANDS,
    *server.COMMANDS,
    *stats.COMMANDS,
    *settings.COMMANDS,
)
_TAPS = (
    autobid.TAPS
    | proposals.TAPS
    | new_table.TAPS
    | game.TAPS
    | play_end_undo.TAPS
    | board_score_history.TAPS
    | help.TAPS
    | plan_and_hint.TAPS
    | my_games.TAPS
    | settings.TAPS
    | lobby.TAPS
    | table_menu.TAPS
    | all_tables.TAPS
    | stats.TAPS
    | server.TAPS
    | league.TAPS
    | learn.TAPS
    | review.TAPS
    | voting.TAPS
    | voiding_and_ending.TAPS
)


def create_bot(config: Settings | None = None, *, rng: Random | None = None) -> Sacbe:
    """An unstarted client, configured from the environment unless `config` is given. It needs no token yet.

    `rng` decides tiles, treasures and the order of play; give a seeded one to repeat a game.
    """
    bot = Sacbe(config or Settings(), rng or SystemRandom(), _TAPS)
    for command in _COMMANDS:
        # Left open, these follow the application's settings, where installs by users are on by default.
        command.allowed_installs = AppInstallationType(guild=True)
        command.allowed_contexts = AppCommandContext(guild=True, dm_channel=not command.guild_only)
        bot.tree.add_command(command)
    return bot
