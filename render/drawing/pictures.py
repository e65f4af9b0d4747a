"""Scenes and games as pictures. Any number of threads may draw at once."""

from collections.abc import Sequence
from functools import cache
from random import Random

from engine.coach.review import Review
from engine.common import End
from engine.game import MAX_PLAYERS, is_chance_due
from engine.history import History
from engine.registry import GAMES
from engine.words import ENGLISH, Text, Translator, say
from render.drawing import alternatives, cards, charts, headline, png
from render.drawing.artist import HEADLINE
from render.drawing.canvas import WIDTH, Canvas
from render.drawing.gif import animated
from render.drawing.registry import ARTISTS
from render.scene import SEAT_NAMES, Scene

_GIF_BYTES = 8 << 20
_MOST_FRAMES = 100
#: The scale of the board that a player studies; and that of the console, a turn under way or finished, and a
#: replay, which is about twice a phone's width. Time and bytes go with the square of it.
_LARGE, _SMALL = 0.8, 0.6
_FRAME_MS, _LAST_FRAME_MS = 800, 5000


def _board(words: Translator, scene: Scene, scale: float = _LARGE) -> Canvas:
    artist = ARTISTS[scene.game]
    view = artist.board_view(scene)
    top = view.window[3] + artist.margin
    canvas = Canvas(words, (0, 0, WIDTH, top + cards.height(artist, len(scene.names))), scale)
    artist.map(canvas, scene, view)
    artist.surround(canvas, scene, view, True)
    headline.draw(canvas, scene, artist)
    cards.draw(canvas, scene, artist, top)
    return canvas


def _console(words: Translator, scene: Scene) -> Canvas:
    artist = ARTISTS[scene.game]

    def down_to(bottom: float) -> Canvas:
        return Canvas(words, (0, 0, WIDTH, bottom), _SMALL)

    if scene.shows_hands:
        canvas = down_to(HEADLINE + cards.height(artist, len(scene.names)))
        cards.draw(canvas, scene, artist, HEADLINE)
    elif scene.alternatives:
        canvas = down_to(HEADLINE + alternatives.height(len(scene.alternatives)))
        alternatives.draw(canvas, scene, artist, HEADLINE)
    else:
        view = artist.console_view(scene)
        canvas = down_to((top := view.window[3] + artist.margin) + cards.SCORE_LINE)
        artist.map(canvas, scene, view)
        artist.surround(canvas, scene, view, False)
        cards.score_line(canvas, scene, top)
    headline.draw(canvas, scene, artist)
    return canvas


def board_png(words: Translator, scene: Scene, is_small: bool = False) -> bytes:
    """The public picture. Its view holds still through a turn as long as the trail has the whole turn."""
    return png.encoded(_board(words, scene, _SMALL if is_small else _LARGE).image, scene.game)


def console_png(words: Translator, scene: Scene) -> bytes:
    """The scene's focus between the headline and a line of scores."""
    return png.encoded(_console(words, scene).image, scene.game)


def chart_png(words: Translator, history: History, names: tuple[Text, ...]) -> bytes:
    return png.encoded(charts.of_points(words, history, names).image, png.CHARTS)


def chances_png(words: Translator, history: History, review: Review, names: tuple[Text, ...]) -> bytes:
    return png.encoded(charts.of_chances(words, history, names, review).image, png.CHARTS)


def stacked_png(words: Translator, scenes: Sequence[Scene]) -> bytes:
    """Boards one above another, so that each keeps the width of a phone."""
    boards = [_console(words, scene).image for scene in scenes]
    canvas, top = Canvas(words, (0, 0, boards[0].width, sum(board.height for board in boards))), 0
    for board in boards:
        canvas.image.paste(board, (0, top))
        top += board.height
    return png.encoded(canvas.image, scenes[0].game)


def replay_gif(words: Translator, history: History, names: tuple[Text, ...]) -> bytes:
    """A frame for each turn, or for several at a time if the game is long, and then the result."""
    frames = _MOST_FRAMES
    while len(gif := _animated(words, _moments(history, names, frames))) >= _GIF_BYTES:
        frames //= 2
    return gif


def _moments(history: History, names: tuple[Text, ...], most: int) -> list[Scene]:
    turns, key, scenes = history.turns(), history.game.key, []
    count = min(len(turns), most)
    for index in range(count):
        first, last = len(turns) * index // count, len(turns) * (index + 1) // count
        *trail, final = (step for turn in turns[first:last] for step in turn)
        # Just before an `end`, the headline still names the player whose marks these are.
        state = final.before if isinstance(final.action, End) else final.after
        scenes.append(Scene(key, state, names, (*trail, final), caption=say("Turn {number}", number=last)))
    return [*scenes, Scene(key, history.state, names)]


def _animated(words: Translator, scenes: list[Scene]) -> bytes:
    durations = [_FRAME_MS] * (len(scenes) - 1) + [_LAST_FRAME_MS]
    return animated(
        zip(
            (png.indexed(_board(words, scene, _SMALL).image, scene.game) for scene in scenes),
            durations,
            strict=True,
        )
    )


@cache
def warm_up() -> None:
    """Draws a few positions of each game, so that the common sprites are ready."""
    rng = Random(0)
    for key, game in GAMES.items():
        state = game.opening(MAX_PLAYERS)
        for entry in range(600):
            if entry % 60 == 0:
                _board(ENGLISH, scene := Scene(key, state, SEAT_NAMES))
                _console(ENGLISH, scene)
            if not state.over:
                due = is_chance_due(state)
                state = game.advance(state, game.chance(state, rng) if due else rng.choice(game.legal(state)))
