"""Tikal's sparring partners, and the measures of its habits and forecasts."""

import pytest

from benchmarks.computer import tikal_first_turn, tikal_forecasts
from benchmarks.computer.tikal_bidders import full_bidder, never_bidder, underbidder
from benchmarks.computer.tikal_habits import habits
from benchmarks.computer.tikal_styles import styled
from engine.history import History
from engine.search.arena import MatchResult
from engine.search.levels import Level
from engine.tikal.computer.weights import WEIGHTS
from engine.tikal.rules.actions import PASS, Bid
from training.kept_games import KeptGame, keep
from training.tikal.playing_styles import GAME, TASTES, Taste
from training.tikal.practice_games import practice_game


def position(log, **options):
    return History.replay(GAME, 2, options, log.split("; ")).state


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


def test_one_bidder_always_passes_and_another_raises_by_one_up_to_the_whole_estimate(monkeypatch):
    monkeypatch.setattr("benchmarks.computer.tikal_bidders.estimated_price", lambda *_: 4.5)
    states = [position(f"draw 1; draw 2; bid {bid}", auction=True) for bid in (1, 3, 4)]
    never, full = never_bidder(None, []), full_bidder(None, [])
    assert [never(state, 1) for state in states] == [[PASS]] * 3
    assert [full(state, 1) for state in states] == [[Bid(2)], [Bid(4)], [PASS]]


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


def test_forecasts_are_reported_by_quarter(tmp_path, capsys):
    keep(tmp_path / "games.jsonl", practice_game(WEIGHTS, 3))
    tikal_forecasts.main([str(tmp_path / "games.jsonl")])
    assert capsys.readouterr().out.count("Quarter") == 4


def test_an_auctions_winner_is_credited_with_what_follows_it():
    assert tikal_first_turn.gains([0, 4, -6], [0, 1]) == pytest.approx([4 - 0.9 * 10, 10])
