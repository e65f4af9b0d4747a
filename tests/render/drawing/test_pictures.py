"""The board pictures, read back pixel by pixel."""

from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import partial
from io import BytesIO
from itertools import combinations, pairwise
from random import Random

import pytest
from PIL import Image, ImageChops

from engine.bits import members, put
from engine.guide.pages import Mark, Role
from engine.mexica.rules.actions import Boat
from engine.mexica.rules.board import COLUMNS, ROWS, SQUARES, STRIDE
from engine.registry import GAMES
from engine.tikal.rules.actions import Place
from engine.tikal.rules.board import HEXES, NEIGHBOURS
from engine.words import ENGLISH
from harness import phone_views
from render.drawing import lettering, palette
from render.drawing.artist import CARDS_TOP, HEADLINE
from render.drawing.canvas import WIDTH, Canvas
from render.drawing.outlines import between
from render.drawing.pen import Pen
from render.drawing.pictures import _board, board_png, console_png, warm_up
from render.mexica.drawing import layout as island
from render.mexica.drawing import sprites as pieces
from render.mexica.drawing.change_marks import in_view, waterway
from render.mexica.drawing.picture import QUIET_ROUND, warning
from render.scene import SEAT_NAMES
from render.tikal.drawing import layout as jungle
from render.tikal.drawing.picture import SPOTS
from tests.render.wording.told_games import SAMPLES, played, sample, scene_of

BODIES = [seat.body for seat in palette.SEATS]
OPENING = "deal 3 4 5 6 8 9 11 13;start H6;start I7"


def picture(scene):
    """At the size in which places are given."""
    return _board(ENGLISH, scene, 1).image.convert("RGB")


def on_island(square):
    x, y = island.centre(SQUARES.get(square, square))
    return island.WINDOW[0] + x, island.WINDOW[1] + y


def in_jungle(scene, place, across=0, down=0):
    x, y = jungle.centre(HEXES.get(place, place))
    return jungle.board_view(scene).point(x + across, y + down)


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
        for draw, width in ((board_png, 1107), (console_png, 738)):
            png = draw(ENGLISH, scene_of(past, trail=past.steps[-40:]))
            image = Image.open(BytesIO(png)).convert("RGB")
            assert image.height <= 1.05 * image.width == 1.05 * width
            assert len(png) <= 150_000
            if past.state.to_move is not None:
                assert image.getpixel((4, 4)) == BODIES[past.state.to_move]


@pytest.mark.parametrize("name", ["mexica-4", "tikal-4"])
def test_a_trail_of_the_whole_game_is_still_a_small_file(name):
    assert len(board_png(ENGLISH, scene_of(sample(name), trail=sample(name).steps))) <= 150_000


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
            counts = [pixels_of(image, body, on_island(square), 17) for body in BODIES]
            assert counts.index(max(counts)) == seat


@pytest.mark.parametrize("seat", range(4))
@pytest.mark.parametrize("height", range(1, 5))
def test_a_temple_hardly_leaves_its_square(seat, height):
    pieces.temple(pen := Pen(), seat, height)
    _, mask, left, top = pen.sprite()
    box = mask.getbbox()
    reach = max(abs(edge + origin) for edge, origin in zip(box, (left, top) * 2, strict=True))
    assert 22 < reach <= island.CELL / 2 + 4


def test_stones_lie_on_just_the_borders_that_can_be_crossed():
    scene = replace(phone_views.scene("tikal", "ending"), trail=())
    image = picture(scene)
    for place in HEXES.values():
        for _, other in NEIGHBOURS[place]:
            at = between(in_jungle(scene, place), in_jungle(scene, other), 0.5)
            is_path = bool(scene.state.jungle.stones_between(place, other))
            assert (pixels_of(image, palette.INK, at, 12) > 150) == is_path


def test_each_seat_has_its_spot_on_just_the_hexes_where_it_has_figures_or_a_guard():
    scene = replace(phone_views.scene("tikal", "ending"), trail=())
    image = picture(scene)
    for seat, party in enumerate(scene.state.parties):
        for place in HEXES.values():
            there = bool((party.present | party.guards) >> place & 1)
            assert (pixels_of(image, BODIES[seat], in_jungle(scene, place, *SPOTS[seat]), 18) > 150) == there


