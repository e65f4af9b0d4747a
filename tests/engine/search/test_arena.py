"""Matches and intervals."""

import pickle
from itertools import count

import pytest

from engine.registry import GAMES
from engine.search.arena import play_match, wilson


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
