"""What the computer expects of a position of Mexica."""

import json
from pathlib import Path

import pytest

from engine.common import End
from engine.history import History
from engine.mexica.computer.evaluation import Evaluation
from engine.mexica.computer.planner import Planner
from engine.mexica.computer.weights import WEIGHTS
from engine.mexica.game import MEXICA
from tests.engine.mexica.rules.island import begun, standing_on, with_temples

RECORDS = sorted((Path(__file__).parents[3] / "data" / "games").glob("mexica-*.json"))


@pytest.fixture(params=RECORDS, ids=lambda path: path.stem)
def history(request):
    record = json.loads(request.param.read_text())
    return History.replay(MEXICA, len(record["players"]), record["options"], record["log"])


def turns(history):
    return [step.after for step in history.steps if isinstance(step.action, End) and not step.after.over]


def open_island(*stock):
    """Period 2 with no canal tile left and nothing founded. Seat 1 leads by 3 storeys to 1."""
    state = begun()._replace(period=2, round=12, shown=(), waiting=(), doubles=0, singles=0, stock=stock)
    return with_temples(standing_on(state, "C10 E10"), "B11:3", "D11:1")._replace(action_tokens=(6, 6))


def outlook(state):
    return MEXICA.strategy.planner(state, (1,) * state.players, MEXICA.strategy.weights).forecast(state)


def lead(state):
    first, second = outlook(state).points
    return first - second


def test_every_position_of_a_game_has_a_forecast(history):
    for step in history.steps[:8] + history.steps[8::11]:
        forecast = outlook(step.before)
        assert len(forecast.points) == step.before.players
        assert all(-20 < points < 400 for points in forecast.points)
        assert sum(forecast.chances()) == pytest.approx(1)


def test_a_finished_game_is_forecast_as_it_ended(history):
    assert outlook(history.state).points == history.state.scores


def test_the_spread_shrinks_as_the_game_goes_on(history):
    first, *_, last = turns(history)
    assert outlook(last).spread < outlook(first).spread


def test_what_it_remembers_of_a_turn_changes_no_value(history):
    for root in turns(history)[::9]:
        shared = Evaluation(root, WEIGHTS)
        for _, after in Planner(root, (1,) * root.players, WEIGHTS, mannerly=False).steps(root):
            assert shared.outcome(after) == Evaluation(root, WEIGHTS).outcome(after)


def test_open_land_goes_to_whoever_can_still_build_more():
    assert lead(open_island((1, 0, 0, 0), (1, 1, 1, 1))) < -10
    assert lead(open_island((1, 1, 1, 1), (1, 0, 0, 0))) > 10
