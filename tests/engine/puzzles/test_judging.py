import json
from pathlib import Path

import pytest

from engine.common import END, End
from engine.errors import Illegal
from engine.game import totals
from engine.history import History
from engine.puzzles import draws, lead
from engine.registry import GAMES
from engine.tikal.rules.actions import Recover


def sample(name):
    record = json.loads((Path(__file__).parents[2] / f"data/games/{name}.json").read_text(encoding="utf-8"))
    return History.replay(GAMES[record["game"]], len(record["players"]), record["options"], record["log"])


def margin(points, seat):
    return points[seat] - max(other for rival, other in enumerate(points) if rival != seat)


def paying_turns(history):
    """Yields each history that closes with an `end` that pays."""
    for length, step in enumerate(history.steps, 1):
        if isinstance(step.action, End) and history.game.scoring(step.before) is not None:
            yield history.cut(length)


@pytest.mark.parametrize("name", ["mexica-4", "tikal-4"])
def test_an_end_that_pays_does_not_change_the_lead(name):
    ended = list(paying_turns(sample(name)))
    assert len(ended) > 1
    for history in ended:
        seat = history.steps[-1].seat
        assert lead(history, seat) == lead(history.cut(-1), seat)


@pytest.mark.parametrize("name", ["mexica-4", "tikal-4"])
def test_after_the_last_turn_the_lead_is_the_final_margin(name):
    history = sample(name)
    assert [lead(history, seat) for seat in range(4)] == [margin(history.state.scores, s) for s in range(4)]


def test_after_the_first_period_of_mexica_the_lead_is_that_of_the_scores():
    history = next(paying_turns(sample("mexica-4")))
    assert history.state.period == 2
    assert lead(history, 3) == margin(history.state.scores, 3)


def test_a_scoring_turn_in_tikal_counts_what_it_paid_once_and_what_the_rivals_are_yet_to_be_paid():
    history = [each for each in paying_turns(sample("tikal-4")) if len(each.state.scorers) == 3][2]
    state, seat = history.state, history.steps[-1].seat
    due = totals(history.game.standing(state), 4)
    assert due[seat] > 0
    points = [state.scores[other] + (other != seat) * due[other] for other in range(4)]
    assert lead(history, seat) == margin(points, seat)


def test_only_a_recovery_draws():
    history = sample("tikal-4")
    drawing = {
        type(step.action)
        for length, step in enumerate(history.steps)
        if step.seat is not None and draws(history.cut(length), step.action)
    }
    assert drawing == {Recover}


def test_asking_whether_an_illegal_action_draws_gives_its_refusal():
    with pytest.raises(Illegal):
        draws(sample("tikal-4"), END)
