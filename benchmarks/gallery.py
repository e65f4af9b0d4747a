"""Writes pictures to judge by eye: `python -m benchmarks.gallery FOLDER`.

For each game, an opening, a middle game and a crowded four-player ending: at full size, and at a phone's
400 pixels in colour, in greyscale and as seen without red cones and without green cones.
"""

import json
import sys
from collections.abc import Iterator
from io import BytesIO
from pathlib import Path

from PIL import Image

from engine.history import History
from engine.registry import GAMES
from render.drawing.pictures import board_png
from render.scene import Scene

NAMES = ("Ana", "Bartholomew", "Chloé", "Дмитрий")
PHONE = 400
#: How far into a game each picture is.
STAGES = {"opening": 0.06, "middle": 0.5, "ending": 0.97}
#: Viénot, Brettel and Mollon's projections, for linear RGB.
DICHROMATS = {
    "protanopia": (0.11238, 0.88762, 0, 0, 0.11238, 0.88762, 0, 0, 0.00401, -0.00401, 1, 0),
    "deuteranopia": (0.29275, 0.70725, 0, 0, 0.29275, 0.70725, 0, 0, -0.02234, 0.02234, 1, 0),
}
_RECORDS = Path(__file__).parent.parent / "tests" / "data" / "games"


def scene(game: str, stage: str) -> Scene:
    """A moment of the four-player sample game, just before a turn ends."""
    record = json.loads((_RECORDS / f"{game}-4.json").read_text(encoding="utf-8"))
    length = record["log"].index("end", int(len(record["log"]) * STAGES[stage]))
    history = History.replay(GAMES[game], len(NAMES), record["options"], record["log"][:length])
    return Scene(game, history.state, NAMES, history.turn_so_far())


def views(picture: Image.Image) -> Iterator[tuple[str, Image.Image]]:
    size = PHONE, PHONE * picture.height // picture.width
    small = picture.convert("RGB").resize(size, Image.Resampling.LANCZOS)
    yield "phone", small
    yield "grey", small.convert("L")
    linear = small.point(lambda value: 255 * (value / 255) ** 2.2)
    for name, matrix in DICHROMATS.items():
        yield name, linear.convert("RGB", matrix).point(lambda value: 255 * (value / 255) ** (1 / 2.2))


def main(folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for game in GAMES:
        for stage in STAGES:
            path = folder / f"{game}-{stage}.png"
            path.write_bytes(png := board_png(scene(game, stage)))
            for name, view in views(Image.open(BytesIO(png))):
                view.save(path.with_stem(f"{path.stem}-{name}"))
            print(f"{path}: {len(png) // 1000} kB")


if __name__ == "__main__":
    if len(sys.argv) != 2:
        sys.exit(__doc__)
    main(Path(sys.argv[1]))
