"""Writes pictures to judge by eye: `python -m benchmarks.gallery FOLDER`.

For each game, an opening, a middle game and a crowded four-player ending, on the board and in the
console: at full size, and at a phone's 400 pixels in colour, in greyscale and as seen without red cones and
without green cones.
"""

import argparse
from io import BytesIO
from pathlib import Path
from random import Random

from PIL import Image

from engine.game import MAX_PLAYERS
from engine.history import History
from engine.registry import GAMES
from engine.search.arena import play_match
from engine.words import ENGLISH
from harness.phone_views import STAGES, console_scene, moment, scene, views
from render.drawing.pictures import board_png, console_png
from render.scene import Scene

_NAMES = ("Ana", "Ben", "Chloé", "Daiki")
#: By game, how far into the game of `_SEED` the README's picture is. These were picked by eye.
_SHOWN, _SEED = {"mexica": 0.62, "tikal": 0.7}, 1


def showcase(game: str, level: str = "hard") -> Scene:
    """A game between four computers as the next player finds it, with the turn before marked."""
    log = play_match(game, (level,) * MAX_PLAYERS, {}, _SEED).log
    whole = History.replay(GAMES[game], MAX_PLAYERS, {}, log)
    ending = moment(whole, _SHOWN[game])
    state = next(step.after for step in whole.steps[len(ending.steps) :] if step.after.to_move is not None)
    return Scene(game, state, _NAMES, ending.turn_so_far())


def _write_samples(folder: Path) -> None:
    for game in GAMES:
        for stage in STAGES:
            board = scene(game, stage)
            _write(folder / f"{game}-{stage}.png", board_png(ENGLISH, board))
            _write(
                folder / f"{game}-{stage}-console.png", console_png(ENGLISH, console_scene(board, Random(0)))
            )


def _write(path: Path, png: bytes) -> None:
    path.write_bytes(png)
    for name, view in views(Image.open(BytesIO(png))):
        view.save(path.with_stem(f"{path.stem}-{name}"))
    print(f"{path}: {len(png) // 1000} kB")


def main(arguments: list[str] | None = None) -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("folder", type=Path)
    parser.add_argument(
        "--showcase", action="store_true", help="only the README's boards, from games of hard computers"
    )
    given = parser.parse_args(arguments)
    given.folder.mkdir(parents=True, exist_ok=True)
    if given.showcase:
        for game in GAMES:
            (given.folder / f"{game}.png").write_bytes(board_png(ENGLISH, showcase(game)))
    else:
        _write_samples(given.folder)


if __name__ == "__main__":
    main()
