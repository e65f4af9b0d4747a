"""The chart and the replay of a finished game."""

from io import BytesIO
from itertools import combinations

import pytest
from PIL import Image

from engine.coach.review import Review, Turn
from engine.words import ENGLISH
from render.drawing import charts, palette, pictures
from render.drawing.canvas import Canvas
from render.drawing.pen import Pen
from render.drawing.pictures import chart_png, replay_gif
from render.scene import SEAT_NAMES
from tests.render.pixels import is_like, seat_of_banner
from tests.render.wording.told_games import played, sample

BODIES = [seat.body for seat in palette.SEATS]


def opened(data):
    return Image.open(BytesIO(data))


@pytest.mark.parametrize("name", ["mexica-4", "tikal-2"])
def test_the_charts_lines_end_in_the_order_of_the_scores(name):
    scores = sample(name).state.scores
    image = opened(chart_png(ENGLISH, sample(name), SEAT_NAMES[: len(scores)])).convert("RGB")
    column, seats = [image.getpixel((850, y)) for y in range(120, 800)], range(len(scores))
    ends = [next(y for y, colour in enumerate(column) if is_like(colour, BODIES[seat])) for seat in seats]
    assert sorted(seats, key=ends.__getitem__) == sorted(seats, key=lambda seat: -scores[seat])


@pytest.mark.parametrize(
    ("game", "log"), [("tikal", "resign 1"), ("mexica", "deal 3 4 5 6 8 9 11 13;resign 2")]
)
def test_the_shortest_games_have_a_chart_and_a_replay(game, log):
    history = played(game, log)
    assert opened(chart_png(ENGLISH, history, SEAT_NAMES[:2])).size == (1230, 860)
    assert opened(replay_gif(ENGLISH, history, SEAT_NAMES[:2])).n_frames == 2


def test_a_replay_has_a_frame_for_each_turn_in_its_players_colour_and_then_the_result():
    history = sample("tikal-2")
    gif = opened(replay_gif(ENGLISH, history, SEAT_NAMES[:2]))
    seats = [turn[-1].seat for turn in history.turns()] + list(history.game.winners(history.state))
    assert (gif.size, gif.n_frames) == ((738, 766), len(seats))
    for frame, seat in enumerate(seats):
        gif.seek(frame)
        assert seat_of_banner(gif) == seat


def test_a_long_replay_is_thinned_until_it_fits(monkeypatch):
    monkeypatch.setattr(pictures, "_MOST_FRAMES", 8)
    whole = replay_gif(ENGLISH, sample("mexica-4"), SEAT_NAMES)
    assert opened(whole).n_frames == 9
    monkeypatch.setattr(pictures, "_GIF_BYTES", len(whole))
    assert opened(replay_gif(ENGLISH, sample("mexica-4"), SEAT_NAMES)).n_frames == 5


def test_the_chart_of_chances_shows_no_points_and_flags_the_costly_turns(monkeypatch):
    history, written, flagged = sample("tikal-2"), [], []
    costs = {7: 9, 23: 5, 31: 1}
    turns = (Turn(n, (0.6, 0.4), 0, cost=costs.get(n)) for n in range(1, len(history.turns()) + 1))
    monkeypatch.setattr(
        Canvas, "write", lambda _, x, y, text, *more: written.append(ENGLISH.plain(text)) or 0
    )
    monkeypatch.setattr(Pen, "text", lambda _, x, y, text, *more: flagged.append(text))
    charts.of_chances(ENGLISH, history, SEAT_NAMES[:2], Review(tuple(turns)))
    assert flagged == ["7", "23"] and {"75%", "a costly turn", "Red"} <= set(written)
    assert not {str(points) for points in history.state.scores} & set(written)


def test_twelve_flags_in_one_corner_cover_neither_each_other_nor_their_points():
    points = [(850 - 4 * index, 760) for index in range(12)]
    places = charts.flag_places(points, [80] * 12)
    assert all(abs(a[0] - b[0]) > 160 or abs(a[1] - b[1]) > 54 for a, b in combinations(places, 2))
    assert all(abs(a[0] - b[0]) > 80 or abs(a[1] - b[1]) > 27 for a in places for b in points)
