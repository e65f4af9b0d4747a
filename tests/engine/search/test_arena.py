"""Matches and intervals."""

import pickle
from itertools import count

import pytest

from engine.registry import GAMES
from engine.search.arena import MatchResult, SeriesGame, paired_deals, play_match, report, wilson


@pytest.mark.parametrize("key", GAMES)
def test_easy_beats_random_play_from_either_seat(key):
    assert play_match(key, ("easy", "random"), {}, 1).winners == (0,)
    assert play_match(key, ("random", "easy"), {}, 2).winners == (1,)


def test_a_match_counts_turns_and_time_by_seat():
    result = play_match("tikal", ("random", "random"), {}, 3, clock=count().__next__)
    chance = sum(entry.startswith(("draw", "find")) for entry in result.log)
    assert result.turns == (22, 22)
    assert sum(result.seconds) == len(result.log) - chance
    assert pickle.loads(pickle.dumps(result)) == result


def test_a_seed_repeats_a_match_and_another_does_not():
    first, again, other = (play_match("tikal", ("random", "random"), {}, seed) for seed in (1, 1, 2))
    assert first == again
    assert first.log != other.log


@pytest.mark.parametrize(
    ("key", "levels", "words"),
    [("chess", ("easy", "easy"), "no game “chess”"), ("tikal", ("easy", "best"), "no level “best”")],
)
def test_an_unknown_game_or_level_is_named(key, levels, words):
    with pytest.raises(ValueError, match=words):
        play_match(key, levels, {}, 1)


@pytest.mark.parametrize(
    ("wins", "games", "interval"),
    [(80, 100, (0.7112, 0.8666)), (0, 10, (0, 0.2775)), (200, 200, (0.9812, 1))],
)
def test_wilsons_interval(wins, games, interval):
    assert wilson(wins, games) == pytest.approx(interval, abs=1e-4)


def test_there_is_no_interval_without_games():
    with pytest.raises(ValueError, match="0 wins in 0 games"):
        wilson(0, 0)


def test_every_deal_is_played_from_each_seat():
    assert paired_deals(3, 4, seed=7) == [(7, (0, 1, 2)), (7, (2, 0, 1)), (7, (1, 2, 0)), (8, (0, 1, 2))]


def test_a_deal_brings_the_same_tiles_and_treasures_whoever_plays_it():
    one, other = (play_match("tikal", (level, "random"), {}, 4).log for level in ("easy", "random"))
    tiles, finds = ([[e for e in log if e.startswith(v)] for log in (one, other)] for v in ("draw", "find"))
    assert tiles[0] == tiles[1]
    assert len(finds[0]) > len(finds[1])
    assert finds[0][: len(finds[1])] == finds[1]


def test_the_report_follows_a_player_from_seat_to_seat_and_splits_a_shared_win():
    played = [
        (SeriesGame(5, (0, 1)), MatchResult([], (30, 10), (0,), (2, 2), (4.0, 1.0))),
        (SeriesGame(5, (1, 0)), MatchResult([], (20, 20), (0, 1), (2, 2), (1.0, 8.0))),
    ]
    assert report("Tikal", ["hard", "easy"], played)[:5] == [
        "Tikal, 2 games, seeds 5 to 5",
        "hard    wins 1.5 = 75.0% (95%: 19.8% to 97.3%), 25.0 points, 3.000 s of CPU a turn",
        "  seat 1, 1 games: wins 1 = 100.0% (95%: 20.7% to 100.0%), 30.0 points",
        "  seat 2, 1 games: wins 0.5 = 50.0% (95%: 5.5% to 94.5%), 20.0 points",
        "easy    wins 0.5 = 25.0% (95%: 2.7% to 80.2%), 15.0 points, 0.500 s of CPU a turn",
    ]
