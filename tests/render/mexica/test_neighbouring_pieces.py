"""No piece of Mexica hides a digit or a sign on the next square, whichever two stand side by side."""

from itertools import product

import pytest

from engine.words import ENGLISH
from render.drawing.canvas import Canvas
from render.mexica.drawing.layout import HIGH, WIDE
from render.mexica.drawing.nobles import noble
from render.mexica.drawing.owners import NEUTRAL
from render.mexica.drawing.temples import temple
from render.mexica.drawing.tokens import open_size, token

PIECES = [
    *((temple, owner, height) for owner, height in product((0, 1, 2, 3, NEUTRAL), (1, 4))),
    *((noble, seat, is_on_bridge) for seat, is_on_bridge in product(range(4), (False, True))),
    *((token, 13, leaders) for leaders in ((), (0,), (1, 3), (0, 1, 2), (0, 1, 2, 3))),
    (open_size, 188),
]


@pytest.mark.parametrize("scale", [0.48, 0.6, 0.8])
@pytest.mark.parametrize("step", [(WIDE, 0), (0, HIGH)])
def test_no_piece_covers_its_neighbour(overlaps, step, scale):
    for first, second in product(PIECES, repeat=2):
        canvas = Canvas(ENGLISH, (0, 0, 180, 180), scale)
        canvas.put(60, 60, *first)
        canvas.put(60 + step[0], 60 + step[1], *second)
        assert not overlaps.found, (first, second)
