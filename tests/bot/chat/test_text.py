import pytest

from bot.chat.messages.markup import plain


@pytest.mark.parametrize(
    ("typed", "sent"),
    [
        ("[||**x](y)", r"\[\|\|\*\*x\](y)"),
        (">>> # a", r"\>\>\> \# a"),
        ("1. x", r"1\. x"),
        ("-# x", r"\-\# x"),
        ("discord.gg/abc", "discord.\u200bgg/abc"),
        ("<t:1:R> @here", "<\u200bt:1:R\\> @\u200bhere"),
        ("Zoë O'Neil-Smith 2.", "Zoë O'Neil-Smith 2."),
    ],
)
def test_text_is_sent_so_that_discord_shows_it_as_typed(typed, sent):
    assert plain(typed) == sent
