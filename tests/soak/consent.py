"""Nobody loses a turn or a seat without having asked for it or being overdue, unless a moderator decides.

Who is overdue is worked out from the hours that the players have waited, and not from the bot's clocks.
"""

from collections import Counter
from typing import NamedTuple

_HOURS = {"1 day": 24, "3 days": 72, "7 days": 168, "relaxed": 168}
#: The buttons that say whose turn or seat they give up.
ASKING_TAPS = {"skip", "stand-in", "stand-in-own", "offer-own", "resign", "erase"}


class Deed(NamedTuple):
    user: int
    #: Whether it named the seat that it was about.
    is_explicit: bool


class Consent:
    def __init__(self, ledger, moderator):
        self._ledger, self._moderator = ledger, moderator
        #: What has been sent since the last check.
        self.deeds = []
        self._tables, self._skips = {}, {}
        #: By (table, user): the hours waited for them since they last ended a turn themselves.
        self._waited, self._turns = Counter(), {}

    def wait(self, hours):
        for table in filter(lambda table: table.person, self._tables.values()):
            self._waited[table.id, table.person] += hours
            if table.body["setup"]["overdue"] != "wait":
                # Once the bot has passed the move on, the rest of the time is somebody else's.
                rest = min(hours, self._waited[table.id, table.person] - _HOURS[table.body["setup"]["pace"]])
                for seat in table.body["seats"]:
                    self._waited[table.id, seat["user"]] += max(0, rest) * (seat["user"] != table.person)

    def check(self, tables):
        """Returns how many turns and seats were lost, all of them rightly."""
        losses = [(table, *loss) for table in tables for loss in self._losses(table)]
        for table, user, what in losses:
            is_overdue = self._waited.get((table.id, user), 0) >= _HOURS[table.body["setup"]["pace"]]
            is_decided = any(deed.user == self._moderator for deed in self.deeds)
            assert is_overdue or is_decided or Deed(user, True) in self.deeds, f"{user}: {what}, {self.deeds}"
        self.deeds, self._tables = [], {table.id: table for table in tables}
        for table in tables:
            for seat in table.body["seats"]:
                if seat["turns"] != self._turns.get((table.id, seat["user"])) and not seat["lapsed"]:
                    self._waited.pop((table.id, seat["user"]), None)
                self._turns[table.id, seat["user"]] = seat["turns"]
        return len(losses)

    def _losses(self, table):
        query = "SELECT start, user FROM turns WHERE table_id = ? AND played_by = 'skip'"
        known, self._skips[table.id] = self._skips.get(table.id, []), self._ledger.rows(query, table.id)
        yield from (
            (user, "a turn was skipped") for start, user in self._skips[table.id] if start not in dict(known)
        )
        before = self._tables.get(table.id)
        if before is None or before.status != "running":
            return
        offer, resigned = before.body["offer"], table.history.state.resigned
        for index, (old, new) in enumerate(zip(before.body["seats"], table.body["seats"], strict=True)):
            if old["user"] is None:
                continue
            if new["level"] and not old["level"]:
                yield old["user"], "the computer took the seat"
            if index in resigned and index not in before.history.state.resigned:
                yield old["user"], "the seat resigned"
            if new["user"] not in (None, old["user"]) and not (offer and offer["seat"] == index):
                yield old["user"], "the seat changed hands"
            if (made := table.body["offer"]) and made["seat"] == index and made != offer:
                yield old["user"], "the seat was offered"
