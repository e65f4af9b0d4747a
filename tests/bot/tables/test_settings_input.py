from datetime import UTC, datetime, time

import pytest

from bot.model import Preferences
from bot.tables.loaded_table import Caller
from bot.tables.quiet_hours import next_reachable
from bot.tables.settings_input import read_away, read_quiet, read_zone, zones_like
from engine.errors import Ambiguous, Unreadable


def at(text):
    return datetime.fromisoformat(text).replace(tzinfo=UTC).timestamp()


@pytest.mark.parametrize(
    "typed",
    [
        "22-8",
        " 22:00 – 08:00 ",
        "10pm-8am",
        "10 P.M. to 8 a.m.",
        "２２－８",
        "from 22h until 8h",
        "2200-0800",
    ],
)
def test_quiet_hours_are_read_as_people_type_them(typed):
    assert read_quiet(typed) == (time(22), time(8))


def test_quiet_hours_that_could_mean_two_things_get_a_question():
    with pytest.raises(Ambiguous, match="11 am or pm"):
        read_quiet("11-7")
    assert read_quiet("0-7") == read_quiet("12am-7am") == read_quiet("24-7") == (time(0), time(7))
    assert read_quiet("OFF") is None


@pytest.mark.parametrize("typed", ["night", "25-3", "22:61-8", "8-8", "13pm-2am"])
def test_other_quiet_hours_are_refused(typed):
    with pytest.raises(Unreadable):
        read_quiet(typed)


def test_a_time_zone_is_known_by_its_city():
    assert read_zone(" new york ") == read_zone("AMERICA/NEW_YORK") == "America/New_York"
    assert read_zone("São Paulo") == "America/Sao_Paulo"
    assert read_zone("buenos aires").endswith("Buenos_Aires")
    with pytest.raises(Ambiguous, match="Australia/West or Brazil/West"):
        read_zone("west")
    assert zones_like("lond")[0] == "Europe/London"
    for typed, advice in (
        ("Berlim", "Europe/Berlin"),
        ("UTC+2", "Name a city"),
        ("../../etc/passwd", "don't know"),
    ):
        with pytest.raises(Unreadable, match=advice):
            read_zone(typed)


def test_away_lasts_until_the_day_begins_where_one_lives():
    now = at("2026-03-01T23:00")
    for typed in ("2026-03-09", "2026/3/9", "7 days", "1 Week"):
        assert read_away(typed, "Asia/Tokyo", now) == at("2026-03-08T15:00")
    for typed, cause in (
        ("03/04/2026", "year first"),
        ("2026-02-30", "no date"),
        ("2026-03-02", "after today"),
    ):
        with pytest.raises(Unreadable, match=cause):
            read_away(typed, "Asia/Tokyo", now)


@pytest.mark.parametrize(
    ("now", "reachable"),
    [
        ("2026-01-10T20:59", "2026-01-10T20:59"),
        ("2026-01-10T21:00", "2026-01-11T07:00"),
        ("2026-01-11T06:59", "2026-01-11T07:00"),
        ("2026-01-11T07:00", "2026-01-11T07:00"),
        ("2026-03-28T22:00", "2026-03-29T06:00"),
    ],
)
def test_quiet_hours_follow_the_local_clock_also_when_it_changes(now, reachable):
    paris = Preferences(timezone="Europe/Paris", quiet=(time(22), time(8)))
    assert next_reachable(paris, at(now)) == at(reachable)


def test_a_return_in_the_night_waits_for_the_morning():
    back = Preferences(quiet=(time(22), time(8)), away_until=at("2026-01-20T00:00"))
    assert next_reachable(back, at("2026-01-10T12:00")) == at("2026-01-20T08:00")


def test_a_name_is_one_line_that_cannot_turn_the_text_after_it():
    assert Caller(1, " Ana\n\u202e# Lu\x00z ").name == "Ana # Luz"
    assert Caller(1, "\u202e").name == "Player"
