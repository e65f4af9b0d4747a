"""The process that is killed: the bot, and players who keep a journal of what they ask and are told."""

import asyncio
import json
import multiprocessing
import os
import re
import signal
import sqlite3
from contextlib import closing
from functools import partial
from random import Random
from unittest.mock import patch

from harness.pseudo_language import PSEUDO
from harness.server import serve
from tests.soak.ledger import Ledger
from tests.soak.pings import Pings
from tests.soak.players import some_entries
from tests.soak.rig import quickly, request_id

#: Each channel's game, its options, and whether the last seat is the computer's.
CHANNELS = (
    ("mexica", {}, False),
    ("tikal", {"auction": False}, False),
    ("tikal", {"auction": True}, False),
    ("mexica", {}, True),
)
#: How a life ends: by the parent's timer, or else at the nth moment of a kind, with n up to this.
MOMENTS = {"any": 0, "thinking": 0, "transaction": 150, "committed": 12, "sent": 6}


def decided(table):
    """The numbers of the log's entries that a person chose."""
    history, seats = table.history, table.body["seats"]
    return [
        number
        for number, step in enumerate(history.steps)
        if step.seat is not None
        and not seats[step.seat]["level"]
        and history.game.guide.forced(step.before) is None
    ]


def _can_undo(table):
    """By the log alone, so that it still says yes if the bot has forgotten."""
    draws = [number + 1 for number, _ in table.chance]
    return max(decided(table), default=-1) >= max(table.history.turn_start(), *draws, 0)


def tell(*event):
    os.write(1, json.dumps(event).encode() + b"\n")


class Life:
    def __init__(self, seed, number, moment, count):
        self._rng, self._number = Random(f"{seed} {number}"), number
        self._moment, self._left, self._is_playing = moment, count, False

    def _reach(self, moment):
        if self._is_playing and moment == self._moment:
            self._left -= 1
            if self._left <= 0:
                os.kill(os.getpid(), signal.SIGKILL)

    def _connect(self, connect, *args, **options):
        db = connect(*args, **options)
        changes_at_begin = 0

        def trace(statement):
            nonlocal changes_at_begin
            if statement.startswith("BEGIN"):
                changes_at_begin = db.total_changes
            elif db.in_transaction and db.total_changes > changes_at_begin:
                self._reach("transaction")

        db.set_trace_callback(trace)
        return db

    def _before(self, method, path):
        if path.endswith("/callback"):
            self._reach("committed")

    def _after(self, server, pings, method, path):
        if answered := re.fullmatch(r"/interactions/(\d+)/.*/callback", path):
            request = int(answered[1])
            tell("refused" if server.env.backend.interactions[request].ephemeral else "accepted", request)
        for ping in pings.note():
            tell("ping", ping.table, ping.turn, ping.is_for_mover)
            self._reach("sent")

    def live(self, path):
        """Plays until it is killed, with the journal on standard output."""
        asyncio.run(self._run(path))

    async def _run(self, path):
        with quickly(), patch.object(sqlite3, "connect", partial(self._connect, sqlite3.connect)):
            # The simulated server is built anew, with the same ids, before the real database is opened.
            async with serve(path.with_name("empty.db"), self._rng.random(), PSEUDO) as server:
                self._furnish(server)
                server.path = path
                with closing(Ledger(path)) as ledger:
                    server.wire.fail_before = self._before
                    server.wire.fail_after = partial(self._after, server, Pings(server, ledger))
                    server.env.backend.advance_clock(self._number + 1)
                    await server.restart()
                    self._is_playing = True
                    tell("ready")
                    await self._play(server, ledger)

    def _furnish(self, server):
        self._channels = [server.guild.create_text_channel(f"table-{n}") for n in range(len(CHANNELS))]

    async def _play(self, server, ledger):
        channels, undo = self._channels, 0.8
        while True:
            steps = [
                self._step(server, ledger.latest(channel.id), *kind, undo)
                for channel, kind in zip(channels, CHANNELS, strict=True)
            ]
            results, events = await server.hold(
                *(
                    server.slash(member, command, channel, **options)
                    for channel, (member, command, options) in zip(channels, steps, strict=True)
                )
            )
            for channel, (_, command, options), result in zip(channels, steps, results, strict=True):
                tell("asked", request_id(result), channel.id, command, options.get("actions"))
            await server.release(events)
            assert server.errors == [] and all(result.acknowledged for result in results), server.errors
            if multiprocessing.active_children():
                tell("worker")
            undo = 0.1

    def _step(self, server, table, game, options, has_computer, undo):
        if table is None or table.status == "finished":
            return server.ana, f"{game} new", options
        if table.status == "lobby":
            seats = len(table.body["seats"])
            if seats < 2:
                return server.ben, "game join", {}
            if seats < 3:
                return (
                    (server.ana, "game computer", {"level": "easy"})
                    if has_computer
                    else (server.cho, "game join", {})
                )
            return server.ana, "game start", {}
        mover = next(member for member in server.members if member.id == table.person)
        if self._rng.random() < undo and _can_undo(table):
            return mover, "undo", {}
        return mover, "play", {"actions": "; ".join(some_entries(table.history, self._rng))}
