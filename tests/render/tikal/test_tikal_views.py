"""Which part of Tikal's map each picture shows."""

from dataclasses import replace
from random import Random

import pytest

from engine.bits import members
from engine.guide.pages import Mark, Role
from engine.tikal.rules.actions import Place
from engine.tikal.rules.board import HEXES, NAMES, TOUCHING, names_of
from engine.tikal.rules.state import Phase
from harness import phone_views
from render.drawing.canvas import WIDTH
from render.drawing.cards import SCORE_LINE
from render.tikal.drawing import views
from render.tikal.drawing.layout import border, centre, corners, on
from tests.render.wording.told_games import sample, scene_of

SMALL = (12, 124, 406, 454)


def shows(view, *points):
    left, top, right, bottom = view.box
    return all(left <= x <= right and top <= y <= bottom for x, y in points)


@pytest.mark.parametrize("name", ["tikal-2", "tikal-3-auction", "tikal-4"])
def test_the_board_holds_all_that_is_known_and_keeps_still_through_a_turn(name):
    history, zooms = sample(name), []
    for index, step in enumerate(history.steps):
        if isinstance(step.action, Place):
            moments = map(history.cut, (index, index + 1, history.log().index("end", index)))
            (view,) = {views.board_view(scene_of(past, trail=past.turn_so_far())) for past in moments}
            known = step.before.jungle.explored | step.before.jungle.frontier
            assert all(shows(view, *corners(place)) for place in members(known))
            zooms.append(view.zoom)
    assert zooms == sorted(zooms, reverse=True) and zooms[0] > 1


def test_a_late_auction_does_not_shrink_the_map():
    bids = [step.before for step in sample("tikal-3-auction").steps if step.before.phase is Phase.BID]
    view = views.board_view(scene_of(sample("tikal-3-auction"), bids[-1]))
    assert view.zoom == 1 and view.window[2] == WIDTH


@pytest.mark.parametrize("phase", [Phase.ACT, Phase.PLACE])
def test_the_console_shows_all_of_any_focus_and_stays_low(phase):
    rng, scene = Random(0), phone_views.scene("tikal", "middle")
    state = scene.state._replace(phase=phase, tile=4)
    for count in [1, 2, 3, 8, 40] * 20:
        focus = tuple(rng.sample(NAMES, count))
        view = views.console_view(replace(scene, state=state, focus=focus))
        assert all(shows(view, *corners(HEXES[name])) for name in focus)
        assert view.window[3] + SCORE_LINE <= 920
        assert (view.window[2] < WIDTH) == (phase is Phase.PLACE)


@pytest.mark.parametrize("name", ["A1", "D3", "H5"])
def test_a_turning_is_shown_at_full_size_with_the_borders_of_its_hex(name):
    place = HEXES[name]
    focus = names_of([place, *members(TOUCHING[place])])
    scene = replace(phone_views.scene("tikal", "middle"), focus=focus, marks=(Mark((name,), Role.CHOSEN),))
    view = views.small_view(scene, SMALL)
    assert view.zoom == 1 and view.point(*centre(place)) == (209, 289)
    assert shows(view, *(on(place, (1.9 * x, 1.9 * y)) for x, y in map(border, range(6))))


def test_a_small_picture_shows_all_of_a_scattered_focus():
    view = views.small_view(replace(phone_views.scene("tikal", "middle"), focus=("A1", "H5")), SMALL)
    assert shows(view, *corners(HEXES["A1"]), *corners(HEXES["H5"]))
