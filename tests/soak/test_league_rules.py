"""Each check of a league's rounds can fail."""

import pytest

from tests.soak.league_rules import check_games, check_new_rounds, check_nothing_waits


def entrant(user, **changes):
    return {"person": {"user": user}, "withdrawn": False, "first_round": 1} | changes


def league(rounds=2, entrants=(), **changes):
    """Three people, who share one table in each of so many rounds."""
    fixtures = [{"round": n, "table": n, "loss": None, "entrants": [0, 1, 2]} for n in range(1, rounds + 1)]
    usual = {"stage": "running", "at_once": 2, "rounds": 3, "size": 4, "fixtures": fixtures}
    return usual | {"entrants": [entrant(1), entrant(2), *(entrants or [entrant(3)])]} | changes


def tables(count):
    seats = [{"user": user} for user in (1, 2, 3)]
    return {n: {"status": "running", "league": {"round": n}, "seats": seats} for n in range(1, count + 1)}


def test_a_sound_league_passes():
    check_games(league(), tables(2))
    check_nothing_waits(league(), tables(2))
    check_new_rounds(league(1), league(), {9})


OUT, FOUR = [entrant(3, withdrawn=True)], [entrant(3), entrant(4)]
TWICE = [{"round": 1, "table": 1, "entrants": [0, 1, 1]}]


@pytest.mark.parametrize(
    ("check", "given", "complaint"),
    [
        (check_games, (league(1), tables(2)), "opened twice"),
        (check_games, (league(3), tables(3)), "too many games"),
        (check_games, (league(entrants=[entrant(1)]), tables(2)), "two places"),
        (check_games, (league(fixtures=TWICE), tables(1)), "plays twice"),
        (check_games, (league(entrants=[entrant(3, first_round=2)]), tables(2)), "latecomer is early"),
        (check_nothing_waits, (league(1), tables(1)), "held up"),
        (check_nothing_waits, (league(fixtures=[{"table": None, "loss": None}]), {}), "not opened"),
        (check_new_rounds, (league(1, OUT), league(2, OUT), set()), "withdrawn entrant is seated"),
        (check_new_rounds, (league(1, FOUR), league(2, FOUR), set()), "left out"),
        (check_new_rounds, (league(1), league(), {3}), "leaver is seated"),
    ],
)
def test_each_fault_is_found(check, given, complaint):
    with pytest.raises(AssertionError, match=complaint):
        check(*given)
