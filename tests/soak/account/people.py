"""Who is whose rival, and how each person wants to be told, as the answers to their /settings said."""

from collections import defaultdict

from tests.soak.account import wording
from tests.soak.account.facts import DAY, HOUR


class People:
    def __init__(self, moderators):
        self.moderators = moderators
        #: By game and by league, all who play or have played in it.
        self._in_game, self._in_league = defaultdict(set), defaultdict(set)
        self.settings = defaultdict(wording.Settings)
        #: The hours by which each person's day is ahead of the host's.
        self._ahead = defaultdict(int)

    def note_rivals(self, stakes):
        for game in stakes.games.values():
            if game.status != "lobby":
                self._in_game[game.id].update(seat.user for seat in game.seats)
        for league in stakes.leagues.values():
            if league.stage != "sign-up":
                self._in_league[league.id].update(league.entrants)

    def is_referee(self, user, loss):
        return user in self.moderators - self._in_game[loss.game] - self._in_league[loss.league]

    def read(self, letter):
        if wording.is_erased(letter.text):
            # The bot can't know them for a former player any more.
            for users in (*self._in_game.values(), *self._in_league.values()):
                users.discard(letter.viewer)
        if letter.viewer and (shown := wording.settings(letter.text)):
            self.settings[letter.viewer] = shown
            self._ahead[letter.viewer] = shown.hour - (letter.at + letter.skew) // HOUR

    def note_back(self, user):
        self.settings[user] = self.settings[user]._replace(away_until=0)

    def may_put_off_warning(self, user, host_time):
        """A warning waits for the end of quiet hours, and of an absence that ends within a day."""
        is_soon_back = 0 < self.settings[user].away_until - host_time <= DAY
        return is_soon_back or self.is_in_quiet_hours(user, host_time)

    def is_resting(self, user, host_time):
        """Whether they are away, or in their quiet hours."""
        return host_time < self.settings[user].away_until or self.is_in_quiet_hours(user, host_time)

    def is_in_quiet_hours(self, user, host_time):
        return (host_time // HOUR + self._ahead[user]) % 24 in self.settings[user].quiet_hours
