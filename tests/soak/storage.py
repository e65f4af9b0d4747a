"""Play while the disk fills up, or another program holds the database."""

import asyncio
import resource
import sqlite3
from collections import Counter
from contextlib import ExitStack, closing, contextmanager
from random import Random
from unittest.mock import patch

from bot.chat.messages.labels import UNDO
from bot.chat.replies.error_replies import NOT_SAVED
from bot.store import schema
from harness.server import labels, refused, said, sample_record
from tests.soak.pings import Pings
from tests.soak.players import SAMPLES, live_board, some_entries
from tests.soak.rig import request_id, rig, tries

#: Spells of trouble.
FULL, SHORT = 400, 30
#: The bytes of one page in the write-ahead log.
FRAME = 4096 + 24


@contextmanager
def _locked(path, rng):
    with closing(sqlite3.connect(path, isolation_level=None)) as other:
        other.execute("BEGIN IMMEDIATE")
        yield


@contextmanager
def _full(path, rng):
    """The system refuses to write past a point some way ahead, often in the middle of a transaction."""
    log, limits = path.with_name(f"{path.name}-wal"), resource.getrlimit(resource.RLIMIT_FSIZE)
    resource.setrlimit(resource.RLIMIT_FSIZE, (log.stat().st_size + rng.randint(64, 12 * FRAME), limits[1]))
    try:
        yield
    finally:
        resource.setrlimit(resource.RLIMIT_FSIZE, limits)


class Trial:
    def __init__(self, server, ledger, rng):
        self._server, self._ledger, self._rng = server, ledger, rng
        self._pings, self._on_call = Pings(server, ledger), []
        self.figures = Counter()
        server.wire.fail_after = self._after

    def _after(self, method, path):
        self._pings.note()
        if self._on_call and (action := self._on_call.pop(0)):
            action()

    @property
    def _table(self):
        return self._ledger.latest(self._server.channel.id)

    async def open_game(self):
        server, name = self._server, self._rng.choice(SAMPLES)
        length = len(sample_record(name)["log"])
        # Ben may never move, and a member can be seated in vain only so often in a day.
        await server.wait(days=1)
        result = await server.take_up(name, self._rng.randrange(length // 2, length - 5))
        assert self._table.status == "running", f"no game was opened: {said(result)}"
        if len(self._table.body["seats"]) > 2:
            await server.slash(server.ben, "game computer", level="easy", player="Ben")

    def _command(self, table):
        """A command or tap that the table must accept."""
        server, rng = self._server, self._rng
        mover = next(member for member in server.members if member.id == table.person)
        board = live_board(server, server.channel, table)
        if board and UNDO in labels(board) and rng.random() < 0.4:
            return server.tap(mover, UNDO, board)
        return server.slash(mover, "play", actions="; ".join(some_entries(table.history, rng)))

    async def _try(self):
        """Makes a move, and returns whether it was made."""
        table, before = self._table, self._ledger.snapshot()
        result = await self._command(table)
        assert result.acknowledged, "a command had no answer"
        if self._ledger.was_applied(request_id(result)):
            assert not result.ephemeral, f"a move was made, and its player told: {refused(result)}"
            assert self._table.log != table.log, "a move was accepted and not made"
            return True
        assert refused(result) == NOT_SAVED, refused(result)
        assert self._ledger.snapshot() == before, "a move was half made"
        return False

    async def spell(self, name, trouble):
        server, rng = self._server, self._rng
        for _ in tries("open a game"):
            if self._table is not None and self._table.status == "running":
                break
            await self.open_game()
        with closing(sqlite3.connect(server.path)) as other:
            other.execute("PRAGMA wal_checkpoint(TRUNCATE)")
        with ExitStack() as stack:

            def begin():
                stack.enter_context(trouble(server.path, rng))

            if rng.random() < 0.4:
                begin()
            else:
                # In the middle of an answer: the move is stored, and the news of it is on its way.
                self._on_call = [None] * rng.randrange(4) + [begin]
            for _ in range(rng.randint(1, 4)):
                if self._table.person:
                    is_made = await self._try()
                    self.figures["moves made" if is_made else f"moves refused, {name}"] += 1
                await server.wait(minutes=rng.choice((0, 0, 1, 4)))
            self._on_call = []
            table = self._table
            is_sent = table.person and self._pings.has_called(table)
            self.figures["pings sent and not yet recorded"] += bool(
                is_sent and self._ledger.is_call_pending(table)
            )
            self.figures["computer turns held up"] += table.computer
            # Long enough for Discord to forget a nonce.
            await server.wait(minutes=rng.choice((0, 4)))
        await server.wait(minutes=2)
        await self._require_recovery()
        self.figures[f"spells, {name}"] += 1

    async def _require_recovery(self):
        table = self._table
        # A daily backup that falls into a spell is right to complain.
        self._server.errors[:] = [error for error in self._server.errors if "daily backup can't" not in error]
        assert self._server.errors == [], self._server.errors[0]
        assert self._ledger.notices() == [], "notices are still waiting"
        self._ledger.audit()
        self._pings.require_each_once()
        if table.status == "running":
            assert table.person and self._pings.has_called(table), "nobody was called to move"
            assert (await self._server.loaded()).state == table.history.state, (
                "the bot holds another position"
            )
            assert await self._try(), "play did not go on"


async def _play(path, seed, spells):
    with patch.object(schema, "LOCK_WAIT_SECONDS", 0.01):
        async with rig(path, seed) as (server, ledger):
            trial = Trial(server, ledger, Random(seed))
            for number in range(spells):
                await trial.spell(*(("disk full", _full), ("database locked", _locked))[number % 2])
    return trial.figures


def run(folder, seed, size):
    return asyncio.run(_play(folder / "sacbe.db", seed, size))
