"""Whoever is affected is told once, by their own settings."""

from dataclasses import dataclass

from tests.soak.account import wording
from tests.soak.account.facts import DAY, HOUR

#: The bot may miss one tick, and try again at the next.
PATIENCE = 2 * HOUR
_ENDS = {"finished": "end", "abandoned": "end", "cancelled": "lobby"}


@dataclass
class _Item:
    topic: str
    user: int
    #: None where any game or league will do.
    game: int | None
    #: Whoever brought it about has had their answer, and needs no ping.
    is_owed: bool
    #: The time of the review that found it, which is up to an hour after it happened.
    since: float
    #: For how long they could have been reached.
    waited: float = 0

    @property
    def key(self):
        return self.topic, self.user, self.game


def befallen(before, after, losses, deeds):
    """Yields (topic, user, game) for all that someone should hear of."""
    for loss in losses:
        if loss.kind in ("skip", "stand-in"):
            yield loss.kind, loss.user, loss.game
        elif loss.kind == "seat":
            yield "seat", loss.user, None
        elif loss.kind == "game" and before.games[loss.game].status == "finished":
            yield "end", loss.user, loss.game
    for old in before.games.values():
        new = after.games[old.id]
        if old.status != new.status and new.status in _ENDS:
            yield from ((_ENDS[new.status], user, old.id) for user in new.players)
        if old.playing and not new.playing and new.status == "running":
            yield from (("wait", user, old.id) for user in new.players)
        if old.status == "lobby":
            yield from (("removal", user, old.id) for user in old.players if user not in new.players)
        has_answered = any(deed.user in old.invited and deed.wish != "erase" for deed in deeds)
        if new.status == "lobby" and has_answered and not new.invited:
            yield from (("no start", user, old.id) for user in new.players)
    for old in before.leagues.values():
        yield from (("expulsion", user, None) for user in _removed(old, after.leagues[old.id], deeds) if user)
        if old.stage == "running" and after.leagues[old.id].stage == "finished":
            yield from (("league", user, None) for user in after.leagues[old.id].players)


def _removed(old, new, deeds):
    named = {deed.target for deed in deeds if deed.wish == "expulsion"}
    taken_off = named & set(old.entrants) - set(new.entrants) if old.stage == "sign-up" else set()
    return taken_off | (new.expelled - old.expelled) | (new.dropped - old.dropped)


def _still_matters(item, game):
    """Later news takes the place of earlier: a stand-in that of a skip, and a game's end that of both."""
    is_in_it = game.status == "running" and item.user in game.players
    return {
        "skip": is_in_it and item.user in game.playing,
        "stand-in": is_in_it and item.user not in game.playing,
        "no start": game.status == "lobby" and item.user in game.players and not game.invited,
    }.get(item.topic, True)


class News:
    def __init__(self, people):
        self._people, self._now = people, 0
        self._untold, self._told = [], set()
        #: Those whose DMs have refused, and who may be told in the channel whatever they chose.
        self._were_closed = set()
        #: The lobbies whose terms have changed, and which may wait for somebody who knows that.
        self._asked_again = set()
        #: When each person was last told that a game's wait would end.
        self._ends = {}

    def expect(self, topic, user, game, is_owed):
        """A wait may be one that was told before. Whether it was told at all is judged when it ends."""
        is_known = topic == "wait" or (topic == "no start" and game in self._asked_again)
        if topic in ("expulsion", "seat"):
            # This news takes the place of that of an earlier removal, if that is still on its way.
            for item in self._untold:
                item.is_owed &= item.key != ("expulsion", user, None)
        self._untold.append(_Item(topic, user, game, is_owed and not is_known, self._now))

    def let_off_what_is_stale(self, stakes):
        back = {user for league in stakes.leagues.values() for user in league.players}
        for item in self._untold:
            if (game := stakes.games.get(item.game)) and not _still_matters(item, game):
                item.is_owed = False
            if item.topic == "expulsion" and item.user in back:
                item.is_owed = False

    def read(self, letter, game, changing):
        """Yields (topic, user, what is amiss) for each piece of news that the letter pings someone with.

        Those `changing` their settings still await the answer, which a ping by the new settings may overtake.
        """
        if wording.asks_again(letter.text):
            self._asked_again.add(letter.game)
        if wording.is_erased(letter.text):
            self._untold = [item for item in self._untold if item.user != letter.viewer]
        for topic in wording.news(letter.text):
            for user in letter.pinged:
                names_new_end = topic == "wait" and self._note_end(user, letter)
                if topic == "wait":
                    # To hear that the computer stands in for everyone is to hear of one's own stand-in.
                    self._untold = [
                        item for item in self._untold if item.key != ("stand-in", user, letter.game)
                    ]
                keys = [(topic, user, letter.game), (topic, user, None)]
                if items := [item for item in self._untold if item.key in keys]:
                    item = max(items, key=lambda item: item.is_owed)
                    self._untold.remove(item)
                    self._told.add(item.key)
                    yield topic, user, "" if user in changing else self._against_settings(letter, item, game)
                elif self._told.intersection(keys) and topic != "no start" and not names_new_end:
                    yield topic, user, "told twice"

    def _note_end(self, user, letter):
        """Whether the letter moves the end of a wait, as a refusing channel does. That is news again."""
        end, last = wording.end_of_wait(letter.text), self._ends.get((user, letter.game))
        self._ends[user, letter.game] = end
        return bool(end) and end != last

    def _against_settings(self, letter, item, game):
        """The news of a wait is a warning, so it does not wait for someone who can't be reached in a day.

        Nor does it wait for any absence at a table that forbids holidays.
        """
        user, latest = item.user, item.since + letter.skew + DAY - HOUR
        is_urgent = item.topic == "wait" and (
            self._people.is_resting(user, latest) or not game.allows_holidays
        )
        is_resting = self._people.is_in_quiet_hours if is_urgent else self._people.is_resting
        if is_resting(user, letter.at + letter.skew):
            return "told in quiet hours"
        if self._people.settings[user].by_dm and not letter.is_direct and user not in self._were_closed:
            return "told in the channel, and not by DM"
        return ""

    def late(self, outside, games):
        """Yields the news that should have arrived by now, each piece once."""
        seconds, self._now = outside.now - self._now, outside.now
        self._were_closed |= outside.closed
        for item in self._untold:
            if item.user in outside.closed and item.game and games[item.game].channel in outside.gone:
                # Neither way to them is open, and a deleted channel never comes back.
                item.is_owed = False
            is_cut_off = outside.was_down or item.user in outside.closed | outside.gone
            is_resting = self._people.is_resting(item.user, outside.now + outside.skew)
            item.waited = 0 if is_cut_off or is_resting else item.waited + seconds
            if item.is_owed and item.waited > PATIENCE:
                item.is_owed = False
                yield item
