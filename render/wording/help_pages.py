"""What teaches a game: the pages of `/help`, the table of costs and the pointer for a first turn."""

from render.registry import STYLES
from render.wording.narrator import Lesson

__all__ = ["Lesson", "ap_table", "lessons", "pointer"]


def lessons(game: str) -> tuple[Lesson, ...]:
    return STYLES[game].narrator.lessons()


def ap_table(game: str) -> str:
    return STYLES[game].narrator.ap_table


def pointer(game: str) -> str:
    return f"{STYLES[game].narrator.first_turn} `/help` teaches the whole game in a few short pages."
