"""Tikal's picture, read back from its pixels."""

from dataclasses import replace
from itertools import combinations, pairwise, product

import pytest
from PIL import Image, ImageChops

from engine.bits import put
from engine.guide.pages import Mark, Role
from engine.tikal.rules.board import HEXES, NAMES, NEIGHBOURS
from engine.tikal.rules.pieces import TREASURES
from engine.words import ENGLISH
from harness import phone_views
from harness.pseudo_language import PSEUDO
from render.drawing import palette
from render.drawing.canvas import WIDTH, Canvas
from render.drawing.pen import Pen
from render.drawing.pictures import board_png, console_png
from render.tikal.drawing import figures, jungle_map, roads, sites, temples, views
from render.tikal.drawing.layout import NAME, SPOTS, border, on
from render.tikal.drawing.treasures import treasure
from tests.render.pixels import least_difference, on_a_phone, picture, plainly_different
from tests.render.wording.told_games import played, sample, scene_of

GRASS = 172, 212, 100


def near(scene):
    """Gives the pixels of a colour round a point of the map, as it is before its colours are reduced."""
    view = views.board_view(scene)
    jungle_map.draw(canvas := Canvas(ENGLISH, (0, 0, WIDTH, view.window[3])), scene, view)

    def count(colour, point, reach):
        x, y = view.point(*point)
        patch = canvas.image.crop((x - reach, y - reach, x + reach, y + reach))
        return sum(pixels for pixels, found in patch.getcolors(1 << 16) if found == colour)

    return count


def alone(paint, *args):
    canvas = Canvas(ENGLISH, (0, 0, WIDTH, 160), ground=GRASS)
    canvas.put(80, 80, paint, *args)
    return on_a_phone(canvas.image)


@pytest.mark.parametrize(
    ("paint", "variants", "least"),
    [
        (figures.figures, [(seat, 3, False) for seat in range(4)], 40),
        (figures.figures, [(0, 3, False), (0, 3, True)], 30),
        (figures.crest, [(seat,) for seat in range(4)], 25),
        (figures.guard, [(seat,) for seat in range(4)], 40),
        (temples.pyramid, [(5, None), (5, 0)], 100),
        (roads.stones, [(count,) for count in range(1, 7)], 8),
        (
            lambda pen, count: (sites.pit(pen, count), sites.jars(pen, count)),
            [(count,) for count in range(5)],
            25,
        ),
    ],
    ids=["figures", "leader", "crest", "guard", "red pyramid", "stones", "jars"],
)
def test_signs_differ_on_a_phone_in_grey_and_with_colour_blindness(paint, variants, least):
    for one, other in combinations([alone(paint, *args) for args in variants], 2):
        assert least_difference(one, other) >= least


def silhouette(paint, *args):
    paint(pen := Pen(), *args)
    sprite, mask = pen.sprite(), Image.new("L", (200, 200))
    mask.paste(
        sprite.image.getchannel(3).point([0] * 128 + [255] * 128), (100 + sprite.left, 100 + sprite.top)
    )
    return mask


def test_treasures_differ_by_their_outlines_alone():
    for one, other in combinations([silhouette(treasure, kind, 1) for kind in range(len(TREASURES))], 2):
        assert plainly_different(one, other) >= 180


def test_a_pyramid_grows_with_each_point_of_value():
    areas = [silhouette(temples.pyramid, value, 0).histogram()[255] for value in range(1, 11)]
    assert all(low < high for low, high in pairwise(areas)) and areas[8] > 1.8 * areas[1]


def test_stones_lie_on_just_the_borders_that_can_be_crossed():
    scene = replace(phone_views.scene("tikal", "ending"), trail=())
    count = near(scene)
    for place in HEXES.values():
        for side, other in NEIGHBOURS[place]:
            is_path = bool(scene.state.jungle.stones_between(place, other))
            assert (count(roads._SLATE, on(place, border(side)), 12) > 100) == is_path


def test_each_seat_has_a_counter_on_just_the_hexes_where_it_has_figures():
    scene = replace(phone_views.scene("tikal", "ending"), trail=())
    bare = tuple(party._replace(present=0) for party in scene.state.parties)
    count, without = near(scene), near(replace(scene, state=scene.state._replace(parties=bare)))
    for (seat, party), place in product(enumerate(scene.state.parties), HEXES.values()):
        digit = palette.SEATS[seat].text, on(place, SPOTS[seat]), 10
        assert (count(*digit) > without(*digit) + 30) == bool(party.present >> place & 1)


def crowded(leaders_on, strength, guard):
    """Every seat has so many workers on every hex but the volcanoes, and one seat guards every temple."""
    scene = replace(phone_views.scene("tikal", "ending"), trail=())
    state = scene.state
    present = state.jungle.temples | state.jungle.sites | state.jungle.clearings
    parties = tuple(
        party._replace(
            workers=bytes([strength] * len(NAMES)),
            leader=HEXES[leaders_on],
            present=present,
            guards=state.jungle.temples * (seat == guard),
        )
        for seat, party in enumerate(state.parties)
    )
    return replace(scene, state=state._replace(parties=parties, guarded=state.jungle.temples))


