"""Whole games while Discord fails one call in five."""

import asyncio
import re
from collections import Counter
from random import Random

from simcord.backend.errors import BackendError

from bot.model import HOUR
from harness.server import sample_record
from harness.wire import NONCE_SECONDS
from tests.soak.pings import Pings
from tests.soak.players import SAMPLES, live_board, next_tap, some_entries
from tests.soak.rig import messages, rig, tries

#: How many games are played at once, and how many entries from a sample's end they begin; None for a lobby.
FULL, SHORT = (12, None), (3, 45)
RATE = 0.2
#: (status, code); None is a connection reset.
FAILURES = ((403, 50013), (404, 10003), (429, 0), (500, 0), (502, 0), (503, 0), None)
#: Minutes for which a player waits for a ping. Ten failures in a row would take longer.
PATIENCE = 6 * 60
MOST_ROUNDS = 5000


class _Weather:
    """Makes calls fail, and holds the bot to what it was told."""

    def __init__(self, backend, ledger, pings, rng, figures):
        self._backend, self._ledger = backend, ledger
        self._pings, self._rng, self._figures = pings, rng, figures
        #: When each channel or DM refused a post, and any that were posted to too soon after that.
        self.closed, self.pestered = {}, []
        self._answer_lost, self._failing_after = set(), False

    def before(self, method, path):
        self._figures["calls"] += 1
        if (channel := _posted_to(method, path)) in self.closed and not self._may_try_again(channel):
            self.pestered.append(path)
        fails = self._rng.random() < RATE
        self._failing_after = fails and self._rng.random() < 0.5
        return self._failure(method, path, "before") if fails and not self._failing_after else None

    def _may_try_again(self, channel):
        """A channel is tried again after an hour, and a DM if its owner's game has no other way to them."""
        owners = self._backend.get_channel(channel).recipient_ids
        if not owners:
            return self._backend.clock.elapsed - self.closed[channel] >= HOUR
        query = "SELECT user FROM members JOIN tables ON id = table_id WHERE retry_at"
        return any(user in owners for (user,) in self._ledger.rows(query))

    def after(self, method, path):
        arrived = self._pings.note()
        if not self._failing_after:
            return None
        self._answer_lost.update(arrived)
        return self._failure(method, path, "after")

    def _failure(self, method, path, when):
        failure = self._rng.choice(FAILURES)
        self._figures[f"calls failed {when} taking effect"] += 1
        self._figures[f"failed: {method} {re.sub('/[^/]*[0-9][^/]*', '/…', path)}"] += 1
        if failure is None:
            return ConnectionResetError(104, "injected")
        if failure[0] in (403, 404) and (channel := _posted_to(method, path)):
            self.closed[channel] = self._backend.clock.elapsed
            self._figures["posts refused with 403 or 404"] += 1
        return BackendError(*failure, "injected")

    def may_repeat(self, first, second):
        """Only if the bot was told that the first had failed, and its nonce could no longer help."""
        is_beyond_nonce = second.channel != first.channel or second.at - first.at > NONCE_SECONDS
        return first in self._answer_lost and is_beyond_nonce


def _posted_to(method, path):
    found = re.fullmatch(r"/channels/(\d+)/messages", path)
    return int(found[1]) if found and method == "POST" else None


