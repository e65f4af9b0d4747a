"""Each table is told once of each holiday that counts there."""

from dataclasses import dataclass

from tests.soak.account import wording
from tests.soak.account.facts import HOUR, Fault
from tests.soak.account.news import PATIENCE


@dataclass
class _Item:
    is_owed: bool = False
    is_told: bool = False
    #: For how long it has been owed, while the channel took posts.
    waited: float = 0
    was_cut_off: bool = False


class HolidayNews:
    def __init__(self, holidays, names):
        self._holidays, self._names, self._now = holidays, names, 0
        #: By (game, user, start of the holiday), oldest first.
        self._items = {}
        #: The news that has been read, since an edit brings it again.
        self._seen = set()

    def expect(self, before, after):
        """It is owed where the bot has confirmed the holiday, and in a game that begins during it."""
        holidays = self._holidays
        for game in (game for game in after.values() if game.status == "running"):
            has_begun = game.id not in before or before[game.id].status == "lobby"
            for user in filter(holidays.current, game.players):
                item = self._items.setdefault((game.id, user, holidays.current(user).start), _Item())
                counts = has_begun and holidays.may_count_until(game, user) > holidays.now + HOUR
                # Someone for whom the computer plays holds nobody up, unless the game waits for them.
                if (user in game.playing or not game.playing) and len(game.players) > 1:
                    item.is_owed |= counts or holidays.covers(game.id, user)

    def read(self, letter, game):
        """Takes in a table's news of a holiday. Returns its faults, or None if the letter is no such news."""
        told = not letter.viewer and wording.holiday_told(letter.text)
        if not told or told[0] not in self._names or (letter.message, told) in self._seen:
            return None
        self._seen.add((letter.message, told))
        user, holidays = self._names[told[0]], self._holidays
        items = {key[2]: item for key, item in self._items.items() if key[:2] == (game.id, user)}
        untold = [start for start, item in items.items() if not item.is_told]
        if not untold:
            return [Fault("news of holiday", "told twice" if items else "there is none", user, game.id)]
        start = next((start for start in untold if items[start].is_owed), untold[-1])
        items[start].is_told = True
        holiday = holidays.current(user)
        # News that has waited for a refusing channel may no longer be true of this game.
        is_fresh = (
            holiday and holiday.start == start and user in game.players and not items[start].was_cut_off
        )
        return list(holidays.confirm(game, user, min(told[1], holiday.end))) if is_fresh else []

    def late(self, outside, games):
        """Yields a fault for each piece of news that should have arrived by now."""
        seconds, self._now = outside.now - self._now, outside.now
        for key, item in list(self._items.items()):
            game, user, holiday = games[key[0]], key[1], self._holidays.current(key[1])
            if game.status != "running" or user not in game.players or not holiday or holiday.start != key[2]:
                item.is_owed = False
            if item.is_told and user not in (seat.user for seat in game.seats):
                # If they get the seat back, it is news again.
                del self._items[key]
            is_cut_off = outside.was_down or game.channel in outside.refusing
            item.was_cut_off |= is_cut_off
            item.waited = 0 if is_cut_off or not item.is_owed else item.waited + seconds
            if item.waited > PATIENCE and not item.is_told:
                item.is_told = True
                yield Fault("news of holiday", "never told", user, game.id)