@pytest.mark.parametrize(("leaders_on", "guard"), [("A4", 0), ("B3", 1), ("D4", 2), ("C4", 3)])
@pytest.mark.parametrize("strength", [4, 18])
def test_four_leaders_in_a_crowd_cover_nothing(overlaps, leaders_on, strength, guard):
    scene = crowded(leaders_on, strength, guard)
    view = views.board_view(scene)
    jungle_map.draw(Canvas(ENGLISH, view.window, 0.8), scene, view)
    tags = tuple(Mark((name,), Role.REACH, cost=1 + place % 10) for name, place in HEXES.items())
    for words in (ENGLISH, PSEUDO):
        console_png(words, replace(scene, marks=tags))
    assert not overlaps.found


@pytest.mark.parametrize("leaders", [(), (0,), (1,), (2,), (3,), (0, 1)])
def test_a_temple_bears_the_shape_of_its_holder_and_none_in_a_tie(leaders):
    history, place = sample("tikal-4").cut(0), HEXES["A4"]
    parties = tuple(
        party._replace(
            workers=put(party.workers, place, 5),
            leader=place if seat in leaders else party.leader,
            present=1 << place,
        )
        for seat, party in enumerate(history.state.parties)
    )
    count = near(scene_of(history, history.state._replace(parties=parties)))
    top = on(place, temples.summit(1))
    shown = tuple(seat for seat, colours in enumerate(palette.SEATS) if count(colours.body, top, 12) > 60)
    assert shown == (leaders if len(leaders) == 1 else ())


@pytest.mark.parametrize("count", [1, 6])
def test_no_hexs_name_touches_the_stones_on_its_borders(count):
    def drawn(canvas):
        return canvas.image.convert("L").point(lambda tone: 255 * (tone > 60))

    stones, names = (Canvas(ENGLISH, (-120, -120, 120, 120), ground=(0, 0, 0)) for _ in range(2))
    for side in range(6):
        stones.put(*border(side), roads.stones, count)
    for name in NAMES:
        names.write(*NAME, name, 31, palette.WHITE)
    assert drawn(names).getbbox() and not ImageChops.multiply(drawn(stones), drawn(names)).getbbox()


def test_a_bid_shows_on_the_bidders_card():
    low, high = (scene_of(played("tikal", f"draw 1;draw 2;bid {bid}", auction=True)) for bid in (3, 4))
    _, _, right, bottom = (
        ImageChops.difference(picture(low), picture(high)).crop((0, 200, WIDTH, 2000)).getbbox()
    )
    assert right < WIDTH / 2 and bottom + 200 > views.board_view(low).window[3]


def test_a_trail_shows_the_new_tile_and_the_way_that_a_figure_went():
    history, red = played("tikal", "draw 4;place C4 2;deploy A5;move A5 B4"), palette.SEATS[0].body
    plain, marked = near(scene_of(history)), near(scene_of(history, trail=history.steps))
    for point in (on(HEXES["C4"], (20, 82)), on(HEXES["A5"], (52, -30))):
        assert plain(red, point, 12) == 0 < marked(red, point, 12)


def test_just_the_hexes_open_to_a_waiting_tile_have_a_golden_rim():
    count = near(scene_of(played("tikal", "draw 1")))
    rimmed = {
        name
        for name in ("A3", "B3", "C4", "C5", "C3", "D4")
        if count(palette.GOLD, on(HEXES[name], (-22, -78)), 3)
    }
    assert rimmed == {"A3", "B3", "C4", "C5"}


def test_each_count_shows_on_the_board():
    history = played("tikal", "draw 4;place C4 2")
    state, party = history.state, history.state.parties[0]
    hoards = [
        (1,) + (0,) * 7,
        (2,) + (0,) * 7,
        (1,) * 8,
        (2,) + (1,) * 7,
        (3, 3, 2) + (0,) * 5,
        (3,) * 3 + (0,) * 5,
    ]
    parties = [
        party._replace(reserve=3),
        party._replace(leader=-2),
        *(party._replace(treasures=h) for h in hoards),
    ]
    states = [
        state,
        state._replace(values=put(state.values, HEXES["C4"], 3)),
        state._replace(values=put(state.values, HEXES["A4"], 2)),
        state._replace(stack=state.stack[1:]),
        *(state._replace(parties=put(state.parties, 0, other)) for other in parties),
    ]
    assert len({board_png(ENGLISH, scene_of(history, other)) for other in states}) == len(states)


@pytest.mark.parametrize("draw", [board_png, console_png])
def test_the_drawn_tile_and_those_of_an_auction_show(draw):
    drawn = [played("tikal", f"draw {tile}") for tile in (2, 3)]
    on_show = [played("tikal", f"draw 1;draw {tile}", auction=True) for tile in (2, 3)]
    marks = (Mark(("A3",), Role.TARGET),)
    assert len({draw(ENGLISH, scene_of(history, marks=marks)) for history in drawn + on_show}) == 4
