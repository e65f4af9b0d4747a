"""The buttons that open a game's console wherever they are tapped."""

from bot.chat.messages.controls import BLUE, Control, Tap, button
from engine.words import Text, say

PLAY, NEXT_GAME = (
    say("Play", context="a button that opens a game's console"),
    say("Next game", context="a button"),
)


def play_button(table: int, label: Text = PLAY) -> Control:
    """The table is the argument, so that the tap is not taken for one in that table's own console."""
    return button(label, Tap("play", 0, 0, str(table)), BLUE)


def next_game_button() -> Control:
    return button(NEXT_GAME, Tap("next-game"), BLUE)
