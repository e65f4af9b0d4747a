from engine.mexica.computer.evaluation import Evaluation
from engine.mexica.computer.weights import UNIT, WEIGHTS, Weights
from tests.engine.mexica.rules import island


def test_a_feature_without_weights_adds_nothing():
    networks = {name: {"always": [0, 0]} for name in WEIGHTS.fitted["networks"]}
    networks["other 1"] = {"always": [3 * UNIT, UNIT]}
    state = island.begun()
    points = Evaluation(state, Weights({"spread": [], "networks": networks})).fitted(state)
    assert points == [score + 2 for score in state.scores]
