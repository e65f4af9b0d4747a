"""The worker processes in which the computer thinks, so that people's commands never wait for it."""

import asyncio
import multiprocessing
import os
import signal
from collections.abc import Callable, Collection
from concurrent.futures import ProcessPoolExecutor
from concurrent.futures.process import BrokenProcessPool
from contextlib import suppress
from enum import IntEnum, auto
from functools import partial
from threading import Thread
from typing import TypeVar

from bot.computer.priority_gate import PriorityGate
from bot.errors import WorkFailed
from engine.coach.advice import Advice, advise
from engine.coach.review import Review, worked_on
from engine.game import Position
from engine.history import History
from engine.registry import GAMES
from engine.search.levels import Level
from engine.search.player import choose

T = TypeVar("T")

#: Searches that may run or wait at once.
QUEUE_LIMIT = 16


class _Priority(IntEnum):
    HINT = auto()
    TURN = auto()
    REVIEW = auto()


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


def best_entries(key: str, state: Position, level: str | Level, seed: int) -> list[str]:
    game = GAMES[key]
    return [game.spell(action) for action in choose(game, state, level, seed)]


def _advice(key: str, state: Position, seed: int) -> Advice:
    return advise(GAMES[key], state, seed)


def _reviewed_further(
    key: str, opening: Position, log: list[str], review: Review, absences: Collection[int]
) -> Review:
    game = GAMES[key]
    return worked_on(History(game, opening).then(*map(game.parse, log)), review, absences)


class SearchPool:
    """A worker that comes free takes a hint first, then a computer's turn, and only then a review."""

    def __init__(self) -> None:
        self._workers = min(4, max(1, (os.cpu_count() or 1) - 1))
        self._gate = PriorityGate(self._workers)
        self._pool: ProcessPoolExecutor | None = None
        self._hints: dict[tuple[Position, int], asyncio.Task[Advice]] = {}

    @property
    def is_full(self) -> bool:
        return len(self._gate) >= QUEUE_LIMIT

    async def advise(self, game: str, state: Position, seed: int) -> Advice:
        """Those who ask for the same hint meanwhile share one search."""
        if (key := (state, seed)) not in self._hints:
            search = self._run(_Priority.HINT, partial(_advice, game, state, seed))
            self._hints[key] = asyncio.create_task(search)
            self._hints[key].add_done_callback(lambda _: self._hints.pop(key))
        return await asyncio.shield(self._hints[key])

    async def search(self, game: str, state: Position, level: str | Level, seed: int) -> list[str]:
        return await self._run(_Priority.TURN, partial(best_entries, game, state, level, seed))

    async def review(self, history: History, review: Review, absences: Collection[int]) -> Review:
        """One step further, so that no hint or turn waits long for its worker."""
        job = partial(_reviewed_further, history.game.key, history.opening, history.log(), review, absences)
        return await self._run(_Priority.REVIEW, job)

    async def _run(self, priority: _Priority, job: Callable[[], T]) -> T:
        async with self._gate.entered(priority):
            try:
                # A worker that died while it was idle is no fault of this job.
                with suppress(BrokenProcessPool):
                    return await self._in_worker(job)
                return await self._in_worker(job)
            except OSError as error:
                raise WorkFailed from error

    async def _in_worker(self, job: Callable[[], T]) -> T:
        if self._pool is None:
            context = multiprocessing.get_context("spawn")
            self._pool = ProcessPoolExecutor(self._workers, context, _start_worker)
        pool = self._pool
        try:
            return await asyncio.get_running_loop().run_in_executor(pool, job)
        except BrokenProcessPool:
            if pool is self._pool:
                self._drop_workers()
            raise

    def close(self) -> None:
        for search in self._hints.values():
            search.cancel()
        self._drop_workers()

    def _drop_workers(self) -> None:
        if self._pool is not None:
            self._pool.shutdown(wait=False, cancel_futures=True)
            self._pool = None
