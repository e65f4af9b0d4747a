"""The factory that everything uses."""

from random import Random, SystemRandom

from bot.chat.client import Sacbe
from bot.chat.commands import (
    game,
    learning,
    looking,
    mexica,
    opening,
    overview,
    planning,
    playing,
    settings,
    stats,
    tikal,
)
from bot.config import Settings

_GROUPS = (mexica.group, tikal.group, game.group)
_COMMANDS = (
    *playing.COMMANDS,
    *looking.COMMANDS,
    *learning.COMMANDS,
    *planning.COMMANDS,
    *overview.COMMANDS,
    *stats.COMMANDS,
    *settings.COMMANDS,
)
_TAPS = (
    opening.TAPS
    | game.TAPS
    | playing.TAPS
    | looking.TAPS
    | learning.TAPS
    | planning.TAPS
    | overview.TAPS
    | settings.TAPS
)


def create_bot(config: Settings | None = None, *, rng: Random | None = None) -> Sacbe:
    """An unstarted client, configured from the environment unless `config` is given. It needs no token yet.

    `rng` decides tiles, treasures and the order of play; give a seeded one to repeat a game.
    """
    bot = Sacbe((config or Settings()).database, rng or SystemRandom(), _TAPS)
    for group in _GROUPS:
        bot.tree.add_command(group)
    for command in _COMMANDS:
        bot.tree.add_command(command)
    return bot
