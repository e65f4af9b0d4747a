"""Matches each "your turn" that reaches Discord with the turn that it calls for."""

from collections import defaultdict
from typing import NamedTuple

from bot.chat.features.deadlines.wording import LAST_WARNING, REPRIEVED
from bot.chat.features.turns.wording import YOUR_TURN, YOUR_TURN_WITH_LINK
from tests.soak.account.wording import channel_linked

_CALLS, _WARNINGS = (YOUR_TURN, YOUR_TURN_WITH_LINK), (LAST_WARNING, REPRIEVED)


class Ping(NamedTuple):
    table: int
    turn: int
    #: Where it arrived: the game's channel, or a DM.
    channel: int
    at: float
    is_for_mover: bool


class Pings:
    def __init__(self, server, ledger):
        self._server, self._ledger, self._read = server, ledger, 0
        self.by_turn = defaultdict(list)
        #: The turns whose player has had a last warning, which takes the place of a call that was put off.
        self.warned = set()

    def note(self):
        """To be called as soon as a call has taken effect. Returns the pings that it brought."""
        arrived, new = self._server.wire.pings, []
        for channel, user, text in arrived[self._read :]:
            is_call = any(map(text.startswith, _CALLS))
            if not is_call and not any(map(text.startswith, _WARNINGS)):
                continue
            table = self._ledger.latest(channel_linked(text) or channel)
            if not is_call:
                self.warned.add((table.id, table.body["turn"]))
            else:
                now = self._server.env.backend.clock.elapsed
                new.append(Ping(table.id, table.body["turn"], channel, now, user == table.person))
                self.by_turn[table.id, table.body["turn"]].append(new[-1])
        self._read = len(arrived)
        return new

    def has_called(self, table):
        return (table.id, table.body["turn"]) in self.by_turn

    def require_each_once(self, may_repeat=lambda first, second: False):
        for pings in self.by_turn.values():
            assert all(ping.is_for_mover for ping in pings), f"the wrong player was pinged: {pings}"
            assert all(map(may_repeat, pings, pings[1:])), f"a ping was repeated: {pings}"
