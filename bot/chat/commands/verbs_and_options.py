"""What the commands of all games share."""

from discord import app_commands

from bot.chat.client import Interaction
from bot.chat.commands.suggestions import filled_in, picked
from bot.chat.interactions import act
from bot.tables import play

#: Any option that names a square, a hex, a number or a treasure.
Word = app_commands.Range[str, 1, 100]

SETUP_HELP = {
    "pace": "Time for a turn, after which the others may skip it. Relaxed has no deadline",
    "order": "The order of play: drawn by lot, or as people joined",
    "thread": "Open the game in a thread of its own",
    "hints": "When /hint is allowed. Solo: only in games with one person",
}


async def play_verb(interaction: Interaction, game: str, *words: object) -> None:
    assert interaction.command is not None
    phrase = " ".join(filter(None, map(picked, words)))
    await act(interaction, play.play_verb, game, interaction.command.name, filled_in(interaction), phrase)
