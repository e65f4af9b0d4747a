"""What teaches a game: the lessons, `/help`, the costs and the pointer for a first turn."""

from collections.abc import Mapping

from engine.game import OptionValue, Position
from engine.registry import GAMES
from engine.words import Text, say, sentences
from render.scene import Scene
from render.wording.lessons import Lesson
from render.wording.narrator import HelpPage
from render.wording.registry import NARRATORS

LEARN_TEACHES = say("`/learn` teaches the whole game in ten minutes, in private.")


def pages(game: str) -> tuple[HelpPage, ...]:
    return NARRATORS[game].help_pages()


def lessons(game: str) -> tuple[Lesson[Position, object], ...]:
    return NARRATORS[game].lessons()


def ap_table(game: str) -> Text:
    return NARRATORS[game].ap_table


def options(game: str, chosen: Mapping[str, OptionValue]) -> list[Text]:
    return NARRATORS[game].options(GAMES[game].settle_options(chosen))


def length(game: str, players: int, chosen: Mapping[str, OptionValue]) -> int:
    return NARRATORS[game].length(players, GAMES[game].settle_options(chosen))


def proposals_label(game: str) -> Text:
    return NARRATORS[game].proposals_label


def option_label(game: str, option: str, value: OptionValue) -> Text:
    return NARRATORS[game].option_labels[option][value]


def pointer(scene: Scene) -> Text:
    return sentences(NARRATORS[scene.game].first_turn(scene.state), LEARN_TEACHES)