class _Party:
    """One channel's players. They move only once they are pinged; the first is pinged by DM."""

    def __init__(self, number, server, ledger, pings, weather, rng, figures):
        self._server, self._ledger, self._pings, self._weather = server, ledger, pings, weather
        self._rng, self._figures = rng, figures
        self._record = sample_record(SAMPLES[number % len(SAMPLES)])
        self._channel = server.guild.create_text_channel(f"table-{number}")
        self._members = [server.member(f"{name}{number}") for name in "ABCD"[: len(self._record["players"])]]
        self._has_computer = number % 3 != 0
        self._waited = 0

    @property
    def _table(self):
        return self._ledger.latest(self._channel.id)

    async def _do(self, command):
        self._weather.closed.pop(self._channel.id, None)
        return await command

    def _slash(self, member, command, **options):
        return self._do(member.slash(self._channel, command, **options))

    async def _ask_for_dms(self):
        member = self._members[0]
        query = "SELECT 1 FROM preferences WHERE user = ? AND json_extract(body, '$.notify') = 'dm'"
        for _ in tries("ask for DMs"):
            if self._ledger.rows(query, member.id):
                break
            self._weather.closed.pop(self._server.env.backend.dm_channels.get(member.id), None)
            await self._slash(member, "settings", notify="dm")

    async def begin(self, tail):
        first, *others = self._members
        await self._ask_for_dms()
        if tail is None:
            await self._slash(first, f"{self._record['game']} new", **self._options())
            for member in others[: len(others) - self._has_computer]:
                await self._slash(member, "game join")
            if self._has_computer:
                await self._slash(first, "game computer", level="easy")
            await self._slash(first, "game start")
            return
        self._server.members = self._members
        self._server.ana = first
        for _ in tries("import a game"):
            if self._table is not None:
                break
            await self._do(
                self._server.import_record(self._record | {"log": self._record["log"][:-tail]}, self._channel)
            )
        if self._has_computer:
            await self._slash(others[-1], "game computer", level="easy", player=others[-1].mention)

    def _options(self):
        return ({"auction": False} if self._record["game"] == "tikal" else {}) | self._record["options"]

    async def step(self):
        """Does one thing, or waits. False once the game is over and all of it has been announced."""
        table = self._table
        if table.person and self._pings.has_called(table):
            self._waited = 0
            await self._move(table, next(member for member in self._members if member.id == table.person))
            if self._rng.random() < 0.1:
                await self._ask_for_dms()
            return True
        if table.status == "finished" and table.id not in dict(self._ledger.notices()):
            shown = [
                file["filename"]
                for m in messages(self._server, self._channel)
                for file in m._message.attachments
            ]
            assert "replay.gif" in shown, f"game {table.id} never posted its result"
            return False
        self._waited += 1
        assert self._waited < PATIENCE, f"game {table.id} is stuck: {self._ledger.notices()}"
        if self._channel.id in self._weather.closed and self._rng.random() < 0.4:
            await self._slash(self._rng.choice(self._members), self._rng.choice(("score", "games", "undo")))
        return True

    async def _move(self, table, mover):
        message = live_board(self._server, self._channel, table)
        if message and self._rng.random() < 0.4:
            while message and (tap := next_tap(mover, message, self._rng)):
                answer = (await self._do(tap)).response
                message = answer if answer and answer.ephemeral and self._table.log == table.log else None
            self._figures["moves by taps"] += self._table.log != table.log
            return
        entries = tuple(some_entries(table.history, self._rng))
        await self._slash(mover, "play", actions="; ".join(entries))
        expected = table.log_after(entries)
        assert self._table.log[: len(expected)] == expected, f"game {table.id} did not take {entries}"
        self._figures["moves by commands"] += 1


async def _play(path, seed, games, tail):
    rng, figures = Random(seed), Counter()
    async with rig(path, seed) as (server, ledger):
        pings = Pings(server, ledger)
        weather = _Weather(server.env.backend, ledger, pings, Random(-seed), figures)
        parties = [_Party(number, server, ledger, pings, weather, rng, figures) for number in range(games)]
        server.wire.fail_before, server.wire.fail_after = weather.before, weather.after
        for party in parties:
            await party.begin(tail)
        for _ in range(MOST_ROUNDS):
            parties = [party for party in parties if await party.step()]
            assert weather.pestered == [], f"a refused post was tried again: {weather.pestered}"
            assert server.errors == [], server.errors[0]
            if not parties:
                break
            await server.wait(minutes=1)
        figures["games finished"] = sum(table.status == "finished" for table in ledger.audit())
        assert figures["games finished"] == games and not parties, "a game did not finish"
        pings.require_each_once(weather.may_repeat)
        dms = set(server.env.backend.dm_channels.values())
        for first, *repeats in pings.by_turn.values():
            figures[f"turns pinged {'by DM' if first.channel in dms else 'in the channel'}"] += 1
            figures["pings repeated, their answer lost and their nonce of no use"] += len(repeats)
    return figures


def run(folder, seed, size):
    return asyncio.run(_play(folder / "sacbe.db", seed, *size))
