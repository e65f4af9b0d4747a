"""What teaches a game: the pages of `/help`, the table of costs and the pointer for a first turn."""

from render.wording.narrator import HelpPage
from render.wording.registry import NARRATORS


def pages(game: str) -> tuple[HelpPage, ...]:
    return NARRATORS[game].help_pages()


def ap_table(game: str) -> str:
    return NARRATORS[game].ap_table


def pointer(game: str) -> str:
    return f"{NARRATORS[game].first_turn} `/help` teaches the whole game in a few short pages."
