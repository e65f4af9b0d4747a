import pytest
from discord import app_commands

from bot.chat.feature import Feature, install
from bot.chat.features.all_features import FEATURES
from bot.chat.features.hints.commands import FEATURE as HINTS
from harness.server import make_bot


def test_a_button_or_a_command_that_two_features_claim_is_an_error(tmp_path):
    bot = make_bot(tmp_path / "sacbe.db", None)
    assert len(bot.taps) == sum(len(feature.taps) for feature in FEATURES)
    with pytest.raises(ValueError, match="play-hint"):
        install(bot, [Feature(taps=HINTS.taps)])
    bot.tree.clear_commands(guild=None)
    with pytest.raises(app_commands.CommandAlreadyRegistered):
        install(bot, [Feature(commands=HINTS.commands)] * 2)
