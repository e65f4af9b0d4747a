"""What teaches a game: the pages of `/help`, the table of costs and the pointer for a first turn."""

from render.wording.narrator import Lesson
from render.wording.registry import NARRATORS

__all__ = ["Lesson", "ap_table", "lessons", "pointer"]


def lessons(game: str) -> tuple[Lesson, ...]:
    return NARRATORS[game].lessons()


def ap_table(game: str) -> str:
    return NARRATORS[game].ap_table


def pointer(game: str) -> str:
    return f"{NARRATORS[game].first_turn} `/help` teaches the whole game in a few short pages."
