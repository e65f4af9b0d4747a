"""aiosqlite runs one statement at a time on its thread, and offers no public way to run a whole function."""

import sqlite3
from collections.abc import Callable
from contextvars import copy_context
from typing import TypeVar

import aiosqlite

T = TypeVar("T")


class FunctionConnection(aiosqlite.Connection):
    """Runs a whole function as one job of the connection's thread.

    So two transactions can't mix, and a cancelled task can't leave one open. As with
    `asyncio.to_thread`, the function sees its caller's context variables, and so the same clock.
    """

    def __init__(self, connect: Callable[[], sqlite3.Connection]) -> None:
        super().__init__(connect, iter_chunk_size=64)

    async def run(self, work: Callable[[sqlite3.Connection], T]) -> T:
        result: T = await self._execute(copy_context().run, work, self._conn)  # type: ignore[no-untyped-call]
        return result
