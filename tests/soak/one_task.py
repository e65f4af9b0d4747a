"""Hypothesis calls plain functions, and simcord ties its clock to a single task."""

import asyncio


class OneTask:
    """Call it with an awaitable, to run that in the one task and get its result."""

    def __init__(self):
        self._loop, self._queue = asyncio.new_event_loop(), asyncio.Queue()
        self._task = self._loop.create_task(self._serve())

    async def _serve(self):
        while job := await self._queue.get():
            work, outcome = job
            try:
                outcome.set_result(await work)
            except Exception as error:
                outcome.set_exception(error)

    def __call__(self, work):
        self._queue.put_nowait((work, outcome := self._loop.create_future()))
        return self._loop.run_until_complete(outcome)

    def close(self):
        self._queue.put_nowait(None)
        self._loop.run_until_complete(self._task)
        self._loop.close()
