"""What must survive 400 pixels of width, a cropped edge and the loss of colour."""

from io import BytesIO
from itertools import combinations

import pytest
from PIL import Image, ImageChops

from engine.mexica.rules.board import COLUMNS, ROWS
from engine.tikal.rules.board import NAMES
from harness import phone_views
from render.drawing import palette
from render.drawing.pen import Pen
from render.drawing.pictures import board_png
from render.mexica.drawing import layout as island
from render.mexica.drawing import sprites as mexica
from render.tikal.drawing import layout as jungle
from render.tikal.drawing import sprites as tikal

SHRINK = 1600 // phone_views.PHONE
PIECES = {
    "low temple": lambda pen, seat: mexica.temple(pen, seat, 1),
    "high temple": lambda pen, seat: mexica.temple(pen, seat, 4),
    "noble": lambda pen, seat: mexica.noble(pen, seat, None),
    "workers": lambda pen, seat: tikal.figures(pen, seat, 3, False, 1),
    "leader": lambda pen, seat: tikal.figures(pen, seat, 3, True, 1),
    "camp": tikal.camp,
    "held temple": lambda pen, seat: tikal.held_temple(pen, 5, seat, False),
    "guarded temple": lambda pen, seat: tikal.held_temple(pen, 5, seat, True),
}


def small_views(draw, seat):
    """A piece as a phone shows it: in colour, in grey, and with each red-green colour blindness."""
    draw(pen := Pen(), seat)
    sprite, left, top = pen.image()
    ground = Image.new("RGB", (1600, 160), palette.MEADOW)
    ground.paste(sprite, (80 + left, 80 + top), sprite)
    return dict(phone_views.views(ground))


@pytest.mark.parametrize("piece", PIECES)
def test_owners_can_be_told_apart_without_colour(piece):
    for one, other in combinations([small_views(PIECES[piece], seat) for seat in range(4)], 2):
        for view in one:
            difference = ImageChops.difference(one[view], other[view])
            plainly_different = sum(
                max(pixel) >= 30 for pixel in difference.convert("RGB").get_flattened_data()
            )
            assert plainly_different >= 25, view


def lettering(image, centre, colours, reach):
    """The box of the lettering near a point, in a phone's pixels."""
    (x, y), (across, down) = map(int, centre), reach
    patch = image.crop((x - across, y - down, x + across, y + down))
    mask = Image.new("L", patch.size)
    mask.putdata([pixel in colours for pixel in patch.get_flattened_data()])
    left, top, right, bottom = mask.getbbox()
    return [
        (edge + origin) / SHRINK
        for edge, origin in zip((left, top, right, bottom), (x - across, y - down) * 2, strict=True)
    ]


def assert_legible_and_uncropped(box, image):
    left, top, right, bottom = box
    assert bottom - top >= 5.5
    assert min(left, top, image.width / SHRINK - right, image.height / SHRINK - bottom) >= 3


def crowded(game):
    return Image.open(BytesIO(board_png(phone_views.scene(game, "ending")))).convert("RGB")


def test_mexicas_coordinates_survive_a_phones_crop_and_width_on_all_four_edges():
    image, (left, top, right, bottom) = crowded("mexica"), island.WINDOW
    centres = [
        (island.point(column, 0)[0], y) for column in range(len(COLUMNS)) for y in (top - 28, bottom + 23)
    ]
    centres += [(x, island.point(0, row)[1]) for row in range(ROWS) for x in (left - 33, right + 33)]
    for centre in centres:
        assert_legible_and_uncropped(lettering(image, centre, {palette.WHITE}, (32, 20)), image)


def test_every_hex_of_tikal_keeps_its_name_at_a_phones_width():
    image, state = crowded("tikal"), phone_views.scene("tikal", "ending").state
    assert state.jungle.explored.bit_count() == len(NAMES)
    for place in range(len(NAMES)):
        x, y = jungle.centre(place)
        assert_legible_and_uncropped(lettering(image, (x, y + 54), {palette.INK}, (26, 14)), image)
