"""What each view of Mexica holds, which districts are tallied, and what the headline warns of."""

from dataclasses import replace
from itertools import pairwise
from random import Random

import pytest

from engine.bits import members
from engine.mexica.rules.actions import Boat
from engine.mexica.rules.board import COLUMNS, LAND, NAMES, ROWS, SQUARES, STRIDE
from engine.words import ENGLISH
from harness import phone_views
from render.drawing import pictures
from render.drawing.canvas import WIDTH, Canvas
from render.drawing.cards import SCORE_LINE
from render.mexica.drawing import status, tallies, views
from render.mexica.drawing.districts import District, surveyed
from render.mexica.drawing.layout import GRID_HEIGHT, GRID_WIDTH, corners
from render.mexica.drawing.owners import NEUTRAL
from render.mexica.drawing.waterways import in_view, waterway
from tests.render.wording.told_games import played, sample, scene_of

OPENING = "deal 3 4 5 6 8 9 11 13;start H6;start I7"
SMALL = (12, 124, 406, 454)


def holds(view, names):
    left, top, right, bottom = views.inside_rulers(view).box
    return all(left <= x <= right and top <= y <= bottom for name in names for x, y in corners(SQUARES[name]))


def test_every_view_holds_all_of_its_focus_and_the_console_stays_low():
    rng, scene = Random(0), phone_views.scene("mexica", "middle")
    for count in [1, 2, 3, 8] * 40:
        focused = replace(scene, focus=tuple(rng.sample(list(SQUARES), count)))
        assert holds(console := views.console_view(focused), focused.focus)
        assert console.window[3] + SCORE_LINE <= 900
        assert holds(views.small_view(focused, SMALL), focused.focus)
        assert holds(views.board_view(replace(scene, zoom=focused.focus[0])), focused.focus[:1])
    assert holds(views.console_view(scene), SQUARES)


def test_a_small_view_shows_a_small_district_as_large_as_the_board_does():
    scene = replace(phone_views.scene("mexica", "opening"), focus=("I3", "L6"))
    assert views.small_view(scene, SMALL).zoom >= 1


def test_totals_are_ranked_and_only_a_district_that_would_score_has_leaders():
    log = OPENING + ";temple K7 1;end;temple K8 3;canal D2;canal B3 C3;end;teleport B2;found B1;temple C2 1"
    state = played("mexica", log).state
    small, large = sorted(surveyed(state), key=lambda district: district.size)
    assert small[1:] == ("B1", True, ((0, 1),), (0,))
    assert large[2:] == (False, ((1, 3), (0, 1)), ())
    assert [district.leaders for district in surveyed(state._replace(period=2))] == [(0,), (1,)]


def test_the_neutral_temples_are_tallied_as_one_owner():
    (island,) = surveyed(sample("mexica-2-printed").cut(2).state._replace(period=2))
    assert (island.totals, island.leaders) == (((NEUTRAL, 20),), (NEUTRAL,))


@pytest.fixture
def tablets(monkeypatch):
    """Each tablet that is drawn, as its district, left, right and y."""
    drawn = []

    def note(canvas, left, y, district, scale, room=WIDTH):
        drawn.append((district, left, left + min(tallies.width(district), room) * scale, y))

    monkeypatch.setattr(tallies, "tablet", note)
    return drawn


@pytest.mark.parametrize("name", ["mexica-4", "mexica-3-other-options", "mexica-2-printed"])
def test_every_district_with_several_temples_is_tallied_within_the_picture(tablets, name):
    state = sample(name).state
    pictures._board(ENGLISH, scene_of(sample(name)), 0.6)
    temples = state.built & ~state.markers
    several = {squares for squares in state.districts if (squares & temples).bit_count() > 1}
    assert several and several <= {district.squares for district, *_ in tablets}
    assert all(0 < left < right < WIDTH for _, left, right, _ in tablets)


def test_eighteen_contested_districts_all_fit_on_the_shore(tablets):
    squares = members(LAND)[100:136]
    districts = [
        District(1 << one | 1 << other, NAMES[one], True, ((0, 4), (1, 3), (2, 2))[: 2 + one % 3 // 2], (0,))
        for one, other in zip(squares[::2], squares[1::2], strict=True)
    ]
    canvas = Canvas(ENGLISH, (0, 0, WIDTH, 1))
    tallies.on_the_shore(canvas, sample("mexica-4").state._replace(built=LAND, markers=0), districts)
    assert len(tablets) == 18
    assert all(views.SHORE_TOP + 12 < y < views.SHORE_TOP + views.SHORE - 12 for *_, y in tablets)


def test_the_console_tallies_the_nobles_own_district_first(tablets):
    scene = phone_views.scene("mexica", "ending")
    pictures._console(ENGLISH, scene)
    assert tablets[0][0].squares == scene.state.district_at(scene.state.noble)


def test_quiet_rounds_are_counted_in_a_warning_until_something_is_built():
    assert status.warning(played("mexica", OPENING).state) == ""
    assert status.warning(played("mexica", OPENING + ";end" * 2).state) == ""
    assert status.warning(played("mexica", OPENING + ";end" * 4).state) == status.QUIET_ROUND(number=3)
    assert status.warning(played("mexica", OPENING + ";end" * 4 + ";canal D2").state) == ""


@pytest.mark.parametrize(
    ("shown", "stock", "warning"),
    [
        ((), (0, 0, 0, 0), status.LAST_ROUND),
        ((3,), (0, 0, 0, 0), status.SCORING_NEAR),
        ((), (0, 1, 0, 1), status.SCORING_NEAR),
        ((), (1, 1, 0, 1), ""),
        ((3, 4), (0, 0, 0, 0), ""),
    ],
)
def test_the_headline_warns_when_one_turn_could_bring_the_scoring(shown, stock, warning):
    state = played("mexica", OPENING).state
    assert status.warning(state._replace(shown=shown, stock=(state.stock[0], stock))) == warning


def test_a_boat_goes_by_water_from_bridge_to_bridge():
    games = ("mexica-2", "mexica-2-printed", "mexica-3-other-options", "mexica-4")
    trips = [step for name in games for step in sample(name).steps if isinstance(step.action, Boat)]
    assert trips
    for before, boat, _ in trips:
        way = waterway(before, boat.square)
        squares = [y * STRIDE + x for x, y in way if 0 <= x < len(COLUMNS) and 0 <= y < ROWS]
        assert (squares[0], squares[-1]) == (before.noble, boat.square)
        assert not any(before.dry >> square & 1 for square in squares)
        assert all(abs(a - c) + abs(b - d) == 1 for (a, b), (c, d) in pairwise(way))


@pytest.mark.parametrize(("start", "goal"), [("S6", "E1"), ("U9", "G14"), ("A5", "K1")])
def test_a_boat_round_the_island_keeps_clear_of_the_coordinates(start, goal):
    state = played("mexica", OPENING).state._replace(nobles=(SQUARES[start], SQUARES["I7"]))
    for x, y in (in_view(*cell) for cell in waterway(state, SQUARES[goal])):
        assert 0 < x < GRID_WIDTH and -4 < y < GRID_HEIGHT + 8