@pytest.mark.parametrize(
    "change",
    [
        {"scores": (1, 0)},
        {"ap": 2},
        {"action_tokens": (0, 1)},
        {"stock": ((3, 3, 2, 1), (3, 3, 2, 0))},
        {"shown": (3, 4)},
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
        state._replace(stack=state.stack[1:]),
        # Two tiles of the letter B, without its volcano and with it.
        state._replace(stack=(10, 11)),
        state._replace(stack=(11, 12)),
        *(state._replace(parties=put(state.parties, 0, other)) for other in parties),
    ]
    assert len({board_png(ENGLISH, scene_of(history, other)) for other in states}) == len(states)


def test_a_bid_shows_on_the_bidders_card():
    low, high = (played("tikal", f"draw 1;draw 2;bid {bid}", auction=True) for bid in (3, 4))
    assert changed(scene_of(low), scene_of(high))[3] > CARDS_TOP


def test_quiet_rounds_are_counted_in_a_warning_until_something_is_built():
    assert warning(played("mexica", OPENING).state) == ""
    assert warning(played("mexica", OPENING + ";end" * 4).state) == QUIET_ROUND(number=3)
    assert warning(played("mexica", OPENING + ";end" * 4 + ";canal D2").state) == ""


def test_a_trail_marks_each_players_changes_in_their_own_colour():
    history = played("mexica", OPENING + ";canal D3;end;canal D11;teleport P8;end")
    plain, marked = picture(scene_of(history)), picture(scene_of(history, trail=history.steps[3:]))
    for seat, name in ((0, "D3"), (1, "D11"), (1, "K7"), (1, "M7")):
        at = on_island(name)
        assert pixels_of(plain, BODIES[seat], at, 27) == 0 < pixels_of(marked, BODIES[seat], at, 27)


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
def test_a_boat_round_the_island_keeps_clear_of_the_coordinates(start, goal):
    state = played("mexica", OPENING).state
    state = state._replace(nobles=put(state.nobles, state.seat, SQUARES[start]))
    for x, y in (in_view(*cell) for cell in waterway(state, SQUARES[goal])):
        assert 0 < x < island.CELL * len(COLUMNS) and 0 < y < island.CELL * ROWS


@pytest.mark.parametrize(("actions", "leaders"), [("", ()), (";temple C2 1", (0,))])
def test_a_districts_token_shows_who_leads_it(actions, leaders):
    founding = ";canal D2;canal B3 C3;end;end;teleport B2;found B1"
    image = picture(scene_of(played("mexica", OPENING + founding + actions)))
    assert tuple(seat for seat in range(3) if pixels_of(image, BODIES[seat], on_island("B1"), 20)) == leaders


def test_a_canal_is_not_the_colour_of_the_lake():
    image = picture(scene_of(played("mexica", OPENING + ";canal D2")))
    canal, lake = (pixels_of(image, palette.CANAL, on_island(name), 24) for name in ("D2", "D1"))
    assert (canal > 2000, lake) == (True, 0)


@pytest.mark.parametrize("seat", range(4))
@pytest.mark.parametrize("north_south", [False, True])
def test_a_noble_hides_none_of_its_bridges_arrow(seat, north_south):
    def arrow(*sprite):
        (canvas := Canvas(ENGLISH, (0, 0, 120, 120))).put(60, 60, *sprite, north_south)
        return pixels_of(canvas.image.convert("RGB"), palette.BARK, (60, 60), 60)

    assert arrow(pieces.crossing, seat) >= 0.97 * arrow(pieces.bridge)


def test_a_noble_on_a_bridge_is_listed_on_the_lake_with_the_bridges_direction():
    history, bridge = played("mexica", OPENING), SQUARES["O7"]
    state = history.state._replace(nobles=put(history.state.nobles, 0, bridge))
    states = (state, state._replace(bridges_ew=1 << bridge), state._replace(bridges_ns=1 << bridge))
    corner = (*on_island("O1"), *on_island("U2"))
    assert len({picture(scene_of(history, each)).crop(corner).tobytes() for each in states}) == 3


@pytest.mark.parametrize("count", range(1, 5))
def test_a_token_has_the_colour_of_each_tied_leader_and_of_nobody_else(count):
    for seats in combinations(range(4), count):
        (canvas := Canvas(ENGLISH, (0, 0, 120, 120))).put(60, 60, pieces.token, 8, seats)
        shapes = canvas.image.convert("RGB").crop((0, 60, 120, 120))
        assert (
            tuple(seat for seat in range(4) if pixels_of(shapes, BODIES[seat], (60, 30), 60) > 150) == seats
        )


def test_a_tie_is_listed_on_the_lake_and_a_lone_leader_is_not():
    history = played("mexica", OPENING + ";canal D2;canal B3 C3;end;end;teleport B2;found B1;temple C2 1")
    temples = history.state.temples
    tied = history.state._replace(temples=put(temples, 1, put(temples[1], 0, 1 << SQUARES["B2"])))
    for state, is_listed in ((history.state, False), (tied, True)):
        image = picture(scene_of(history, state))
        assert [bool(pixels_of(image, body, on_island("Q12"), 80)) for body in BODIES[:2]] == [is_listed] * 2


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
def test_a_crowd_stays_inside_its_hex_and_clear_of_its_name(leaders):
    bare = scene_of(sample("tikal-4").cut(0))
    crowd = ImageChops.difference(picture(bare), picture(crowded_temple(leaders)))
    left, top, right, bottom = crowd.crop((0, 0, WIDTH, CARDS_TOP)).getbbox()
    least, most = (in_jungle(bare, "A4", way * jungle.RADIUS, way * jungle.APOTHEM) for way in (-1, 1))
    assert least[0] <= left < right <= most[0] and least[1] <= top < bottom <= most[1]
    assert not crowd.crop((*in_jungle(bare, "A4", -22, -64), *in_jungle(bare, "A4", 22, -36))).getbbox()


@pytest.mark.parametrize("leaders", [(0,), (1,), (2,), (3,), (0, 1)])
def test_the_holder_of_a_temple_alone_is_crowned(leaders):
    scene = crowded_temple(leaders)
    above = [in_jungle(scene, "A4", x, y - 24) for x, y in SPOTS]
    crowned = tuple(seat for seat, at in enumerate(above) if pixels_of(picture(scene), palette.GOLD, at, 14))
    assert crowned == (leaders if len(leaders) == 1 else ())


def test_a_new_tile_has_a_rim_in_its_players_colour():
    history = played("tikal", "draw 4;place C4 2")
    for trail in ((), history.steps[1:]):
        scene = scene_of(history, trail=trail)
        assert bool(pixels_of(picture(scene), BODIES[0], in_jungle(scene, "C4", 86), 6)) == bool(trail)


def test_just_the_hexes_open_to_a_waiting_tile_are_outlined():
    image = picture(scene := scene_of(played("tikal", "draw 1")))
    lit = {name for name in HEXES if pixels_of(image, palette.GLOW, in_jungle(scene, name, 28, -78), 2)}
    assert lit == {"A3", "B3", "C4", "C5"}


def holds(view, place):
    """Whether a hex is in view from top to bottom and from corner to corner."""
    left, top, right, bottom = view.box
    return all(left <= x <= right and top <= y <= bottom for x, y in jungle.corners(place))


@pytest.mark.parametrize("name", [name for name in SAMPLES if name.startswith("tikal")])
def test_tikals_view_holds_all_that_is_explored_and_keeps_still_when_the_tile_is_placed(name):
    history, zooms = sample(name), []
    for index, step in enumerate(history.steps):
        if isinstance(step.action, Place):
            end = history.log().index("end", index)
            moments = map(history.cut, (index, index + 1, end))
            (view,) = {jungle.board_view(scene_of(past, trail=past.turn_so_far())) for past in moments}
            known = step.before.jungle.explored | step.before.jungle.frontier
            assert all(holds(view, place) for place in members(known))
            zooms.append(view.zoom)
    assert zooms == sorted(zooms, reverse=True) and zooms[0] == 1.5 and len(set(zooms)) <= 4


def test_an_auctions_tiles_show_on_the_board_and_in_the_console():
    one, other = (scene_of(played("tikal", f"draw 1;draw {tile}", auction=True)) for tile in (2, 3))
    assert changed(one, other)[0] >= WIDTH - jungle.SIDE
    assert console_png(ENGLISH, one) != console_png(ENGLISH, other)


def test_the_console_shows_all_of_any_focus():
    rng, scenes = Random(0), {game: phone_views.scene(game, "middle") for game in GAMES}
    for count in [1, 2, 3, 8] * 30:
        focus = tuple(rng.sample(list(HEXES), count))
        for state in (scenes["tikal"].state, scenes["tikal"].state._replace(tile=None)):
            view = jungle.console_view(replace(scenes["tikal"], state=state, focus=focus))
            assert all(holds(view, HEXES[name]) for name in focus)
        focus = tuple(rng.sample(list(SQUARES), count))
        left, top, right, bottom = island.console_view(replace(scenes["mexica"], focus=focus)).box
        assert all(
            left < x < right and top < y < bottom for x, y in (island.centre(SQUARES[n]) for n in focus)
        )


@pytest.mark.parametrize("game", GAMES)
def test_the_console_has_no_cards_and_its_caption_is_plain_to_see(game):
    scene = phone_views.console_scene(phone_views.scene(game, "middle"), Random(0))
    richer = replace(scene, state=scene.state._replace(scores=(99,) * 4))
    assert console_png(ENGLISH, richer) == console_png(ENGLISH, scene)
    planned = Image.open(BytesIO(console_png(ENGLISH, replace(scene, caption="Plan")))).convert("RGB")
    assert pixels_of(planned, palette.GLOW_DARK, (36, 22), 22) > 800


def test_several_squares_have_one_outline_and_overlapping_ones_do_not_hide_each_other():
    scene = scene_of(played("mexica", OPENING))
    marks = (Mark(("C10", "D10"), Role.TARGET), Mark(("C10", "D10", "E10"), Role.TARGET))
    image, (x, y) = picture(replace(scene, marks=marks)), on_island("C10")
    for colour in palette.AREAS[:2]:
        assert pixels_of(image, colour, (x + 27, y), 12) == 0 < pixels_of(image, colour, (x + 27, y - 22), 6)


@pytest.mark.parametrize("role", Role)
@pytest.mark.parametrize(
    ("game", "place"), [("mexica", "K10"), ("mexica", "G1"), ("tikal", "A4"), ("tikal", "H1")]
)
def test_a_mark_is_drawn_on_its_place(game, place, role):
    scene = phone_views.scene(game, "ending")
    at, reach = (on_island(place), 45) if game == "mexica" else (in_jungle(scene, place), 104)
    # A cost elsewhere, since any cost takes Tikal's stones away.
    scene = replace(scene, marks=(Mark(("C3",), Role.REACH, cost=1),))
    box = changed(scene, replace(scene, marks=(*scene.marks, Mark((place,), role, "2", cost=2))))
    assert max(abs(edge - middle) for edge, middle in zip(box, at * 2, strict=True)) <= reach


@pytest.mark.parametrize(
    ("game", "place"), [("mexica", name) for name in ("B1", "U7", "C14")] + [("tikal", "A1"), ("tikal", "H5")]
)
def test_a_close_up_shows_its_place_whole_and_larger(game, place):
    scene = replace(phone_views.scene(game, "ending"), marks=(Mark((place,), Role.CHOSEN),), trail=())
    far, near = (
        pixels_of(picture(replace(scene, zoom=zoom)), palette.GLOW_DARK, (600, 600), 700)
        for zoom in (None, place)
    )
    assert 2.4 < near / far < 4.2


@pytest.mark.parametrize("game", GAMES)
def test_a_caption_stays_in_the_headline(game):
    scene = phone_views.scene(game, "middle")
    assert changed(scene, replace(scene, caption="After turn 12 " * 9))[3] <= HEADLINE


@pytest.mark.parametrize("game", GAMES)
def test_a_long_name_stays_between_its_shape_and_its_points(game):
    scene = replace(phone_views.scene(game, "middle"), names=SEAT_NAMES)
    seat = (scene.state.to_move + 1) % 4
    left, _, right, _ = changed(scene, replace(scene, names=put(SEAT_NAMES, seat, "W" * 200)))
    assert 72 < left < right < 350


@pytest.mark.parametrize("game", GAMES)
def test_the_computers_names_are_never_cut(game, monkeypatch):
    names, written, mask = (
        ("Easy computer", "Normal computer 2", "Hard computer", "Easy computer 3"),
        [],
        lettering.fitted,
    )
    monkeypatch.setattr(lettering, "fitted", lambda *args: written.append(mask(*args)) or written[-1])
    for stage in phone_views.STAGES:
        board_png(ENGLISH, replace(phone_views.scene(game, stage), names=names))
    assert set(names) <= {text for text, _ in written}
    assert not any("…" in text for text, _ in written)


def test_a_name_that_cannot_be_drawn_gives_way_to_the_seats_colour():
    scene = phone_views.scene("tikal", "opening")
    assert not changed(replace(scene, names=("ኣበበ", "🎲", "", "White🎲")), replace(scene, names=SEAT_NAMES))


def test_threads_draw_just_what_one_does_alone():
    scenes = [phone_views.scene(game, stage) for game in GAMES for stage in phone_views.STAGES]
    scenes = [replace(scene, zoom="D3", names=tuple("wxyz")) for scene in scenes]
    with ThreadPoolExecutor(6) as pool:
        warming = pool.submit(warm_up)
        together = list(pool.map(partial(board_png, ENGLISH), scenes * 2))
    warming.result()
    assert together == [board_png(ENGLISH, scene) for scene in scenes] * 2
