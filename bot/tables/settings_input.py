"""Reading a typed time zone, quiet hours or day of return."""

import difflib
import re
import unicodedata
from datetime import date, datetime, time, timedelta
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from engine.errors import Ambiguous, Unreadable, listed

LONGEST_ABSENCE = timedelta(days=365)
_OFF = ("off", "none", "no", "never")
_HOUR = r"([0-9]{1,2})(?:[:.h]?([0-9]{2}))?h?\s*([ap])?\.?(?:m\.?)?"


def _plain(text: str) -> str:
    """In lower case, without accents or full-width forms."""
    letters = unicodedata.normalize("NFKD", text).strip().casefold()
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


@cache
def _zones() -> dict[str, str]:
    return {zone.casefold(): zone for zone in sorted(available_timezones() - {"localtime"})}


def zones_like(typed: str) -> list[str]:
    """Time zones that contain the text, those whose city begins with it first."""
    wanted = _plain(typed).replace(" ", "_")
    found = [key for key in _zones() if wanted in key]
    return [_zones()[key] for key in sorted(found, key=lambda key: not key.split("/")[-1].startswith(wanted))]


def read_zone(typed: str) -> str:
    wanted = _plain(typed).replace(" ", "_")
    if wanted in _zones():
        return _zones()[wanted]
    if re.search("[0-9]", wanted):
        raise Unreadable("Name a city, such as Europe/Paris, rather than an offset: clocks change in summer.")
    cities = [zone for key, zone in _zones().items() if key.endswith(f"/{wanted}")]
    # Many cities are listed twice, under two regions.
    seasons = [datetime(2026, month, 1) for month in (1, 7)]
    if len({tuple(map(ZoneInfo(zone).utcoffset, seasons)) for zone in cities}) > 1:
        raise Ambiguous(f"Do you mean {listed(cities, 'or')}?")
    if cities:
        return cities[0]
    by_city = {key.split("/")[-1]: zone for key, zone in _zones().items()}
    near = difflib.get_close_matches(wanted.split("/")[-1], by_city, n=1)
    advice = (
        f"Did you mean {by_city[near[0]]}?" if near else "Type a large city near you, and pick from the list."
    )
    raise Unreadable(f"I don't know the time zone “{typed[:40]}”. {advice}")


def read_quiet(typed: str) -> tuple[time, time] | None:
    if _plain(typed) in _OFF:
        return None
    fault = Unreadable(
        f"I can't read “{typed[:40]}” as quiet hours. Try 22-8, 22:30-07:00, 10pm-8am, or off."
    )
    match = re.fullmatch(rf"(?:from\s*)?{_HOUR}\s*(?:[-‐–—−~]|to|until)\s*{_HOUR}", _plain(typed))
    if match is None:
        raise fault
    times = []
    for hour, minute, half in (match.groups()[:3], match.groups()[3:]):
        if int(hour) > (12 if half else 24) or int(minute or 0) > 59:
            raise fault
        hours = int(hour) % 12 + 12 * (half == "p") if half else int(hour) % 24
        times.append(time(hours, int(minute or 0)))
    start, stop = times
    if start == stop:
        raise Unreadable("Quiet hours must begin and end at different times. For days of quiet, set away.")
    if not match[3] and 0 < start.hour <= 12 and stop < start:
        raise Ambiguous(f"Do the quiet hours begin at {start.hour} am or pm? Add which, as in 10pm-8am.")
    return start, stop


def read_away(typed: str, zone: str, now: float) -> float | None:
    """The start of the day on which someone is back."""
    text, today = _plain(typed), datetime.fromtimestamp(now, ZoneInfo(zone)).date()
    if text in _OFF:
        return None
    if span := re.fullmatch(r"([0-9]{1,4})\s*(?:d|days?|(w|weeks?))", text):
        back = today + timedelta(days=int(span[1]) * (7 if span[2] else 1))
    elif parts := re.fullmatch(r"([0-9]{4})\W([0-9]{1,2})\W([0-9]{1,2})", text):
        try:
            back = date(*map(int, parts.groups()))
        except ValueError as error:
            raise Unreadable(f"“{typed[:40]}” is no date: {error}.") from None
    else:
        example = today + timedelta(days=10)
        raise Unreadable(
            f"Give the day you are back year first, as in {example}, or as 10 days, 2 weeks or off."
        )
    if not today < back <= today + LONGEST_ABSENCE:
        raise Unreadable(f"The day you are back must be after today, {today}, and within a year.")
    return datetime.combine(back, time(), ZoneInfo(zone)).timestamp()
