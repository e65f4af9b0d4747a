"""The board pictures, read back pixel by pixel."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from io import BytesIO
from itertools import pairwise

import pytest
from PIL import Image, ImageChops

from engine.bits import members, put
from engine.guide.pages import Mark, Role
from engine.mexica.rules.actions import Boat
from engine.mexica.rules.board import COLUMNS, ROWS, SQUARES, STRIDE
from engine.registry import GAMES
from engine.tikal.rules.board import HEXES
from engine.tikal.rules.scoring import holder
from harness import phone_views
from render.drawing import palette
from render.drawing.artist import HEADLINE
from render.drawing.outlines import between
from render.drawing.pen import Pen
from render.drawing.pictures import board_png, warm_up
from render.mexica.drawing import layout as island
from render.mexica.drawing import sprites as pieces
from render.mexica.drawing.change_marks import in_view, waterway
from render.mexica.drawing.side_panels import warning
from render.scene import SEAT_NAMES
from render.tikal.drawing import layout as jungle
from render.tikal.drawing import terrain
from tests.render.wording.told_games import SAMPLES, played, sample, scene_of

BODIES = [seat.body for seat in palette.SEATS]
OPENING = "deal 3 4 5 6 8 9 11 13;start H6;start I7"


def picture(scene):
    return Image.open(BytesIO(board_png(scene))).convert("RGB")


def pixels_of(image, colour, centre, reach):
    x, y = centre
    patch = image.crop((x - reach, y - reach, x + reach, y + reach))
    return sum(count for count, found in patch.getcolors() if found == colour)


def changed(one, other):
    return ImageChops.difference(picture(one), picture(other)).getbbox()


@pytest.mark.parametrize("name", SAMPLES)
def test_every_kind_of_moment_is_drawn_under_the_colour_of_the_seat_to_move(name):
    history = sample(name)
    moments = {(type(step.action), step.after.phase): index for index, step in enumerate(history.steps, 1)}
    for length in (0, *moments.values()):
        past = history.cut(length)
        png = board_png(scene_of(past, trail=past.steps[-40:]))
        image = Image.open(BytesIO(png)).convert("RGB")
        assert image.size == (1600, 1280)
        assert len(png) <= 250_000
        if past.state.to_move is not None:
            assert image.getpixel((4, 4)) == BODIES[past.state.to_move]


@pytest.mark.parametrize("name", ["mexica-4", "tikal-4"])
def test_a_trail_of_the_whole_game_is_still_a_small_file(name):
    assert len(board_png(scene_of(sample(name), trail=sample(name).steps))) <= 250_000


def test_the_headline_is_the_winners_and_nobodys_when_the_win_is_shared():
    won, shared = played("tikal", "resign 1"), sample("mexica-2-all-pass")
    assert picture(scene_of(won)).getpixel((4, 4)) == BODIES[1]
    assert len(shared.game.winners(shared.state)) == 2
    assert picture(scene_of(shared)).getpixel((4, 4)) not in BODIES


def test_every_temple_and_noble_of_mexica_stands_on_its_square_in_its_owners_colour():
    scene = replace(phone_views.scene("mexica", "ending"), trail=())
    image = picture(scene)
    for seat, (temples, noble) in enumerate(zip(scene.state.temples, scene.state.nobles, strict=True)):
        for square in (*members(sum(temples)), noble):
            counts = [pixels_of(image, body, island.centre(square), 26) for body in BODIES]
            assert counts.index(max(counts)) == seat


@pytest.mark.parametrize("seat", range(4))
@pytest.mark.parametrize("height", range(1, 5))
def test_a_temple_keeps_within_its_square(seat, height):
    pieces.temple(pen := Pen(), seat, height)
    image, left, top = pen.image()
    box = image.getchannel("A").point(lambda alpha: alpha > 127).getbbox()
    reach = max(abs(edge + origin) for edge, origin in zip(box, (left, top) * 2, strict=True))
    assert 30 < reach <= island.CELL / 2 + 1


def test_no_piece_or_name_lies_under_the_digit_of_a_paths_cost(monkeypatch):
    scene = replace(phone_views.scene("tikal", "ending"), trail=())
    shown = picture(scene)
    monkeypatch.setattr(terrain, "cost", lambda pen, *_: pen.disc(0, 0, 1, palette.SAND))
    bare = picture(scene)
    for place in members(scene.state.jungle.explored):
        for other, _ in scene.state.jungle.paths[place]:
            at = between(jungle.centre(place), jungle.centre(other), 0.5)
            assert pixels_of(shown, palette.INK, at, 19) > 200 < pixels_of(shown, palette.MIST, at, 19)
            assert not any(pixels_of(bare, colour, at, 19) for colour in (palette.INK, *BODIES))


def test_a_hex_shows_the_colours_of_just_those_with_a_piece_there():
    scene = replace(phone_views.scene("tikal", "ending"), trail=())
    image, state = picture(scene), scene.state
    # White is left out, since digits and stones are white too.
    for seat, party in enumerate(state.parties[:3]):
        for place in HEXES.values():
            there = bool((party.present | party.camps) >> place & 1) or holder(state, place) == seat
            assert (pixels_of(image, BODIES[seat], jungle.centre(place), 62) > 200) == there


@pytest.mark.parametrize(
    "change",
    [
        {"scores": (1, 0)},
        {"ap": 2},
        {"action_tokens": (0, 1)},
        {"stock": ((3, 3, 2, 1), (3, 3, 2, 0))},
        {"shown": (3, 4)},
        {"waiting": (3, 4)},
        {"doubles": 3},
        {"singles": 3},
        {"period": 2},
        {"quiet_rounds": 1},
        {"resigned": frozenset({1})},
        {"bridges_ew": 1 << SQUARES["O7"]},
    ],
    ids=lambda change: next(iter(change)),
)
def test_each_count_of_mexica_shows(change):
    history = played("mexica", OPENING)
    assert changed(scene_of(history), scene_of(history, history.state._replace(**change)))


def test_each_count_of_tikal_shows():
    history = played("tikal", "draw 4;place C4 2")
    state, party = history.state, history.state.parties[0]
    parties = [party._replace(reserve=3), party._replace(treasures=put(party.treasures, 2, 1))]
    states = [
        state,
        state._replace(left=0),
        state._replace(values=put(state.values, HEXES["C4"], 3)),
        state._replace(values=put(state.values, HEXES["A4"], 2)),
        state._replace(levels=put(state.levels, 10, 0)),
        state._replace(stack=state.stack[1:]),
        # Two tiles of the letter B, without its volcano and with it.
        state._replace(stack=(10, 11)),
        state._replace(stack=(11, 12)),
        *(state._replace(parties=put(state.parties, 0, other)) for other in parties),
    ]
    assert len({board_png(scene_of(history, other)) for other in states}) == len(states)


def test_a_bid_shows_on_the_bidders_card():
    low, high = (played("tikal", f"draw 1;draw 2;bid {bid}", auction=True) for bid in (3, 4))
    assert changed(scene_of(low), scene_of(high))[3] > jungle.CARDS_TOP


def test_quiet_rounds_are_counted_in_a_warning_until_something_is_built():
    assert warning(played("mexica", OPENING).state) == ""
    assert warning(played("mexica", OPENING + ";end" * 4).state) == "Quiet round 3 of 3"
    assert warning(played("mexica", OPENING + ";end" * 4 + ";canal D2").state) == ""


def test_a_trail_marks_each_players_changes_in_their_own_colour():
    history = played("mexica", OPENING + ";canal D3;end;canal D11;teleport P8;end")
    plain, marked = picture(scene_of(history)), picture(scene_of(history, trail=history.steps[3:]))
    for seat, name in ((0, "D3"), (1, "D11"), (1, "I7"), (1, "M7")):
        at = island.centre(SQUARES[name])
        assert pixels_of(plain, BODIES[seat], at, 35) == 0 < pixels_of(marked, BODIES[seat], at, 35)


def test_a_boat_goes_by_water_from_bridge_to_bridge():
    trips = [step for name in SAMPLES for step in sample(name).steps if isinstance(step.action, Boat)]
    assert trips
    for before, boat, _ in trips:
        way = waterway(before, boat.square)
        squares = [
            row * STRIDE + column for column, row in way if 0 <= column < len(COLUMNS) and 0 <= row < ROWS
        ]
        assert (squares[0], squares[-1]) == (before.noble, boat.square)
        assert not any(before.dry >> square & 1 for square in squares)
        assert all(abs(a - c) + abs(b - d) == 1 for (a, b), (c, d) in pairwise(way))


@pytest.mark.parametrize(("start", "goal"), [("S6", "E1"), ("U9", "G14"), ("A5", "K1")])
def test_a_boat_round_the_island_keeps_clear_of_the_panels_and_the_coordinates(start, goal):
    state = played("mexica", OPENING).state
    state = state._replace(nobles=put(state.nobles, state.seat, SQUARES[start]))
    for x, y in (in_view(*cell) for cell in waterway(state, SQUARES[goal])):
        inside = [
            left <= x <= right and top <= y <= bottom
            for left, top, right, bottom in (island.WINDOW, island.TOKENS, island.SUPPLY)
        ]
        assert inside == [True, False, False]


def test_a_canal_is_not_the_colour_of_the_lake():
    image = picture(scene_of(played("mexica", OPENING + ";canal D2")))
    canal, lake = (pixels_of(image, palette.CANAL, island.centre(SQUARES[name]), 30) for name in ("D2", "D1"))
    assert (canal > 3000, lake) == (True, 0)


def test_a_noble_shows_which_way_the_bridge_under_it_runs():
    history, bridge = played("mexica", OPENING), SQUARES["O7"]
    state = history.state._replace(nobles=put(history.state.nobles, 0, bridge))
    x, y = island.centre(bridge)
    for way, end, side in (
        ("bridges_ew", (x + 42, y), (x, y + 42)),
        ("bridges_ns", (x, y + 42), (x + 42, y)),
    ):
        image = picture(scene_of(history, state._replace(**{way: 1 << bridge})))
        assert pixels_of(image, palette.TIMBER, side, 4) == 0 < pixels_of(image, palette.TIMBER, end, 4)


def crowded_temple(leaders):
    """A4 with five workers of every seat, and the leaders of some."""
    history, place = sample("tikal-4").cut(0), HEXES["A4"]
    parties = tuple(
        party._replace(
            workers=bytes(5 * (other == place) for other in HEXES.values()),
            leader=place if seat in leaders else party.leader,
            present=1 << place,
        )
        for seat, party in enumerate(history.state.parties)
    )
    return scene_of(history, history.state._replace(parties=parties))


@pytest.mark.parametrize("leaders", [(), (0,), (1, 3), (0, 1, 2, 3)])
def test_a_crowd_stays_inside_its_hex_and_above_its_name(leaders):
    (x, y), empty = jungle.centre(HEXES["A4"]), picture(scene_of(sample("tikal-4").cut(0)))
    crowd = ImageChops.difference(empty, picture(crowded_temple(leaders))).crop(jungle.WINDOW)
    left, top, right, bottom = crowd.getbbox()
    assert x - jungle.RADIUS <= left < right <= x + jungle.RADIUS
    assert y - jungle.APOTHEM <= top + HEADLINE < bottom + HEADLINE <= y + 46


@pytest.mark.parametrize("leaders", [(0,), (1,), (2,), (0, 1)])
def test_a_temple_takes_the_colour_of_its_holder_alone(leaders):
    (x, y), image = jungle.centre(HEXES["A4"]), picture(crowded_temple(leaders))
    shown = tuple(seat for seat in range(3) if pixels_of(image, BODIES[seat], (x - 28, y - 36), 12) > 100)
    assert shown == (leaders if len(leaders) == 1 else ())


def test_a_new_tile_and_the_path_it_opens_stand_out():
    history = played("tikal", "draw 4;place C4 2")
    plain, marked = picture(scene_of(history)), picture(scene_of(history, trail=history.steps[1:]))
    for colour in (BODIES[0], palette.GLOW):
        at = jungle.centre(HEXES["C4"])
        assert pixels_of(plain, colour, at, 106) == 0 < pixels_of(marked, colour, at, 106)


def test_just_the_hexes_open_to_a_waiting_tile_are_lit():
    image = picture(scene_of(played("tikal", "draw 1")))
    corners = {name: jungle.centre(place) for name, place in HEXES.items()}
    lit = {name for name, (x, y) in corners.items() if pixels_of(image, palette.GLOW, (x, y - 83), 3)}
    assert lit == {"A3", "B3", "C4", "C5"}


@pytest.mark.parametrize(
    ("game", "place", "at", "reach"),
    [
        ("mexica", "K10", island.centre(SQUARES["K10"]), 45),
        ("mexica", "G1", island.centre(SQUARES["G1"]), 45),
        ("tikal", "A4", jungle.centre(HEXES["A4"]), 112),
        ("tikal", "H1", jungle.centre(HEXES["H1"]), 112),
    ],
)
def test_a_choice_lights_its_place_and_nothing_else(game, place, at, reach):
    scene = phone_views.scene(game, "middle")
    box = changed(scene, replace(scene, marks=(Mark((place,), Role.TARGET),)))
    assert max(abs(edge - middle) for edge, middle in zip(box, at * 2, strict=True)) <= reach


@pytest.mark.parametrize(
    ("game", "place"), [("mexica", name) for name in ("B1", "U7", "C14")] + [("tikal", "A1"), ("tikal", "H5")]
)
def test_a_close_up_shows_its_place_whole_and_twice_as_large(game, place):
    scene = replace(phone_views.scene(game, "opening"), marks=(Mark((place,), Role.TARGET),), trail=())
    colour = palette.GLOW_PALE if game == "mexica" else palette.GLOW
    far, near = (
        pixels_of(picture(replace(scene, zoom=zoom)), colour, (800, 800), 800) for zoom in (None, place)
    )
    assert 3.5 < near / far < 5.5


@pytest.mark.parametrize("game", GAMES)
def test_a_caption_stays_in_the_headline(game):
    scene = phone_views.scene(game, "middle")
    assert changed(scene, replace(scene, caption="After turn 12 " * 9))[3] <= HEADLINE


@pytest.mark.parametrize("game", GAMES)
def test_a_long_name_stays_between_its_shape_and_its_points(game):
    scene = replace(phone_views.scene(game, "middle"), names=SEAT_NAMES)
    seat = (scene.state.to_move + 1) % 4
    left, _, right, _ = changed(scene, replace(scene, names=put(SEAT_NAMES, seat, "W" * 200)))
    assert 396 * seat + 76 < left < right < 396 * seat + 350


def test_a_name_that_cannot_be_drawn_gives_way_to_the_seats_colour():
    scene = phone_views.scene("tikal", "opening")
    assert not changed(replace(scene, names=("山田", "🎲", "", "White🎲")), replace(scene, names=SEAT_NAMES))


def test_threads_draw_just_what_one_does_alone():
    scenes = [phone_views.scene(game, stage) for game in GAMES for stage in phone_views.STAGES]
    scenes = [replace(scene, zoom="D3", names=tuple("wxyz")) for scene in scenes]
    with ThreadPoolExecutor(6) as pool:
        warming = pool.submit(warm_up)
        together = list(pool.map(board_png, scenes * 2))
    warming.result()
    assert together == [board_png(scene) for scene in scenes] * 2
