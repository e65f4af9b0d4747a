"""Goes through all that has happened, and reports each loss that has no ground and all news that is amiss."""

from collections import Counter

from tests.soak.account import wording
from tests.soak.account.agreements import Agreements
from tests.soak.account.deadlines import Deadlines
from tests.soak.account.elsewhere import leaks
from tests.soak.account.facts import Fault, Stakes
from tests.soak.account.grounds import Grounds
from tests.soak.account.holiday_news import HolidayNews
from tests.soak.account.holidays import Holidays
from tests.soak.account.losses import losses, made
from tests.soak.account.news import News, befallen
from tests.soak.account.people import People
from tests.soak.account.standstills import Standstills


class Account:
    def __init__(self, moderators, names):
        """`names` has each person's id by their name."""
        self.stakes = Stakes({}, {})
        #: How often each ground was the one that held, and each kind of news arrived.
        self.figures = Counter()
        self._people, self._agreements = People(moderators), Agreements()
        self._holidays = Holidays()
        self._deadlines, self._news = Deadlines(self._people, self._holidays), News(self._people)
        self._holiday_news = HolidayNews(self._holidays, names)
        self.standstills = Standstills(self._people, self._holidays)
        #: The offers of seats, which take effect only when a newcomer accepts.
        self._offers = []
        #: The seconds by which the host's clock was wrong at the last review.
        self._skew = 0

    def review(self, deeds, letters, after, outside):
        """Takes all that has been sent and has arrived since the last review, and returns the faults."""
        before, self.stakes = self.stakes, after
        has_stepped, self._skew = outside.skew != self._skew, outside.skew
        self._holidays.let_time_pass(outside)
        self._deadlines.let_time_pass(before.games, outside, has_stepped)
        self._agreements.take_in(deeds, letters, before.games, after.games)
        faults = [
            Fault(f"news of {item.topic}", "never told", *item.key[1:])
            for item in self._news.late(outside, before.games)
        ]
        faults += self._holiday_news.late(outside, before.games)
        faults += self.standstills.let_time_pass(before.games, outside, has_stepped)
        lost, records = (
            losses(before, after),
            (self._people, self._deadlines, self._agreements, self._holidays),
        )
        grounds = Grounds(before, after, deeds + self._offers, outside, *records)
        for loss in lost:
            if ground := grounds.of(loss):
                self.figures[f"{loss.kind}: {ground}"] += 1
            else:
                faults.append(Fault(loss.kind, grounds.why_none(loss), loss.user, loss.game))
        for topic, user, game in befallen(before, after, lost, deeds):
            self._news.expect(topic, user, game, is_owed=all(deed.user != user for deed in deeds))
        self._news.let_off_what_is_stale(after)
        self._offers += [deed for deed in deeds if deed.wish == "seat"]
        self._people.note_rivals(after)
        for old in before.games.values():
            self._deadlines.follow(old, after.games[old.id], deeds)
            self.standstills.follow(old, after.games[old.id], is_race=len(deeds) > 1)
        self._agreements.follow(deeds, before.games, after.games)
        back = self._back(before, letters)
        for user in back:
            self._people.note_back(user)
        last_settings = {each.viewer: at for at, each in enumerate(letters) if wording.settings(each.text)}
        for index, letter in enumerate(letters):
            faults += self._read(letter, {user for user, at in last_settings.items() if at >= index})
        faults += self._follow_holidays(before, deeds, letters, back)
        return faults + list(leaks(deeds, letters, after))

    def _back(self, before, letters):
        """Those who have moved in a game that their holiday covers, or were told that they are back."""
        moves = (
            (old.id, move) for old in before.games.values() for move in made(old, self.stakes.games[old.id])
        )
        return {letter.viewer for letter in letters if wording.is_back(letter.text)} | {
            move.user
            for game, move in moves
            if move.by == "person" and self._holidays.covers(game, move.user)
        }

    def _follow_holidays(self, before, deeds, letters, back):
        """A table may hear of a holiday before its taker does, so the answers to /settings are read first."""
        holidays, games = self._holidays, self.stakes.games
        holidays.follow(before, self.stakes)
        for letter in letters:
            if letter.viewer and wording.settings(letter.text):
                has_asked = any((deed.user, deed.wish) == (letter.viewer, "holiday") for deed in deeds)
                yield from holidays.read_settings(letter, games, has_asked)
                self.figures["holidays set"] += has_asked and bool(holidays.current(letter.viewer))
                self.figures["holidays that left a game out"] += bool(wording.games_not_covered(letter.text))
        for user in back:
            # In a race, an answer to /settings may still show the absence that a move has ended.
            self.figures["holidays ended by a move"] += bool(holidays.current(user))
            holidays.end(user)
            self._people.note_back(user)
        self._holiday_news.expect(before.games, games)
        for letter in (letter for letter in letters if letter.game in games):
            if (faults := self._holiday_news.read(letter, games[letter.game])) is not None:
                self.figures["told of holiday"] += 1
                yield from faults
        yield from self.standstills.follow_holidays(games)

    def _read(self, letter, changing):
        if game := self.stakes.games.get(letter.game):
            self.figures["warnings"] += self._deadlines.read(letter, game)
            self.standstills.read(letter, game)
        self.figures["questions asked again"] += wording.asks_again(letter.text)
        for topic, user, why in self._news.read(letter, game, changing):
            self.figures[f"told of {topic}"] += 1
            if why:
                yield Fault(f"news of {topic}", why, user, letter.game)
        self._people.read(letter)
