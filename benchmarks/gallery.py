"""Writes pictures to judge by eye: `python -m benchmarks.gallery FOLDER`.

For each game, an opening, a middle game and a crowded four-player ending, on the board and in the
console: at full size, and at a phone's 400 pixels in colour, in greyscale and as seen without red cones and
without green cones.
"""

import sys
from io import BytesIO
from pathlib import Path
from random import Random

from PIL import Image

from engine.registry import GAMES
from engine.words import ENGLISH
from harness.phone_views import STAGES, console_scene, scene, views
from render.drawing.pictures import board_png, console_png


def main(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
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


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(Path(sys.argv[1]))
