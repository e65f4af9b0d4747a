"""When a person may be disturbed."""

from datetime import datetime, timedelta

from bot.model import Preferences
from bot.people.zone_data import rules


def next_reachable(preferences: Preferences, now: float) -> float:
    """The first moment from `now` at which this person is neither away nor in their quiet hours."""
    moment = max(now, preferences.away_until or now)
    if preferences.quiet is None:
        return moment
    (start, stop), local = preferences.quiet, datetime.fromtimestamp(moment, rules(preferences.timezone))
    clock = local.time()
    if not (start <= clock < stop if start < stop else not stop <= clock < start):
        return moment
    day = local.date() + timedelta(days=clock >= stop)
    return datetime.combine(day, stop.replace(fold=local.fold), local.tzinfo).timestamp()
