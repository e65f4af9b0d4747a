"""Coordinates and marks must survive 400 pixels of width, a cropped edge and the loss of colour."""

from dataclasses import replace
from itertools import combinations, product
from unittest.mock import patch

import pytest
from PIL import ImageChops

from engine.guide.pages import Mark, Role
from engine.mexica.rules.board import COLUMNS, ROWS
from engine.tikal.rules.board import NAMES
from engine.words import ENGLISH
from harness import phone_views
from harness.drawn_text import drawn_texts
from render.drawing.artist import HEADLINE
from render.drawing.canvas import WIDTH, Canvas
from render.drawing.pictures import board_png, console_png
from render.mexica.drawing import layout as island
from render.mexica.drawing.views import SHORE_TOP, WHOLE_BOARD
from render.tikal.drawing import layout as jungle
from render.tikal.drawing.views import board_view
from tests.render.pixels import least_difference, on_a_phone, opened

SHRINK = WIDTH / phone_views.PHONE
BOTH_SIZES = pytest.mark.parametrize("is_small", [False, True], ids=["large", "small"])


@pytest.mark.parametrize(("game", "place"), [("mexica", "K10"), ("tikal", "B4")])
def test_the_roles_of_marks_and_a_dear_cost_can_be_told_apart_without_colour(game, place):
    scene = replace(phone_views.scene(game, "opening"), trail=(), focus=(place,))
    marks = [(), *((Mark((place,), role),) for role in (Role.CHOSEN, Role.SOURCE, Role.TARGET))]
    marks += [(Mark((place,), Role.REACH, cost=cost),) for cost in (4, 5)]
    pictures = [on_a_phone(opened(console_png(ENGLISH, replace(scene, marks=each)))) for each in marks]
    for one, other in combinations(pictures, 2):
        assert least_difference(one, other) >= 80


def lettering(scene, is_small, texts):
    """The pixels that these texts plainly change, in grey at a phone's width."""
    write = Canvas.write

    def write_others(canvas, x, y, text, *more, **named):
        return 0 if text in texts else write(canvas, x, y, text, *more, **named)

    def in_grey():
        return dict(phone_views.views(opened(board_png(ENGLISH, scene, is_small))))["grey"]

    # The sprites start afresh, so that none that lacks a text is kept for other tests.
    with drawn_texts(), patch.object(Canvas, "write", write_others):
        without = in_grey()
    return ImageChops.difference(in_grey(), without).point(lambda change: 255 * (change >= 60))


def assert_legible_and_uncropped(mask, x, y):
    """The text near a point of the full-size picture is 7 pixels high, and 2 from every edge."""
    corner = round(x / SHRINK) - 8, round(y / SHRINK) - 6
    box = mask.crop((*corner, corner[0] + 16, corner[1] + 12)).getbbox()
    left, top, right, bottom = (edge + origin for edge, origin in zip(box, corner * 2, strict=True))
    assert bottom - top >= 7, (x, y)
    assert min(left, top, mask.width - right, mask.height - bottom) >= 2, (x, y)


@BOTH_SIZES
def test_mexicas_coordinates_survive_a_phones_crop_and_width_on_all_four_edges(is_small):
    mask = lettering(phone_views.scene("mexica", "ending"), is_small, {*COLUMNS, *map(str, range(ROWS + 1))})
    xs = [WHOLE_BOARD.point(*island.point(column, 0))[0] for column in range(len(COLUMNS))]
    ys = [WHOLE_BOARD.point(*island.point(0, row))[1] for row in range(ROWS)]
    for x, y in (*product(xs, (HEADLINE + 19, SHORE_TOP - 16)), *product((24, WIDTH - 24), ys)):
        assert_legible_and_uncropped(mask, x, y)


@BOTH_SIZES
def test_every_hex_of_tikal_keeps_its_name_at_a_phones_width(is_small):
    scene = phone_views.scene("tikal", "ending")
    assert scene.state.jungle.explored.bit_count() == len(NAMES)
    mask = lettering(scene, is_small, set(NAMES))
    for place in range(len(NAMES)):
        assert_legible_and_uncropped(mask, *board_view(scene).point(*jungle.on(place, jungle.NAME)))
