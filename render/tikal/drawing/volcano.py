"""The volcano."""

from render.drawing.outlines import oval, rounded
from render.drawing.palette import GOLD, LAVA, colours
from render.drawing.pen import Pen
from render.tikal.drawing.plants import blob

_LIT, _ROCK, _SHADE, _RAVINE, _EMBER, _SMOKE, _SMOKE_DARK = colours(
    "8c746c", "5c4a4c", "3c3034", "2c2228", "d8401c", "e4dcd4", "a89c9c"
)
_CONE = [
    (-74, 30),
    (-46, 6),
    (-28, -16),
    (-19, -34),
    (19, -34),
    (30, -12),
    (48, 8),
    (74, 30),
    (56, 48),
    (28, 60),
    (-4, 63),
    (-34, 58),
    (-58, 46),
]
_FLOWS = (
    [(-10, -30), (-14, -12), (-24, 2), (-25, 18), (-38, 34)],
    [(2, -30), (3, -8), (-3, 10), (4, 28), (0, 50)],
    [(11, -30), (17, -12), (27, 2), (29, 16)],
)


def volcano(pen: Pen) -> None:
    cone = rounded(_CONE, [6] * len(_CONE))
    pen.fill(cone, _ROCK, 1.6, _RAVINE)
    pen.fill([(-71, 30), *_CONE[1:4], (-8, -34), (-20, 6), (-32, 24), (-36, 48), (-48, 34), (-58, 45)], _LIT)
    pen.fill([(-6, -20), (-16, 22), (-22, 56), (-10, 38), (-6, 12)], _LIT)
    pen.fill([(8, -34), *_CONE[4:10], (26, 34), (14, 12)], _SHADE)
    pen.fill([(22, -14), (42, 16), (58, 46), (42, 32), (34, 14)], _RAVINE)
    for colour, thickness in ((_EMBER, 10), (LAVA, 5)):
        for flow in _FLOWS:
            for index in range(len(flow) - 1):
                pen.line(
                    flow[index : index + 2],
                    colour,
                    thickness * (1 - index / 6),
                )
    pen.fill(oval(0, -33, 20, 8), _EMBER, 2, _RAVINE)
    pen.fill(oval(0, -32, 15, 5.5), LAVA)
    pen.fill(oval(0, -32, 9, 3), GOLD)
    for seed, (x, y, radius) in enumerate(((36, -60, 15), (20, -56, 14), (7, -45, 10))):
        pen.fill(blob(x, y, radius * 1.15, radius, seed, 6), _SMOKE_DARK)
        pen.fill(blob(x - 2, y - 3, radius, radius * 0.78, seed, 6), _SMOKE)
