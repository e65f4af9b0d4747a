"""Mexica's board, read back pixel by pixel."""

from dataclasses import replace
from itertools import combinations

import pytest
from PIL import ImageChops

from engine.bits import members, put
from engine.guide.pages import Mark, Role
from engine.mexica.rules.board import COAST, NAMES, PALACE, SQUARES, beside
from engine.words import ENGLISH
from harness import phone_views
from render.drawing.canvas import WIDTH, Canvas
from render.drawing.marks import AREAS
from render.drawing.palette import GLOW_PALE, SEATS
from render.drawing.pen import Pen
from render.drawing.pictures import _board
from render.mexica.drawing import palette, views
from render.mexica.drawing.bridges import bridge
from render.mexica.drawing.layout import HIGH, WIDE, centre
from render.mexica.drawing.nobles import noble
from render.mexica.drawing.owners import NEUTRAL, colours_of
from render.mexica.drawing.temples import standing, temple
from render.mexica.drawing.tokens import token
from tests.render.pixels import least_difference, on_a_phone, picture, pixels_like
from tests.render.wording.told_games import played, sample, scene_of

OPENING = "deal 3 4 5 6 8 9 11 13;start H6;start I7"
FOUNDED = OPENING + ";canal D2;canal B3 C3;end;end;teleport B2;found B1"


def square_of(image, name):
    x, y = views.WHOLE_BOARD.point(*centre(SQUARES[name]))
    return image.crop((x - WIDE / 2, y - HIGH / 2, x + WIDE / 2, y + HIGH / 2))


def count(image, *colours):
    return sum(number for number, colour in image.getcolors(1 << 16) if colour in colours)


def owned(image, owner):
    """The pixels that lie between an owner's own colour and its light tone."""
    body, light = colours_of(owner)[:2]
    return sum(
        number
        for number, colour in image.getcolors(1 << 16)
        if all(min(a, b) <= own <= max(a, b) for own, a, b in zip(colour, body, light, strict=True))
    )


def alone(paint, *arguments):
    canvas = Canvas(ENGLISH, (0, 0, WIDTH, 120), ground=palette.PAVING)
    canvas.put(60, 60, paint, *arguments)
    return canvas.image


@pytest.mark.parametrize(("name", "share"), [("mexica-4", 0.97), ("mexica-2-printed", 0.5)])
def test_every_temple_stands_on_its_square_in_its_owners_colour(name, share):
    history = phone_views.moment(sample(name), share)
    image, owners = picture(scene_of(history)), (*range(history.state.players), NEUTRAL)
    temples = standing(history.state)
    assert sum(1 << square for square in temples) == history.state.built & ~history.state.markers
    for square, (owner, _) in temples.items():
        crown = square_of(image, NAMES[square]).crop((12, 8, 42, 36))
        assert max(owners, key=lambda each: owned(crown, each)) == owner


@pytest.mark.parametrize("owner", [0, 1, 2, 3, NEUTRAL])
def test_a_temple_grows_with_its_height_and_keeps_its_digit_on_its_square(owner):
    tops = []
    for height in range(1, 5):
        temple(pen := Pen(), owner, height)
        tops.append(pen.sprite().top)
        (digit,) = (claim.box for claim in pen.claims if claim.seat is None)
        assert digit[1] >= -HIGH / 2 and digit[3] - digit[1] >= 24
    assert tops == sorted(set(tops), reverse=True)


PIECES = {
    "low temple": lambda seat: (temple, seat, 1),
    "high temple": lambda seat: (temple, seat, 4),
    "noble": lambda seat: (noble, seat),
    "noble on a bridge": lambda seat: (noble, seat, True),
    "leader": lambda seat: (token, 8, (seat,)),
}


@pytest.mark.parametrize("piece", PIECES)
def test_owners_can_be_told_apart_on_a_phone_in_grey_and_with_colour_blindness(piece):
    for one, other in combinations([on_a_phone(alone(*PIECES[piece](seat))) for seat in range(4)], 2):
        assert least_difference(one, other) >= 20


@pytest.mark.parametrize("seat", range(4))
def test_a_bridges_direction_shows_under_a_noble(seat):
    def crossing(pen, north_south):
        bridge(pen, north_south)
        noble(pen, seat, True)

    assert least_difference(*(on_a_phone(alone(crossing, way)) for way in (True, False))) >= 80


@pytest.mark.parametrize("tied", range(5))
def test_a_token_has_the_shape_of_each_leader_and_of_nobody_else(tied):
    for seats in combinations(range(3), min(tied, 3)):
        image = alone(token, 8, (*seats, 3) if tied == 4 else seats)
        assert tuple(seat for seat in range(3) if owned(image, seat) > 40) == seats


