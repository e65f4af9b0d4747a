"""The factory that everything uses."""

from random import Random, SystemRandom

from discord.app_commands import AppCommandContext, AppInstallationType, Group

from bot.chat.client import Command, Sacbe
from bot.chat.features.absences import commands as game
from bot.chat.features.board_score_history import board
from bot.chat.features.game_lists import my_games, server_tables
from bot.chat.features.help import commands as help
from bot.chat.features.leagues import commands as league
from bot.chat.features.leagues import voiding_and_ending
from bot.chat.features.lessons import commands as learn
from bot.chat.features.lobby import opening_tables, options_panel
from bot.chat.features.mexica import commands as mexica
from bot.chat.features.plans import commands as plan_and_hint
from bot.chat.features.reviews import commands as review
from bot.chat.features.settings import personal_settings, server_settings
from bot.chat.features.stats import commands as stats
from bot.chat.features.tikal import autobid
from bot.chat.features.tikal import commands as tikal
from bot.chat.features.turns import commands as play_end_undo
from bot.chat.features.turns import table_menu
from bot.chat.features.votes import commands as voting
from bot.chat.features.votes import proposals
from bot.config import Settings

_COMMANDS: tuple[Group | Command, ...] = (
    mexica.group,
    tikal.group,
    game.group,
    league.group,
    *play_end_undo.COMMANDS,
    *board.COMMANDS,
    *help.COMMANDS,
    *learn.COMMANDS,
    *review.COMMANDS,
    *plan_and_hint.COMMANDS,
    *my_games.COMMANDS,
    *server_tables.COMMANDS,
    *server_settings.COMMANDS,
    *stats.COMMANDS,
    *personal_settings.COMMANDS,
)
_TAPS = (
    autobid.TAPS
    | proposals.TAPS
    | opening_tables.TAPS
    | game.TAPS
    | play_end_undo.TAPS
    | board.TAPS
    | help.TAPS
    | plan_and_hint.TAPS
    | my_games.TAPS
    | personal_settings.TAPS
    | options_panel.TAPS
    | table_menu.TAPS
    | server_tables.TAPS
    | stats.TAPS
    | server_settings.TAPS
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
