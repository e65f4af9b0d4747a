"""Tikal's paths are clear of all that a hex can hold."""

from functools import cache

import pytest
from PIL import Image, ImageChops, ImageFilter

from engine.tikal.rules.board import NAMES
from engine.tikal.rules.pieces import Terrain
from engine.words import ENGLISH
from render.drawing import palette
from render.drawing.canvas import Canvas
from render.tikal.drawing import sprites, terrain
from render.tikal.drawing.picture import FEATURE, NAME, SPOTS

#: The least room between a path's stones and anything else.
GAP = 2
MIDDLE = (0, -FEATURE)
CONTENTS = {
    "temple": [(MIDDLE, sprites.feature, Terrain.TEMPLE, value) for value in (1, 10)],
    "site": [(MIDDLE, sprites.feature, Terrain.TREASURE, left) for left in (0, 4)],
    "base camp": [(MIDDLE, sprites.feature, Terrain.BASE_CAMP, 0)],
    "volcano": [(MIDDLE, sprites.feature, Terrain.VOLCANO, 0)],
    "camp": [(MIDDLE, sprites.camp, seat) for seat in range(4)],
}
for seat, spot in enumerate(SPOTS):
    CONTENTS[f"figures {seat}"] = [(spot, sprites.figures, seat, strength) for strength in range(1, 22)]
    CONTENTS[f"guard {seat}"] = [(spot, sprites.guard, seat)]
    CONTENTS[f"holder {seat}"] = [(spot, sprites.holder, seat, guards) for guards in (False, True)]
    CONTENTS[f"leader {seat}"] = [(spot, sprites.leader, seat)]


def blank():
    return Canvas(ENGLISH, (-120, -120, 120, 120))


def mask(canvas, *ignored):
    clear = {palette.INDEX[colour] for colour in (palette.TABLE, *ignored)}
    indices = Image.frombytes("L", canvas.image.size, canvas.image.tobytes())
    return indices.point(lambda index: 255 * (index not in clear))


@cache
def near_a_path():
    canvas = blank()
    for side in range(6):
        for count in range(1, 7):
            canvas.put(*terrain.border(side), terrain.stones, side % 3, count)
    return mask(canvas, palette.ROAD).filter(ImageFilter.MaxFilter(2 * GAP + 1))


def touching(canvas):
    return ImageChops.multiply(mask(canvas), near_a_path()).getbbox()


@pytest.mark.parametrize("kind", CONTENTS)
def test_no_piece_touches_a_path(kind):
    canvas = blank()
    for at, *sprite in CONTENTS[kind]:
        canvas.put(*at, *sprite)
    assert touching(canvas) is None


def test_no_name_touches_a_path():
    canvas = blank()
    for name in NAMES:
        canvas.write(0, -NAME, name, 36, palette.INK)
    assert touching(canvas) is None
