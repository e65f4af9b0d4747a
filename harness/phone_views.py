"""Moments of the sample games, and their pictures as they look on a phone."""

from collections.abc import Iterator

from PIL import Image

from harness.sample_games import four_players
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


def scene(game: str, stage: str) -> Scene:
    """A moment of the four-player sample game, just before a turn ends."""
    whole = four_players(game)
    history = whole.cut(whole.log().index("end", int(len(whole.steps) * STAGES[stage])))
    return Scene(game, history.state, NAMES, history.turn_so_far())


def views(picture: Image.Image) -> Iterator[tuple[str, Image.Image]]:
    size = PHONE, PHONE * picture.height // picture.width
    small = picture.convert("RGB").resize(size, Image.Resampling.LANCZOS)
    yield "phone", small
    yield "grey", small.convert("L")
    linear = small.point(lambda value: 255 * (value / 255) ** 2.2)
    for name, matrix in DICHROMATS.items():
        yield name, linear.convert("RGB", matrix).point(lambda value: 255 * (value / 255) ** (1 / 2.2))
