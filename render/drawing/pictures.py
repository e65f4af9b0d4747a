"""Scenes and games as pictures. Any number of threads may draw at once."""

from functools import cache
from random import Random

from engine.common import End
from engine.game import MAX_PLAYERS, is_chance_due
from engine.history import History
from engine.registry import GAMES
from render.drawing import headline_and_cards
from render.drawing.canvas import Canvas
from render.drawing.gif import animated
from render.drawing.registry import ARTISTS
from render.drawing.score_chart import chart
from render.scene import SEAT_NAMES, Scene

_GIF_BYTES = 8 << 20
_MOST_FRAMES, _REPLAY_SCALE = 100, 0.5
_FRAME_MS, _LAST_FRAME_MS = 800, 5000


def _drawn(scene: Scene, scale: float = 1) -> Canvas:
    canvas, artist = Canvas(scale), ARTISTS[scene.game]
    artist.board(canvas, scene)
    headline_and_cards.draw(canvas, scene, artist)
    return canvas


def board_png(scene: Scene) -> bytes:
    return _drawn(scene).png()


def console_png(scene: Scene) -> bytes:
    return _drawn(scene, 0.5).png()


def chart_png(history: History, names: tuple[str, ...]) -> bytes:
    return chart(history, names).png()


def replay_gif(history: History, names: tuple[str, ...]) -> bytes:
    """A frame for each turn, or for several at a time if the game is long, and then the result."""
    frames = _MOST_FRAMES
    while len(gif := _animated(_moments(history, names, frames))) >= _GIF_BYTES:
        frames //= 2
    return gif


def _moments(history: History, names: tuple[str, ...], most: int) -> list[Scene]:
    turns, key, scenes = history.turns(), history.game.key, []
    count = min(len(turns), most)
    for index in range(count):
        first, last = len(turns) * index // count, len(turns) * (index + 1) // count
        *trail, final = (step for turn in turns[first:last] for step in turn)
        # Just before an `end`, the headline still names the player whose marks these are.
        state = final.before if isinstance(final.action, End) else final.after
        scenes.append(Scene(key, state, names, (*trail, final), caption=f"Turn {last}"))
    return [*scenes, Scene(key, history.state, names)]


def _animated(scenes: list[Scene]) -> bytes:
    durations = [_FRAME_MS] * (len(scenes) - 1) + [_LAST_FRAME_MS]
    return animated(zip((_drawn(scene, _REPLAY_SCALE).image for scene in scenes), durations, strict=True))


@cache
def warm_up() -> None:
    """Draws a few positions of each game, so that the backdrops and the common sprites are ready."""
    rng = Random(0)
    for key, game in GAMES.items():
        state = game.opening(MAX_PLAYERS)
        for entry in range(300):
            if entry % 60 == 0:
                _drawn(Scene(key, state, SEAT_NAMES))
            if not state.over:
                due = is_chance_due(state)
                state = game.advance(state, game.chance(state, rng) if due else rng.choice(game.legal(state)))
