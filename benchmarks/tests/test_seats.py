"""The measure of what a seat is worth, and of a match's lead."""

import pytest

from benchmarks.computer import seats
from benchmarks.computer.match import leads_by_deal
from engine.registry import GAMES
from engine.search.arena import MatchResult, paired_deals
from training.kept_games import kept_games


def result(*scores):
    return MatchResult([], scores, tuple(seat for seat in (0, 1) if scores[seat] == max(scores)), (), ())


def test_the_second_seats_lead_has_its_interval_and_a_shared_win_counts_half():
    results = [result(100, 110), result(100, 110), result(100, 100), result(104, 100)]
    assert (
        seats.summary(results) == "Seat 2 wins 2.5 of 4 games, and leads by 4.0 points (95%: -3.0 to 11.0)."
    )


def test_a_deals_lead_leaves_out_what_a_seat_is_worth():
    results = [result(103, 110), result(100, 113), result(100, 110), result(100, 110)]
    assert leads_by_deal(list(zip(paired_deals(2, 4, 1), results, strict=True))) == [3, 0]


def test_every_game_has_its_own_deal_and_the_named_rules(tmp_path, capsys):
    file = tmp_path / "games.jsonl"
    seats.main(["mexica", "random", "--rules", "printed", "--games", "2", "--seed", "5", "--keep", str(file)])
    printed = GAMES["mexica"].rule_sets["printed"]
    assert [(game.seed, game.options) for game in kept_games(file)] == [(5, printed), (6, printed)]
    assert " of 2 games" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("given", "words"), [("--rules=mine", "no rules called"), ("--games=1", "at least 2")]
)
def test_bad_arguments_are_named(given, words, capsys):
    with pytest.raises(SystemExit):
        seats.main(["mexica", "random", given])
    assert words in capsys.readouterr().err
