"""Dates as messages."""

from datetime import date

from engine.words import Message, say

DATE = say("{day} {month} {year}", context="a date, as 31 January 2027")
#: From 1, as `date.month` counts.
MONTHS = {
    1: say("January", context="the month in a date"),
    2: say("February", context="the month in a date"),
    3: say("March", context="the month in a date"),
    4: say("April", context="the month in a date"),
    5: say("May", context="the month in a date"),
    6: say("June", context="the month in a date"),
    7: say("July", context="the month in a date"),
    8: say("August", context="the month in a date"),
    9: say("September", context="the month in a date"),
    10: say("October", context="the month in a date"),
    11: say("November", context="the month in a date"),
    12: say("December", context="the month in a date"),
}
#: From 0, as `date.weekday` counts.
WEEKDAYS = {
    0: say("Monday", context="a day of the week"),
    1: say("Tuesday", context="a day of the week"),
    2: say("Wednesday", context="a day of the week"),
    3: say("Thursday", context="a day of the week"),
    4: say("Friday", context="a day of the week"),
    5: say("Saturday", context="a day of the week"),
    6: say("Sunday", context="a day of the week"),
}


def spelled(day: date) -> Message:
    return DATE(day=day.day, month=MONTHS[day.month], year=day.year)
