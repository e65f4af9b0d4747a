"""Tikal's sparring partners, the counts of habits, and the fitting of its weights."""

import pytest

from benchmarks.computer import tikal_forecasts
from benchmarks.computer.kept_games import KeptGame, keep
from benchmarks.computer.tikal_fit import main
from benchmarks.computer.tikal_habits import habits
from benchmarks.computer.tikal_learner import Learner
from benchmarks.computer.tikal_practice import practice_game, practice_table
from benchmarks.computer.tikal_samples import sample
from benchmarks.computer.tikal_styles import GAME, HELD_OUT, TASTES, Taste, styled
from benchmarks.computer.tikal_underbidder import underbidder
from engine.common import End
from engine.history import History
from engine.search.arena import MatchResult
from engine.search.levels import Level
from engine.tikal.computer.evaluation import Evaluation
from engine.tikal.computer.weights import WEIGHTS, read
from engine.tikal.rules.actions import PASS, Bid


@pytest.fixture(scope="module")
def game():
    return practice_game(WEIGHTS, 3)


def position(log, **options):
    return History.replay(GAME, 2, options, log.split("; ")).state


def test_practice_has_every_kind_of_table_but_never_the_held_out_style():
    tables = [practice_table(seed) for seed in range(300)]
    assert len({(len(names), options["auction"]) for names, options in tables}) == 6
    assert set(TASTES) - {name for names, _ in tables for name in names} == {HELD_OUT}


def test_a_taste_changes_the_play():
    state = position("draw 6; place B3 0; deploy A5; move A5 A4")
    turns = [styled(taste, Level(50))(state, 1) for taste in (Taste(), Taste(guard=30))]
    assert ["guard A4" in map(GAME.spell, turn) for turn in turns] == [False, True]


@pytest.mark.parametrize("name", TASTES)
def test_every_style_plays_a_legal_turn(name):
    state = position("draw 1")
    history = History(GAME, state).then(*styled(TASTES[name], Level(20, (2, 1), limit=500))(state, 1))
    assert history.log()[-1] == "end"


@pytest.mark.parametrize(("limit", "bid"), [(5, Bid(4)), (1, PASS), (99, Bid(20))])
def test_the_underbidder_stops_one_below_the_limit(limit, bid):
    log = ["draw 1", "draw 2"]
    player = underbidder(lambda state, seed: [Bid(limit) if state.auction.bid < limit else PASS], log)
    assert player(position("; ".join(log), auction=True), 1) == [bid]
    assert len(log) == 2


@pytest.mark.parametrize(("reply", "unprompted"), [("", 1), ("deploy A5; move A5 B4; ", 0)])
def test_a_move_back_in_the_next_turn_is_a_reversal(reply, unprompted):
    log = (
        f"draw 6; place B3 0; deploy A5; move A5 B4; end; draw 1; place C5 4; {reply}end; draw 2; place A3 0"
    )
    result = MatchResult([*log.split("; "), "move B4 A5", "end"], (), (), (), ())
    counts = habits([KeptGame("tikal", ("restless", "calm"), {}, 1, result)], late=36)
    kinds = "late", "reversals", "idle", "unprompted"
    assert [[count[kind] for kind in kinds] for count in counts.values()] == [
        [2, 1, 1, unprompted],
        [1, 0, 0, 0],
    ]


def test_forecasts_are_reported_by_quarter(game, tmp_path, capsys):
    keep(tmp_path / "games.jsonl", game)
    tikal_forecasts.main([str(tmp_path / "games.jsonl")])
    assert capsys.readouterr().out.count("Quarter") == 4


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
