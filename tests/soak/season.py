"""A league's season with `sacbe run` on the loopback Discord, in a storm, and killed as it opens games."""

import asyncio
import json
import re
from collections import Counter
from contextlib import closing
from itertools import cycle
from random import Random

from bot.chat.features.leagues.pings_and_votes import HAS_LEFT_SERVER, HELD_UP, REMOVALS
from bot.chat.features.leagues.removing import REMOVE
from bot.chat.features.leagues.standings_wording import FINAL_STANDINGS, PODIUM_PLACES
from harness.loopback.server import loopback
from harness.server import labels, text_of
from harness.threads import handle_of
from tests.soak.league_rules import LeagueRules
from tests.soak.ledger import Ledger
from tests.soak.pings import Pings
from tests.soak.spells import require_no_loop
from tests.soak.storm import Storm

#: People, rounds and kills.
FULL, SHORT = (13, 4, 24), (6, 3, 5)
#: The calls at which the bot is killed, in turn: before or after each takes effect.
MOMENTS = (
    ("after the card", "POST", "/channels/{league}/messages", True),
    ("after the thread", "POST", r"/channels/{league}/messages/\d+/threads", True),
    ("before the thread", "POST", r"/channels/{league}/messages/\d+/threads", False),
    ("after a game's first message", "POST", r"/channels/(?!{league})\d+/messages", True),
    ("at a changed message", "PATCH", r"/channels/{league}/messages/\d+", True),
    ("before the card", "POST", "/channels/{league}/messages", False),
)
MOST_STEPS = 20_000


class _Killer:
    def __init__(self, server, kills, figures):
        self._server, self._left, self._figures = server, kills, figures
        self._moments = cycle(MOMENTS)
        self._moment, self.has_struck = next(self._moments), False
        before, after = server.wire.fail_before, server.wire.fail_after
        server.wire.fail_before = lambda *call: self._strike(*call, False) or before(*call)
        server.wire.fail_after = lambda *call: [after(*call), self._strike(*call, True)][0]

    def _strike(self, method, path, is_after):
        name, wanted, pattern, after = self._moment
        is_met = (method, is_after) == (wanted, after) and re.fullmatch(
            pattern.format(league=self._server.channel.id), path
        )
        if not is_met or not self._left or self.has_struck:
            return None
        self._server.process.strike()
        self._figures[f"kills {name}"] += 1
        self._left, self._moment, self.has_struck = self._left - 1, next(self._moments), True
        return ConnectionResetError()

    async def revive(self):
        if self.has_struck:
            await self._server.process.status()
            assert not self._server.process.faults, self._server.process.output[-3000:]
            self.has_struck = False
            await self._server.launch()
        assert self._server.process.is_running or self.has_struck, self._server.process.output[-3000:]


def _league(ledger):
    ((body, due),) = ledger.rows("SELECT body, due FROM leagues")
    return json.loads(body) | {"due": due}


class _Changes:
    """During the first two rounds one person joins, one is removed, and one resigns and leaves the server.

    A command may never reach the bot, so each is sent until the database shows it.
    """

    def __init__(self, server, ledger, members):
        self._server, self._ledger, self._members = server, ledger, members
        self.first = list(members)
        self.leaver, self.removed, self.latecomer = *list(members.values())[:2], server.member("Late")
        members[self.latecomer.id] = self.latecomer
        self._sent_at, self._question, self._has_left, self._is_back = -9, None, False, False

    def _leaver_s_seats(self):
        return [
            (table, index)
            for table in self._ledger.tables("status = 'running'")
            for index, seat in enumerate(table.body["seats"])
            if seat["user"] == self.leaver.id and index not in table.history.state.resigned
        ]

    async def are_made(self):
        server = self._server
        if self._has_left and not self._is_back and self._leaver_s_seats():
            # The question about them has failed, so they got a game, and no deadline passes here.
            self._members[self.leaver.id], self._is_back = server.guild.add_member(self.leaver.user), True
        if not self._has_left and server.clock.elapsed > self._sent_at + 0.5:
            self._sent_at = server.clock.elapsed
            await self._make_next()
        return self._has_left

    async def _make_next(self):
        server, league = self._server, _league(self._ledger)
        entrants = {each["person"]["user"]: each for each in league["entrants"]}
        if not league["fixtures"]:
            return
        if self.latecomer.id not in entrants:
            await self.latecomer.slash(server.channel, "league join")
        elif not entrants[self.removed.id]["withdrawn"]:
            await self._remove()
        elif seats := self._leaver_s_seats():
            table, index = seats[0]
            await self.leaver.slash(handle_of(server, table.channel), "play", actions=f"resign {index + 1}")
        elif all(fixture["table"] for fixture in league["fixtures"]) and not self._leaver_s_seats():
            server.guild.remove_member(self.leaver)
            self._has_left = True

    async def _remove(self):
        mod, asked, self._question = self._server.mod, self._question and self._question.response, None
        if asked and REMOVE in labels(asked):
            await mod.click(asked, label=labels(asked)[0])
        else:
            self._question = await mod.slash(self._server.channel, "league remove", member=self.removed)

    def players_of(self, number, has_leaver):
        later = {*self.first, self.latecomer.id} - {self.removed.id, not has_leaver and self.leaver.id}
        return self.first if number <= 2 else later


