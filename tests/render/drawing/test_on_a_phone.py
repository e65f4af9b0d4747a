"""What must survive 400 pixels of width, a cropped edge and the loss of colour."""

from dataclasses import replace
from io import BytesIO
from itertools import combinations, product

import pytest
from PIL import Image, ImageChops

from engine.guide.pages import Mark, Role
from engine.mexica.rules.board import COLUMNS, ROWS
from engine.tikal.rules.board import NAMES
from engine.words import ENGLISH
from harness import phone_views
from render.drawing import palette
from render.drawing.canvas import WIDTH, Canvas
from render.drawing.pictures import board_png, console_png
from render.mexica.drawing import layout as island
from render.mexica.drawing import sprites as mexica
from render.tikal.drawing import layout as jungle
from render.tikal.drawing import sprites as tikal
from render.tikal.drawing import terrain
from render.tikal.drawing.picture import NAME

SHRINK = WIDTH / phone_views.PHONE
PIECES = {
    "low temple": lambda pen, seat: mexica.temple(pen, seat, 1),
    "high temple": lambda pen, seat: mexica.temple(pen, seat, 4),
    "noble": lambda pen, seat: mexica.noble(pen, seat, False),
    "noble on a bridge": lambda pen, seat: mexica.crossing(pen, seat, True),
    "district's leader": lambda pen, seat: mexica.token(pen, 8, (seat,)),
    "figures": lambda pen, seat: tikal.figures(pen, seat, 3),
    "camp": tikal.camp,
    "guard": tikal.guard,
}


def small_views(draw, *args):
    """A piece as a phone shows it: in colour, in grey, and with each red-green colour blindness."""
    canvas = Canvas(ENGLISH, (0, 0, WIDTH, 160))
    canvas.fill(canvas.view, palette.MEADOW)
    canvas.put(80, 80, draw, *args)
    return dict(phone_views.views(canvas.image))


def plainly_different(one, other):
    return sum(
        max(pixel) >= 30 for pixel in ImageChops.difference(one, other).convert("RGB").get_flattened_data()
    )


@pytest.mark.parametrize("piece", PIECES)
def test_owners_can_be_told_apart_without_colour(piece):
    for one, other in combinations([small_views(PIECES[piece], seat) for seat in range(4)], 2):
        for view in one:
            assert plainly_different(one[view], other[view]) >= 25, view


def test_the_costs_of_paths_can_be_told_apart_without_colour():
    for one, other in combinations([small_views(terrain.stones, 1, count) for count in range(1, 7)], 2):
        assert plainly_different(one["grey"], other["grey"]) >= 25


@pytest.mark.parametrize(("game", "place"), [("mexica", "K10"), ("tikal", "B4")])
def test_the_roles_of_marks_and_a_dear_cost_can_be_told_apart_without_colour(game, place):
    scene = replace(phone_views.scene(game, "opening"), trail=(), focus=(place,))
    marks = [(), *((Mark((place,), role),) for role in (Role.CHOSEN, Role.SOURCE, Role.TARGET))]
    marks += [(Mark((place,), Role.REACH, cost=cost),) for cost in (4, 5)]
    pictures = [Image.open(BytesIO(console_png(ENGLISH, replace(scene, marks=each)))) for each in marks]
    for one, other in combinations([dict(phone_views.views(picture))["grey"] for picture in pictures], 2):
        assert plainly_different(one, other) >= 80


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
    assert bottom - top >= 7
    assert min(left, top, image.width / SHRINK - right, image.height / SHRINK - bottom) >= 3


def crowded(game):
    """Brought to the size in which places are given."""
    image = Image.open(BytesIO(board_png(ENGLISH, phone_views.scene(game, "ending")))).convert("RGB")
    return image.resize((WIDTH, round(image.height * WIDTH / image.width)), Image.Resampling.NEAREST)


def test_mexicas_coordinates_survive_a_phones_crop_and_width_on_all_four_edges():
    image, (left, top, right, bottom) = crowded("mexica"), island.WINDOW
    xs = [left + island.point(column, 0)[0] for column in range(len(COLUMNS))]
    ys = [top + island.point(0, row)[1] for row in range(ROWS)]
    for centre in (*product(xs, (top - 22, bottom + 20)), *product((left - 24, right + 24), ys)):
        assert_legible_and_uncropped(lettering(image, centre, {palette.WHITE}, (24, 18)), image)


def test_every_hex_of_tikal_keeps_its_name_at_a_phones_width():
    image, scene = crowded("tikal"), phone_views.scene("tikal", "ending")
    assert scene.state.jungle.explored.bit_count() == len(NAMES)
    for place in range(len(NAMES)):
        x, y = jungle.board_view(scene).point(*jungle.centre(place))
        assert_legible_and_uncropped(lettering(image, (x, y - NAME), {palette.INK}, (22, 14)), image)
