"""Who is on holiday, which games the bot has said that it covers, and for how long it may.

Its times are those of the host's clock, as are the times that the bot names.
"""

from collections import defaultdict
from math import ceil
from typing import NamedTuple

from tests.soak.account import wording
from tests.soak.account.facts import DAY, Fault

DAYS_A_YEAR, DAYS_A_SEASON = 30, 7
#: The bot reads its clock a moment before its answer arrives.
_MARGIN = 60


class _Holiday(NamedTuple):
    start: float
    end: float
    #: Whether its taker has ended it, by a move or by /settings.
    is_ended: bool = False

    @property
    def days(self):
        """When each of its days begins. A day that is begun counts whole."""
        return [
            self.start + DAY * day for day in range(max(1, ceil((self.end - self.start - _MARGIN) / DAY)))
        ]


class Holidays:
    def __init__(self):
        self.now = 0
        self._taken = defaultdict(list)
        #: By (game, user), until when the bot has said that their clock stands still.
        self._covers = {}
        #: By league, when it was started.
        self._seasons = {}

    def let_time_pass(self, outside):
        self._covers = {key: until for key, until in self._covers.items() if until > self.now}
        self.now = outside.now + outside.skew

    def current(self, user):
        latest = self._taken[user][-1:]
        return next((each for each in latest if not each.is_ended and self.now < each.end), None)

    def has_ended(self, user):
        """Whether their latest holiday was ended, and did not just run out."""
        return all(each.is_ended for each in self._taken[user][-1:])

    def covers(self, game, user):
        return self._covers.get((game, user), 0) > self.now

    def covered_within(self, game, user, seconds):
        """How many of the last so many seconds were covered."""
        until = self._covers.get((game, user))
        return min(max(until - self.now + seconds, 0), seconds) if until else 0

    def _days_run_out(self, user, since, most):
        days = [day for each in self._taken[user] if each.end > since + _MARGIN for day in each.days]
        days = [day for day in days if day + DAY > since + _MARGIN]
        return days[most] if len(days) > most else self._taken[user][-1].end

    def _year_runs_out(self, user):
        return self._days_run_out(user, self._taken[user][-1].days[-1] - 364 * DAY, DAYS_A_YEAR)

    def may_count_until(self, game, user):
        """By the rules alone, when the present holiday stops counting in a game. 0 if it never does."""
        if not (self.current(user) and game.allows_holidays):
            return 0
        ends = [self._year_runs_out(user)]
        if game.league:
            ends.append(self._days_run_out(user, self._seasons[game.league], DAYS_A_SEASON))
        return min(ends)

    def follow(self, before, after):
        """Notes when each season began, and who has left a game."""
        for league in after.leagues.values():
            if league.stage != "sign-up":
                self._seasons.setdefault(league.id, self.now)
        for old in before.games.values():
            for user in set(old.players) - set(after.games[old.id].players):
                self._covers.pop((old.id, user), None)

    def end(self, user):
        if holiday := self.current(user):
            self._taken[user][-1] = holiday._replace(end=self.now, is_ended=True)
        self._covers = {key: until for key, until in self._covers.items() if key[1] != user}

    def read_settings(self, letter, games, has_asked):
        """Yields the faults in an answer to /settings. `has_asked` says whether it was sent with `away`."""
        user, end = letter.viewer, wording.holiday_ends(letter.text)
        if not end:
            self.end(user)
            if wording.is_erased(letter.text):
                del self._taken[user]
            return
        if not has_asked and end > (self.current(user) or _Holiday(0, 0)).end:
            yield Fault("holiday", "longer than was asked for", user, None)
        start = self._taken[user].pop().start if self.current(user) else self.now
        self._taken[user].append(_Holiday(start, end))
        if end > self._year_runs_out(user) + _MARGIN:
            yield Fault("holiday", f"more than {DAYS_A_YEAR} days in 365", user, None)
        exceptions = wording.games_not_covered(letter.text)
        for game in games.values():
            self._covers.pop((game.id, user), None)
            if game.status == "running" and user in game.players and exceptions is not None:
                yield from self.confirm(game, user, exceptions.get(game.id, end))

    def confirm(self, game, user, until):
        """The bot has said that the present holiday covers a game until then. Yields what is amiss."""
        if until <= self.now:
            return
        self._covers[game.id, user] = until
        if not game.allows_holidays:
            yield Fault("holiday", "counts at a table that forbids it", user, game.id)
        elif game.league and until > self.may_count_until(game, user) + _MARGIN:
            yield Fault("holiday", f"more than {DAYS_A_SEASON} days in a season", user, game.id)
