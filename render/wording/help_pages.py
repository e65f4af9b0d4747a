"""What teaches a game: the lessons, `/help`, the costs and the pointer for a first turn."""

from collections.abc import Mapping

from engine.game import OptionValue, Position
from engine.registry import GAMES
from render.scene import Scene
from render.wording.lessons import Lesson
from render.wording.narrator import HelpPage
from render.wording.registry import NARRATORS


def pages(game: str) -> tuple[HelpPage, ...]:
    return NARRATORS[game].help_pages()


def lessons(game: str) -> tuple[Lesson[Position, object], ...]:
    return NARRATORS[game].lessons()


def ap_table(game: str) -> str:
    return NARRATORS[game].ap_table


def options(game: str, chosen: Mapping[str, OptionValue]) -> list[str]:
    return NARRATORS[game].options(GAMES[game].settle_options(chosen))


def length(game: str, players: int, chosen: Mapping[str, OptionValue]) -> int:
    return NARRATORS[game].length(players, GAMES[game].settle_options(chosen))


def proposals_label(game: str) -> str:
    return NARRATORS[game].proposals_label


def pointer(scene: Scene) -> str:
    advice = NARRATORS[scene.game].first_turn(scene.state)
    return f"{advice} `/learn` teaches the whole game in ten minutes, in private."
