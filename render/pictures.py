"""Scenes and games as pictures. Any number of threads may draw at once."""

from io import BytesIO
from random import Random
from typing import Any

from engine.game import MAX_PLAYERS, is_chance_due
from engine.history import History
from engine.registry import GAMES
from render import frame
from render.artist import Artist
from render.canvas import Canvas
from render.chart import chart
from render.mexica.picture import ARTIST as MEXICA
from render.scene import SEAT_NAMES, Scene
from render.tikal.picture import ARTIST as TIKAL

_ARTISTS: dict[str, Artist[Any]] = {"mexica": MEXICA, "tikal": TIKAL}

#: Frames this few and this small stay under 8 MiB, even if no two have a pixel in common.
_MOST_FRAMES, _REPLAY_SCALE = 72, 0.5
_FRAME_MS, _LAST_FRAME_MS = 800, 5000


def _drawn(scene: Scene, scale: float = 1) -> Canvas:
    canvas, artist = Canvas(scale), _ARTISTS[scene.game]
    artist.board(canvas, scene)
    frame.draw(canvas, scene, artist)
    return canvas


def board_png(scene: Scene) -> bytes:
    return _drawn(scene).png()


def chart_png(history: History, names: tuple[str, ...]) -> bytes:
    return chart(history, names).png()


def replay_gif(history: History, names: tuple[str, ...]) -> bytes:
    """A frame for each turn, or for several at a time if the game is long, and then the result."""
    turns, key = history.turns(), history.game.key
    count = min(len(turns), _MOST_FRAMES)
    scenes = []
    for index in range(count):
        first, last = len(turns) * index // count, len(turns) * (index + 1) // count
        trail = tuple(step for turn in turns[first:last] for step in turn)
        # Just before the turn is handed over, the headline still names the player whose marks these are.
        state = trail[-1].before if trail[-1].closes_turn else trail[-1].after
        shown = trail[:-1] if trail[-1].closes_turn else trail
        scenes.append(Scene(key, state, names, shown, caption=f"Turn {last}"))
    scenes.append(Scene(key, history.state, names))
    frames = (_drawn(scene, _REPLAY_SCALE).image for scene in scenes)
    file, durations = BytesIO(), [_FRAME_MS] * count + [_LAST_FRAME_MS]
    next(frames).save(
        file,
        "GIF",
        save_all=True,
        append_images=frames,
        duration=durations if count else 0,
        loop=0,
        optimize=False,
    )
    return file.getvalue()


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
