"""Drawing and encoding a late four-player board."""

from collections.abc import Callable
from functools import partial

from benchmarks.figures import Figure, cpu_seconds, ratio
from engine.history import History
from engine.registry import GAMES
from harness.phone_views import NAMES
from harness.sample_games import LATE, decisions, four_players, spread
from render.drawing.pictures import board_png, warm_up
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
        scenes = late_scenes(key, boards)
        ours, theirs = zip(
            *((cpu_seconds(partial(board_png, scene)), cpu_seconds(peer)) for scene in scenes), strict=True
        )
        largest = max(len(board_png(scene)) for scene in scenes)
        figures += [
            ratio(f"{game.title} picture, against CairoSVG's", ours, theirs, 0.20),
            Figure(f"{game.title} PNG", largest / 1000, "{:.0f} kB", f"the largest of {boards}", 250),
        ]
    return figures
