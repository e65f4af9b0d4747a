"""Tikal's practice games, and the fitting of its weights."""

import pytest

from engine.common import End
from engine.tikal.computer.evaluation import Evaluation
from engine.tikal.computer.weights import WEIGHTS, read
from training.kept_games import keep
from training.tikal.fit_weights import main
from training.tikal.learner import Learner
from training.tikal.playing_styles import HELD_OUT, TASTES
from training.tikal.practice_games import practice_game, practice_table
from training.tikal.samples import sample


@pytest.fixture(scope="module")
def game():
    return practice_game(WEIGHTS, 3)


def test_practice_has_every_kind_of_table_but_never_the_held_out_style():
    tables = [practice_table(seed) for seed in range(300)]
    assert len({(len(names), options["auction"]) for names, options in tables}) == 6
    assert set(TASTES) - {name for names, _ in tables for name in names} == {HELD_OUT}


def test_the_learner_sees_the_values_that_the_engine_plays_by(game):
    ends = [step.after for step in game.history().steps if isinstance(step.action, End)]
    assert not game.options["auction"]
    for state, estimate in zip(ends, Learner(WEIGHTS, 1).estimates(sample(game)), strict=True):
        played_by = Evaluation(state, WEIGHTS, between_turns=True).scores(state)
        assert list(estimate) == pytest.approx(played_by, abs=0.01)


def test_fitting_from_nothing_writes_weights_that_foretell_a_kept_game(game, tmp_path):
    games, weights = tmp_path / "games.jsonl", tmp_path / "weights.json"
    keep(games, game)
    main(["--fresh", "--rounds=0", "--passes=60", "--keep", str(games), "--weights", str(weights)])
    state = game.history().steps[100].after
    foretold = Evaluation(state, read(weights), between_turns=True).scores(state)
    assert foretold == pytest.approx(game.result.scores, rel=0.4)
