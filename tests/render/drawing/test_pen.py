"""Sprites blend with what is under them as paint would."""

import pytest

from engine.words import ENGLISH
from render.drawing.canvas import Canvas
from render.drawing.outlines import rectangle
from render.drawing.palette import faint, mixed

GROUND, RED, BLUE = (40, 160, 80), (240, 60, 20), (20, 40, 220)
SQUARE = rectangle(-20, -20, 20, 20)


def painted(paint, put=Canvas.put):
    put(canvas := Canvas(ENGLISH, (0, 0, 100, 100), ground=GROUND), 50, 50, paint)
    return canvas.image


STROKES = {
    "fill": lambda pen, colour: pen.fill(SQUARE, colour),
    "line": lambda pen, colour: pen.line([(-20, 0), (20, 0)], colour, 10),
    "glow": lambda pen, colour: pen.glow(SQUARE, colour, 2),
    "clipped": lambda pen, colour: pen.within(rectangle(-10, -10, 10, 10)).fill(SQUARE, colour),
}


@pytest.mark.parametrize("stroke", STROKES)
@pytest.mark.parametrize("opacity", [0.1, 0.5, 1])
def test_a_faint_stroke_on_an_empty_sprite_lets_the_ground_show_through(stroke, opacity):
    image = painted(lambda pen: STROKES[stroke](pen, faint(RED, opacity)))
    assert image.getpixel((50, 50)) == pytest.approx(mixed(GROUND, RED, opacity), abs=2)


def test_a_faint_stroke_of_scenery_does_too():
    image = painted(lambda pen: pen.fill(SQUARE, faint(RED, 0.3)), Canvas.put_scenery)
    assert image.getpixel((50, 50)) == pytest.approx(mixed(GROUND, RED, 0.3), abs=2)


@pytest.mark.parametrize("opacity", [0.4, 1])
def test_a_faint_stroke_blends_with_an_earlier_one(opacity):
    def paint(pen):
        pen.fill(SQUARE, faint(BLUE, opacity))
        pen.fill(SQUARE, faint(RED, 0.5))

    wanted = mixed(mixed(GROUND, BLUE, opacity), RED, 0.5)
    assert painted(paint).getpixel((50, 50)) == pytest.approx(wanted, abs=2)


def test_a_smoothed_edge_has_no_fringe_of_another_colour():
    colours = [colour for _, colour in painted(lambda pen: pen.disc(0, 0, 20, RED)).getcolors()]
    assert len(colours) > 5
    for colour in colours:
        share = (colour[0] - GROUND[0]) / (RED[0] - GROUND[0])
        assert colour == pytest.approx(mixed(GROUND, RED, share), abs=2)
