from random import Random

from bot.model import DAY, HOUR
from bot.model.holidays import DAYS_A_SEASON, DAYS_A_YEAR, Holidays

YEAR = 365 * DAY


def test_a_day_that_is_begun_counts_whole_and_comes_back_after_a_year():
    taken = Holidays().until(10 * DAY, 0).ended(DAY + HOUR)
    assert [taken.days_left(now) for now in (2 * DAY, YEAR - 1, YEAR + 1, YEAR + DAY + 1)] == [28, 28, 29, 30]


def test_however_it_is_set_no_365_days_hold_more_than_30_of_holiday():
    for seed in range(20):
        rng, taken, now, away = Random(seed), Holidays(), 0, []
        for _ in range(150):
            taken = taken.until(now + rng.choice([0, HOUR, DAY, 9 * DAY, 60 * DAY]), now)
            later = now + rng.choice([1, HOUR, 20 * HOUR, 3 * DAY, 40 * DAY])
            if holiday := taken.current(now):
                away.append((now, min(later, holiday.end)))
            now = later
        for first, _ in away:
            within = sum(max(0, min(end, first + YEAR) - max(start, first)) for start, end in away)
            # The window may open in the middle of a day that was counted when it began.
            assert within <= (DAYS_A_YEAR + 1) * DAY
        assert sum(end - start for start, end in away) > DAYS_A_YEAR * DAY


def test_a_season_counts_seven_days_from_its_start():
    taken = Holidays().until(5 * DAY, 0).until(24 * DAY, 20 * DAY).until(50 * DAY, 40 * DAY)
    last = taken.current(40 * DAY)
    assert taken.end_in_season(last, 10 * DAY) == (40 + DAYS_A_SEASON - 4) * DAY
    assert taken.end_in_season(last, 0) < 40 * DAY
    assert taken.end_in_season(last, 45 * DAY) == 50 * DAY


def test_a_holiday_that_was_over_before_a_season_began_costs_it_no_day():
    taken = Holidays().until(HOUR, 0).until(20 * DAY, 2 * DAY)
    assert taken.end_in_season(taken.current(2 * DAY), 5 * HOUR) == (2 + DAYS_A_SEASON) * DAY


def test_a_holiday_that_was_ended_stays_so_when_the_hosts_clock_is_put_back():
    taken = Holidays().until(20 * DAY, 10 * DAY).ended(11 * DAY)
    assert [taken.current(now) for now in (DAY, 11 * DAY - HOUR)] == [None, None]
