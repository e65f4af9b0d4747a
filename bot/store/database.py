"""The open database: one connection that writes, one that reads, and the lock that keeps others out."""

import sqlite3
from collections.abc import Callable
from contextlib import AsyncExitStack
from contextvars import copy_context
from functools import partial
from pathlib import Path
from typing import Concatenate, ParamSpec, TypeVar

import aiosqlite
from filelock import FileLock, Timeout

from bot.errors import StorageFailed, Unusable
from bot.store import schema

P = ParamSpec("P")
T = TypeVar("T")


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
                self._writer, self._reader = _Connection(self.path), _Connection(self.path)
                await held.enter_async_context(self._writer)
                await self._writer.run(partial(schema.prepare, path=self.path))
                await held.enter_async_context(self._reader)
                self._held, self._is_open = held.pop_all(), True
        except Timeout:
            raise Unusable("another Sacbe process is using it. Stop that one first") from None
        except (OSError, sqlite3.Error) as error:
            raise Unusable(str(error)) from error

    async def close(self) -> None:
        self._is_open = False
        await self._held.aclose()

    async def scrub(self) -> None:
        """Empties the write-ahead log, in which deleted data would linger."""
        await self._writer.run(lambda db: db.execute("PRAGMA wal_checkpoint(TRUNCATE)").close())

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
        """Runs `change` as one transaction, which is on the disk when this returns."""
        work = partial(_transact, "BEGIN IMMEDIATE", lambda db: change(db, *args, **kwargs))
        result = await self._writer.run(work)
        self.writes += 1
        return result