def test_a_district_is_edged_in_the_colours_of_its_leaders():
    history = played("mexica", FOUNDED)
    red = played("mexica", FOUNDED + ";temple C2 1").state
    tied = red._replace(temples=put(red.temples, 1, (1 << SQUARES["B2"], 0, 0, 0)))
    for state, leaders in ((history.state, []), (red, [0]), (tied, [0, 1])):
        edge = square_of(picture(scene_of(history, state)), "B1").crop((0, 0, 3, HIGH))
        assert [seat for seat in range(2) if count(edge, SEATS[seat].body)] == leaders


def test_lake_canal_and_land_differ_plainly_in_grey():
    image = picture(scene_of(played("mexica", OPENING + ";canal D2"))).convert("L")
    lake, canal, land = (sorted(square_of(image, name).tobytes())[1600] for name in ("E1", "D2", "E3"))
    assert lake + 20 < canal < land - 40


@pytest.mark.parametrize("scale", [0.6, 0.8])
def test_no_dark_line_crosses_open_land(scale):
    history = played("mexica", OPENING + ";canal D4 D5;canal K9")
    state, image = history.state, _board(ENGLISH, scene_of(history), scale).image.convert("L")
    inland = state.dry & ~COAST & ~beside(state.canals) & ~beside(beside(PALACE))
    assert inland.bit_count() > 20
    for square in members(inland):
        x, y = views.WHOLE_BOARD.point(*centre(square))
        for side in ((-28, -24, -26, 24), (26, -24, 28, 24), (-24, -31, 24, -29), (-24, 29, 24, 31)):
            box = [scale * (edge + middle) for edge, middle in zip(side, (x, y) * 2, strict=True)]
            assert image.crop(box).getextrema()[0] > 160, NAMES[square]


@pytest.mark.parametrize(
    "change",
    [
        {"action_tokens": (0, 1)},
        {"stock": ((3, 3, 2, 1), (3, 3, 2, 0))},
        {"shown": (3, 4)},
        {"doubles": 3},
        {"singles": 3},
        {"bridges_ew": 1 << SQUARES["O7"]},
        {"nobles": (SQUARES["H6"], SQUARES["H8"])},
    ],
    ids=lambda change: next(iter(change)),
)
def test_each_count_shows_away_from_the_island(change):
    history = played("mexica", OPENING)
    difference = ImageChops.difference(
        picture(scene_of(history)), picture(scene_of(history, history.state._replace(**change)))
    )
    difference.paste((0, 0, 0), (0, 330, WIDTH, 800))
    assert difference.getbbox()


def test_a_trail_marks_what_was_built_and_where_a_noble_came_from_in_each_players_colour():
    history = played("mexica", OPENING + ";canal D3;end;canal D11;teleport P8;end")
    plain, marked = picture(scene_of(history)), picture(scene_of(history, trail=history.steps[3:]))
    for seat, name in ((0, "D3"), (1, "D11"), (1, "I7"), (1, "M7")):
        body = SEATS[seat].body
        assert count(square_of(plain, name), body) == 0 < count(square_of(marked, name), body)


@pytest.mark.parametrize("name", ["B1", "B2", "C2"])
def test_a_tag_is_drawn_on_the_square_that_it_names_whatever_stands_there(name):
    mark = Mark(("B1", "B2", "C2"), Role.CHOSEN, name)
    scene = scene_of(played("mexica", FOUNDED), marks=(mark._replace(label=""),))
    difference = ImageChops.difference(picture(scene), picture(replace(scene, marks=(mark,))))
    changed = {
        place: sum(square_of(difference, place).convert("L").histogram()[30:]) for place in mark.places
    }
    assert max(changed, key=changed.get) == name


def test_the_free_start_squares_are_tagged_while_one_is_to_be_picked():
    image = picture(scene_of(played("mexica", "deal 3 4 5 6 8 9 11 13;start H6")))
    tagged = {NAMES[at] for at in members(PALACE) if count(square_of(image, NAMES[at]), GLOW_PALE) > 200}
    assert tagged == {"G7", "I7", "H8"}


def test_overlapping_areas_each_have_one_outline_and_do_not_hide_each_other():
    marks = (Mark(("C10", "D10"), Role.TARGET), Mark(("C10", "D10", "E10"), Role.TARGET))
    image = picture(scene_of(played("mexica", OPENING), marks=marks))
    x, y = views.WHOLE_BOARD.point(*centre(SQUARES["C10"]))
    seam, edge = (image.crop((x + 15, y + top, x + 39, y + top + 24)) for top in (-12, -36))
    for colour in AREAS[:2]:
        assert pixels_like(seam, colour, 70) == 0 < pixels_like(edge, colour, 70)
