"""The process that is killed while it runs leagues, in which people keep coming and going."""

import json
from random import Random
from unittest.mock import patch

from bot.chat.features.leagues.joining_and_leaving import (
    YOU_ARE_BACK,
    YOU_ARE_IN,
    YOU_ARE_IN_FROM,
    YOU_HAVE_LEFT,
)
from bot.chat.features.leagues.removing import IS_REMOVED, REMOVE
from bot.chat.features.leagues.wording import WITHDRAW
from bot.computer.search_pool import SearchPool
from engine.registry import GAMES
from harness.server import labels, said
from harness.threads import handle_of
from tests.bot.chat.leagues.seasons import some_turn
from tests.soak.victim import Life, tell

MOMENTS = ("transaction", "any", "transaction", "sent")


async def _search(pool, game, state, level, seed):
    return some_turn(GAMES[game], state, Random(seed))


class LeagueLife(Life):
    """The journal says whose place is in doubt, and who has been told that they are in a league or out."""

    def __init__(self, threads, *given):
        super().__init__(*given)
        #: The threads that earlier lives have made, and the people who have left the server in this one.
        self._threads, self._gone = threads, set()

    def live(self, path):
        with patch.object(SearchPool, "search", _search):
            super().live(path)

    def _furnish(self, server):
        self._people = {
            each.id: each for each in (*server.members, server.member("Fay"), server.member("Gil"))
        }
        backend = server.env.backend
        for thread in self._threads:
            backend.create_thread(
                server.channel.id, "game", backend.bot_user.id, message_id=thread, broadcast=False
            )

    async def _play(self, server, ledger):
        while True:
            number, body = (ledger.leagues() or [(0, '{"stage": "finished"}')])[-1]
            await self._step(server, ledger, number, json.loads(body))
            assert server.errors == [], server.errors

    async def _step(self, server, ledger, number, league):
        rng = self._rng
        user = rng.choice(list(self._people))
        if league["stage"] not in ("sign-up", "running"):
            options = {"size": rng.randint(2, 3), "rounds": rng.randint(3, 5), "at_once": rng.randint(2, 3)}
            await server.slash(server.mod, "league new", name="Cup", game="mexica", **options)
        elif league["stage"] == "sign-up" and len(league["entrants"]) >= 4:
            await server.slash(server.mod, "league start")
        elif league["stage"] == "sign-up" or rng.random() < 0.25:
            await self._change_place(server, number, user, self._member(server, user), "join")
        elif rng.random() < 0.08:
            await self._change_place(server, number, user, self._member(server, user), "leave")
        elif rng.random() < 0.08:
            await self._change_place(server, number, user, server.mod, "remove", member=self._people[user])
        elif rng.random() < 0.1 and user not in self._gone:
            tell("leaves", user)
            self._gone.add(user)
            server.guild.remove_member(self._people[user])
        else:
            await self._resign(server, rng.choice(ledger.tables("status = 'running'")))

    def _member(self, server, user):
        """Someone who has left the server comes back to it."""
        if user in self._gone:
            self._gone.remove(user)
            self._people[user] = server.guild.add_member(self._people[user].user)
        return self._people[user]

    async def _change_place(self, server, number, user, sender, verb, **options):
        if verb == "remove" and user in self._gone:
            return
        tell("doubt", number, user)
        answer = await server.slash(sender, f"league {verb}", **options)
        for label in (REMOVE, WITHDRAW):
            if label in labels(answer.response):
                answer = await server.tap(sender, label, answer.response)
        if any(each in said(answer) for each in (YOU_ARE_IN, YOU_ARE_IN_FROM, YOU_ARE_BACK)):
            tell("in", number, user)
        elif any(each in said(answer) for each in (YOU_HAVE_LEFT, IS_REMOVED)):
            tell("out", number, user)

    async def _resign(self, server, table):
        """Where the computer stands in for everyone, the person to move comes back first."""
        seat, thread = table.history.state.to_move, handle_of(server, table.channel)
        member = self._member(server, table.body["seats"][seat]["user"])
        if not table.person:
            await server.slash(member, "game reclaim", thread)
        await server.play(member, f"resign {seat + 1}", thread)