async def _move(server, members, table, rng):
    """A turn of nothing, or a resignation. It may never reach the bot, and is then sent again."""
    history = table.history
    while not (history := history.then(history.game.guide.idle(history.state))).steps[-1].closes_turn:
        pass
    entries = (
        [f"resign {table.history.state.to_move + 1}"] if rng.random() < 0.1 else history.log(len(table.log))
    )
    await members[table.person].slash(handle_of(server, table.channel), "play", actions="; ".join(entries))


async def _play(path, seed, people, rounds, kills):
    figures, rng = Counter(), Random(seed)
    async with loopback(path) as server:
        await server.start()
        members = {member.id: member for member in (server.member(f"P{n}") for n in range(people))}
        await server.slash(
            server.mod, "league new", name="Soak", game="mexica", size=3, rounds=rounds, at_once=2
        )
        for member in members.values():
            await server.slash(member, "league join")
        with closing(Ledger(path)) as ledger:
            await server.until(lambda: _league(ledger)["due"] is None)
            pings = Pings(server, ledger)
            storm = Storm(server, pings, Random(-seed), 40)
            server.wire.restrictions.titles = r"\bP[34]\b"
            await server.slash(server.mod, "league start")
            storm.begin()
            server.rest.buckets.limits["POST /channels/…/messages/…/threads"] = (2, 2)
            killer, sent, rules = _Killer(server, kills, figures), {}, LeagueRules(figures)
            changes = _Changes(server, ledger, members)
            for _ in range(MOST_STEPS):
                await killer.revive()
                if _league(ledger)["podium"] and _league(ledger)["due"] is None and not ledger.notices():
                    break
                rules.check(ledger)
                may_play = server.gateway.is_connected and await changes.are_made()
                for table in ledger.tables("status = 'running'") if may_play else ():
                    call = (table.id, table.body["turn"])
                    if pings.has_called(table) and server.clock.elapsed > sent.get(call, -9) + 3:
                        sent[call] = server.clock.elapsed
                        await _move(server, members, table, rng)
                        storm.note_move()
                await asyncio.sleep(0.05)
            else:
                raise AssertionError(f"the season does not end: {_league(ledger)}, {ledger.notices()}")
            figures["games"] = _check(server, ledger, changes, rounds)
            require_no_loop(server.rest.refusals)
    return figures + server.rest.figures


def _check(server, ledger, changes, rounds):
    tables, threads = ledger.audit(), server.channel.threads
    assert sorted(table.channel for table in tables) == sorted(thread.id for thread in threads), (
        "a thread is spare"
    )
    assert {table.status for table in tables} == {"finished"}
    is_withdrawn = _league(ledger)["entrants"][0]["withdrawn"]
    for number in range(1, rounds + 1):
        seats = [
            seat
            for table in tables
            if table.body["league"]["round"] == number
            for seat in table.body["seats"]
        ]
        assert sorted(seat["user"] for seat in seats) == sorted(
            changes.players_of(number, not is_withdrawn)
        ), f"round {number} has lost or doubled a game"
    posts = [post for post in server.posts() if not post.is_system()]
    pings = [sum(news in text_of(post) for post in posts) for news in (REMOVALS["removed"], HAS_LEFT_SERVER)]
    assert pings == [1, is_withdrawn], "news was lost, or told twice"
    hold_ups = sum(HELD_UP in text_of(post) for post in posts)
    assert hold_ups <= len(tables), "the organiser was told twice that the same game can't open"
    assert len(posts) == len(tables) + sum(pings) + hold_ups + 2, (
        "the others are the cards, the standings and the podium"
    )
    assert FINAL_STANDINGS(n=rounds) in text_of(posts[0]) and PODIUM_PLACES[1] in text_of(posts[-1])
    return len(tables)


def run(folder, seed, size):
    return asyncio.run(_play(folder / "sacbe.db", seed, *size))
