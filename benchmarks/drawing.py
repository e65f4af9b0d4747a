"""Drawing and encoding a late four-player board, and the console's picture of it."""

from collections.abc import Callable
from functools import partial
from random import Random
from statistics import median

from benchmarks.figures import Figure, cpu_seconds, ratio
from engine.history import History
from engine.registry import GAMES
from engine.words import ENGLISH
from harness.phone_views import NAMES, console_scene
from harness.sample_games import LATE, decisions, four_players, spread
from render.drawing.pictures import board_png, console_png, warm_up
from render.scene import Scene


def _scene(history: History) -> Scene:
    return Scene(history.game.key, history.state, NAMES, history.turn_so_far())


def late_scenes(game: str, count: int) -> list[Scene]:
    whole = four_players(game)
    return [_scene(whole.cut(length)) for length in spread(count, decisions(whole, LATE))]


def measure(peer: Callable[[], object], boards: int = 30) -> list[Figure]:
    """Each position is timed the first time that it is drawn."""
    warm_up()
    peer()
    figures = []
    for key, game in GAMES.items():
        scenes, rng = late_scenes(key, boards), Random(0)
        consoles = [console_scene(scene, rng) for scene in scenes]
        figures += _figures(f"{game.title} picture", partial(board_png, ENGLISH), scenes, peer)
        figures += _figures(f"{game.title} console picture", partial(console_png, ENGLISH), consoles, peer)
    return figures


def _figures(
    name: str, draw: Callable[[Scene], bytes], scenes: list[Scene], peer: Callable[[], object]
) -> list[Figure]:
    times = ((cpu_seconds(partial(draw, scene)), cpu_seconds(peer)) for scene in scenes)
    ours, theirs = zip(*times, strict=True)
    sizes = [len(draw(scene)) / 1000 for scene in scenes]
    detail = f"the largest of {len(sizes)}; the median is {median(sizes):.0f} kB"
    return [
        ratio(f"{name}, against CairoSVG's", ours, theirs, 0.20),
        Figure(f"{name}, as a PNG", max(sizes), "{:.0f} kB", detail, 200),
    ]
