"""One process that does jobs for the bot, and that can be ended in the middle of one."""

import asyncio
import multiprocessing
import os
import signal
import traceback
from collections.abc import Callable
from multiprocessing.connection import Connection
from threading import Event, Thread, Timer
from typing import TypeVar, cast

T = TypeVar("T")


class WorkerDied(Exception):
    """The process ended without an answer."""


class TookTooLong(Exception):
    """A job reached its time limit, and its process was ended."""


class JobFailed(Exception):
    """A job raised an exception. `str()` of this is that exception's traceback."""


def _end_with_the_bot() -> None:
    if parent := multiprocessing.parent_process():
        parent.join()
        os._exit(0)


def _serve(pipe: Connection) -> None:
    """A worker gives way to the bot, leaves Ctrl-C to it, and ends with it even if it is killed."""
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(5)
    Thread(target=_end_with_the_bot, daemon=True).start()
    try:
        while True:
            job = pipe.recv()
            try:
                answer = job()
            except Exception:
                answer = JobFailed(traceback.format_exc())
            pipe.send(answer)
    except (EOFError, OSError):
        return


class Worker:
    def __init__(self) -> None:
        context = multiprocessing.get_context("spawn")
        self._pipe, its_end = context.Pipe()
        self._process = context.Process(target=_serve, args=(its_end,), daemon=True)
        with its_end:
            self._process.start()

    async def run(self, job: Callable[[], T], seconds: float) -> T:
        """Returns what the job returns. After any exception, the worker is of no further use."""
        try:
            return await asyncio.to_thread(self._ask, job, seconds)
        except BaseException:
            self.end()
            raise

    def _ask(self, job: Callable[[], T], seconds: float) -> T:
        is_late = Event()

        def give_up() -> None:
            is_late.set()
            self.end()

        # Ending the process breaks the pipe, which stops a wait to send as well as a wait for the answer.
        timer = Timer(seconds, give_up)
        timer.start()
        try:
            self._pipe.send(job)
            answer = self._pipe.recv()
        except (EOFError, OSError):
            self.end()
            self._process.join()
            raise TookTooLong if is_late.is_set() else WorkerDied from None
        finally:
            timer.cancel()
        if isinstance(answer, JobFailed):
            raise answer
        return cast(T, answer)

    def end(self) -> None:
        self._process.kill()
