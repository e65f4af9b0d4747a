"""One or more of every kind of picture, as drawn, before its colours are reduced."""

from dataclasses import replace
from random import Random
from unittest.mock import patch

from PIL import Image

from engine.registry import GAMES
from engine.words import ENGLISH
from harness.phone_views import NAMES, console_scene, moment
from harness.sample_games import four_players
from render.drawing import pictures, png, standings
from render.drawing.standings_row import WITHDREW, Row
from render.scene import Scene, on_page
from render.wording import help_pages

SETS = (*GAMES, png.CHARTS)


def _of_game(key: str) -> None:
    game, whole = GAMES[key], four_players(key)
    for share in (0.02, 0.1, 0.25, 0.4, 0.55, 0.7, 0.85, 0.97):
        history = moment(whole, share)
        scene = Scene(key, history.state, NAMES, history.steps[-30:])
        pictures.board_png(ENGLISH, scene)
        pictures.console_png(ENGLISH, console_scene(replace(scene, caption="Plan"), Random(0)))
        start = whole.cut(len(history.steps) + 2)
        if start.state.to_move is not None:
            for key_ in game.guide.page(start.state, "").keys[:8]:
                page = game.guide.page(start.state, key_.opens)
                pictures.console_png(ENGLISH, on_page(game, Scene(key, start.state, NAMES), page))
    for help_page in help_pages.pages(key):
        if help_page.scene:
            pictures.board_png(ENGLISH, help_page.scene)


def _charts() -> None:
    for key in GAMES:
        pictures.chart_png(ENGLISH, four_players(key), NAMES)
    rows = [Row(n + 1, NAMES[n % 4], 4 - n / 2, 4, 0.8, WITHDREW if n == 4 else None) for n in range(6)]
    standings.standings_png(ENGLISH, "Winter", "Tikal", rows)
    standings.podium_png(ENGLISH, "Winter", "Tikal", rows)


def unpacked(name: str) -> list[Image.Image]:
    """The samples of one of `SETS`."""
    images: list[Image.Image] = []
    with patch.object(png, "encoded", lambda image, colours: images.append(image)):
        _charts() if name == png.CHARTS else _of_game(name)
    return images
