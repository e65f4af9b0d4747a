"""Whole games written by a separate implementation of the rules."""

import json
from pathlib import Path

import pytest

from engine.history import History
from engine.registry import GAMES

RECORDS = sorted((Path(__file__).parents[1] / "data" / "games").glob("*.json"))


def test_every_game_has_a_sample():
    assert {path.stem.split("-")[0] for path in RECORDS} == GAMES.keys()


@pytest.mark.parametrize("path", RECORDS, ids=lambda path: path.stem)
def test_a_sample_replays_to_its_result_with_every_legal_count(path):
    record = json.loads(path.read_text())
    game = GAMES[record["game"]]
    history = History.replay(game, len(record["players"]), record["options"], record["log"])
    states = [history.opening, *(step.after for step in history.steps)]
    assert [len(game.legal(state)) for state in states] == record["legal_counts"]
    assert list(history.state.scores) == record["scores"]
    assert [seat + 1 for seat in game.winners(history.state)] == record["winners"]
    assert history.log() == record["log"]
