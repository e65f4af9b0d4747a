"""Goes through all that has happened, and reports each loss that has no ground and all news that is amiss."""

from collections import Counter
from typing import NamedTuple

from tests.soak.account import wording
from tests.soak.account.agreements import Agreements
from tests.soak.account.deadlines import Deadlines
from tests.soak.account.facts import Stakes
from tests.soak.account.grounds import Grounds
from tests.soak.account.losses import losses
from tests.soak.account.news import News, befallen
from tests.soak.account.people import People


class Fault(NamedTuple):
    what: str
    why: str
    user: int
    game: int | None


class Account:
    def __init__(self, moderators):
        self.stakes = Stakes({}, {})
        #: How often each ground was the one that held, and each kind of news arrived.
        self.figures = Counter()
        self._people, self._agreements = People(moderators), Agreements()
        self._deadlines, self._news = Deadlines(self._people), News(self._people)
        #: The offers of seats, which take effect only when a newcomer accepts.
        self._offers = []

    def review(self, deeds, letters, after, outside):
        """Takes all that has been sent and has arrived since the last review, and returns the faults."""
        before, self.stakes = self.stakes, after
        self._deadlines.let_time_pass(before.games, outside)
        self._agreements.take_in(deeds, letters, before.games, after.games)
        faults = [
            Fault(f"news of {item.topic}", "never told", *item.key[1:])
            for item in self._news.late(outside, before.games)
        ]
        lost = losses(before, after)
        grounds = Grounds(
            before, after, deeds + self._offers, outside, self._people, self._deadlines, self._agreements
        )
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
        self._agreements.follow(deeds, before.games, after.games)
        return faults + [fault for letter in letters for fault in self._read(letter)]

    def _read(self, letter):
        if game := self.stakes.games.get(letter.game):
            self.figures["warnings"] += self._deadlines.read(letter, game)
        self.figures["questions asked again"] += wording.asks_again(letter.text)
        for topic, user, why in self._news.read(letter):
            self.figures[f"told of {topic}"] += 1
            if why:
                yield Fault(f"news of {topic}", why, user, letter.game)
        self._people.read(letter)
