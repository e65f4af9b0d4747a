from benchmarks.tune import margin, tune
from engine.registry import GAMES
from engine.search.levels import LEVELS


def test_weights_that_hoard_temples_lose_on_margin():
    game = GAMES["mexica"]
    miser = game.strategy.weights._replace(storey=50)
    assert margin(game, game.strategy.weights, miser, LEVELS["easy"], {}, seed=1) > 20


def test_tuning_moves_a_weight_towards_the_side_that_wins(monkeypatch):
    monkeypatch.setattr("benchmarks.tune.margin", lambda game, up, down, *_: 10 * (up.effort - down.effort))
    game = GAMES["mexica"]
    assert tune(game, LEVELS["easy"], {}, range(20)).effort > 1.5 * game.strategy.weights.effort
