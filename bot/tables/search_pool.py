"""The worker processes in which the computer thinks, so that people's commands never wait for it."""

import asyncio
import multiprocessing
import os
import signal
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from threading import Thread

from engine.game import Position
from engine.registry import GAMES
from engine.search.player import choose

#: Searches that may run or wait at once.
QUEUE_LIMIT = 16


def _start_worker() -> None:
    """A worker gives way to the bot, leaves Ctrl-C to it, and ends with it even if it is killed."""

    def watch() -> None:
        if parent := multiprocessing.parent_process():
            parent.join()
            os._exit(0)

    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(5)
    Thread(target=watch, daemon=True).start()


def best_entries(key: str, state: Position, level: str, seed: int) -> list[str]:
    game = GAMES[key]
    return [game.spell(action) for action in choose(game, state, level, seed)]


class SearchPool:
    def __init__(self) -> None:
        self._pool: ProcessPoolExecutor | None = None
        self._queued = 0

    @property
    def is_full(self) -> bool:
        return self._queued >= QUEUE_LIMIT

    async def search(self, game: str, state: Position, level: str, seed: int) -> list[str]:
        try:
            return await self._search(game, state, level, seed)
        except BrokenProcessPool:
            # A worker that died while it was idle is no fault of this search.
            return await self._search(game, state, level, seed)

    async def _search(self, game: str, state: Position, level: str, seed: int) -> list[str]:
        if self._pool is None:
            workers = min(4, max(1, (os.cpu_count() or 1) - 1))
            self._pool = ProcessPoolExecutor(workers, multiprocessing.get_context("spawn"), _start_worker)
        pool = self._pool
        self._queued += 1
        try:
            return await asyncio.get_running_loop().run_in_executor(
                pool, best_entries, game, state, level, seed
            )
        except BrokenProcessPool:
            if pool is self._pool:
                self.close()
            raise
        finally:
            self._queued -= 1

    def close(self) -> None:
        if self._pool is not None:
            self._pool.shutdown(wait=False, cancel_futures=True)
            self._pool = None
