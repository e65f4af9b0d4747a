"""Games for the tests of the text."""

import json
from functools import cache
from pathlib import Path

from engine.history import History
from engine.registry import GAMES
from engine.words import ENGLISH
from render.scene import SEAT_NAMES, Scene

_FOLDER = Path(__file__).parents[2] / "data" / "games"
SAMPLES = sorted(path.stem for path in _FOLDER.glob("*.json"))
COLOURS = tuple(map(ENGLISH.plain, SEAT_NAMES))
LONG_NAMES = tuple(name.ljust(64, "x") for name in COLOURS)


def worded(text):
    """As the body of a message."""
    return ENGLISH.markdown(text)


def paged(text):
    return [page.source for page in ENGLISH.pages(text)]


@cache
def sample(name):
    record = json.loads((_FOLDER / f"{name}.json").read_text())
    return History.replay(GAMES[record["game"]], len(record["players"]), record["options"], record["log"])


def played(game, log, players=2, **options):
    return History.replay(GAMES[game], players, options, log.split(";"))


def scene_of(history, state=None, names=SEAT_NAMES, **more):
    state = state or history.state
    return Scene(history.game.key, state, names[: len(state.scores)], **more)
