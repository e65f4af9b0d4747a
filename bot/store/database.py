"""The open database: one connection that writes, one that reads, and the lock that keeps others out."""

import sqlite3
from collections import deque
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import AsyncExitStack
from contextvars import copy_context
from functools import partial
from pathlib import Path
from typing import Any, Concatenate, NamedTuple, ParamSpec, TypeVar

import aiosqlite
from filelock import FileLock, Timeout

from bot.store import schema
from bot.store.schema import Unusable

P = ParamSpec("P")
T = TypeVar("T")

#: The most changes that share one wait for the disk.
_BATCH = 32


class StorageFailed(Exception):
    """A transaction did not happen: the disk is full, say, or another program holds the database."""


class _Connection(aiosqlite.Connection):
    """Runs a whole function as one job of the connection's thread.

    So two transactions can't mix, and a cancelled task can't leave one open. As with
    `asyncio.to_thread`, the function sees its caller's context variables, and so the same clock.
    """

    def __init__(self, path: Path) -> None:
        super().__init__(partial(schema.connect, path), iter_chunk_size=64)

    async def run(self, work: Callable[[sqlite3.Connection], T]) -> T:
        result: T = await self._execute(copy_context().run, work, self._conn)  # type: ignore[no-untyped-call]
        return result


def _transact(begin: str, work: Callable[[sqlite3.Connection], T], db: sqlite3.Connection) -> T:
    try:
        with db:
            db.execute(begin)
            return work(db)
    except sqlite3.OperationalError as error:
        raise StorageFailed(str(error)) from error


class _Change(NamedTuple):
    work: Callable[[sqlite3.Connection], Any]
    outcome: Future[Any]


class _Writer(_Connection):
    """Commits together the changes that have queued up, so that a rush seldom waits for the disk."""

    def __init__(self, path: Path) -> None:
        super().__init__(path)
        self._waiting: deque[_Change] = deque()

    async def change(self, work: Callable[[sqlite3.Connection], T]) -> T:
        outcome: Future[T] = Future()
        context = copy_context()
        self._waiting.append(_Change(lambda db: context.run(work, db), outcome))
        # Every change queues a job, and so is made by its own at the latest.
        await self.run(partial(self._commit_for, outcome))
        return outcome.result()

    def _commit_for(self, outcome: Future[Any], db: sqlite3.Connection) -> None:
        if outcome.done():
            return
        batch = [self._waiting.popleft() for _ in range(min(len(self._waiting), _BATCH))]
        try:
            reports = _transact("BEGIN IMMEDIATE", lambda db: [_attempt(each, db) for each in batch], db)
        except Exception as error:
            reports = [partial(each.outcome.set_exception, error) for each in batch]
        for report in reports:
            report()


def _attempt(change: _Change, db: sqlite3.Connection) -> Callable[[], None]:
    """Makes all of a change or none. Returns what reports its outcome, to be called after the commit."""
    db.execute("SAVEPOINT change")
    try:
        report = partial(change.outcome.set_result, change.work(db))
    except sqlite3.OperationalError:
        # SQLite may have given up the whole transaction, as when the disk is full.
        raise
    except Exception as error:
        db.execute("ROLLBACK TO change")
        report = partial(change.outcome.set_exception, error)
    db.execute("RELEASE change")
    return report


class Database:
    def __init__(self, path: Path) -> None:
        self.path = path
        #: Counts the changes written, so that a caller can tell that nothing has changed.
        self.writes = 0
        self._held = AsyncExitStack()
        self._is_open = False

    async def open(self) -> None:
        """Raises `Unusable`."""
        try:
            async with AsyncExitStack() as held:
                self.path.parent.mkdir(parents=True, exist_ok=True)
                lock = f"{self.path.resolve()}.lock"
                held.enter_context(FileLock(lock, timeout=0, thread_local=False, is_singleton=True))
                self._writer, self._reader = _Writer(self.path), _Connection(self.path)
                await held.enter_async_context(self._writer)
                await self._writer.run(schema.prepare)
                # What a savepoint would put back is then never in a temporary file.
                await self._writer.run(lambda db: db.execute("PRAGMA temp_store = MEMORY").close())
                await held.enter_async_context(self._reader)
                self._held, self._is_open = held.pop_all(), True
        except Timeout:
            raise Unusable("another Sacbe process is using it. Stop that one first") from None
        except (OSError, sqlite3.Error) as error:
            raise Unusable(str(error)) from error

    async def close(self) -> None:
        self._is_open = False
        await self._held.aclose()

    async def catch_up(self) -> None:
        """Waits for the reads that are queued now, and then for the writes that they lead to."""
        if self._is_open:
            await self._reader.run(lambda db: None)
        if self._is_open:
            await self._writer.run(lambda db: None)

    async def read(
        self, query: Callable[Concatenate[sqlite3.Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Runs `query` on one committed snapshot."""
        return await self._reader.run(partial(_transact, "BEGIN", lambda db: query(db, *args, **kwargs)))

    async def write(
        self, change: Callable[Concatenate[sqlite3.Connection, P], T], *args: P.args, **kwargs: P.kwargs
    ) -> T:
        """Makes all of `change` or none of it. It is on the disk when this returns."""
        result = await self._writer.change(lambda db: change(db, *args, **kwargs))
        self.writes += 1
        return result
