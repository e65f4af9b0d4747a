"""Pictures, drawn off the event loop."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import partial
from typing import ParamSpec, TypeVar

from bot.chat import text
from bot.chat.post import Upload
from bot.tables.loaded_table import LoadedTable
from engine.history import Step
from render.drawing import pictures
from render.scene import Scene
from render.wording import text_view

P = ParamSpec("P")
T = TypeVar("T")

#: Two, so that a long replay holds up no board.
_THREADS = 2


def scene_of(loaded: LoadedTable, trail: Sequence[Step] | None = None) -> Scene:
    """The position after `trail`, with that marked. By default, the present one with the turn so far."""
    if trail is None:
        trail = loaded.history.turn_so_far()
    return Scene(
        loaded.table.game, trail[-1].after if trail else loaded.state, loaded.table.names, tuple(trail)
    )


def for_chat(scene: Scene) -> Scene:
    """The scene with names that are safe in a message."""
    return replace(scene, names=tuple(map(text.plain, scene.names)))


class Painter:
    def __init__(self, give_way: Callable[[], Awaitable[None]]) -> None:
        """Each picture first awaits `give_way`: it has minutes, and a command that is being judged has not.

        A thread that draws would slow the database's, which must win back the GIL after every statement.
        """
        self._give_way = give_way
        self._threads = ThreadPoolExecutor(_THREADS, "painter")
        self._free = asyncio.Semaphore(_THREADS)

    async def run(self, work: Callable[P, T], *args: P.args, **kwargs: P.kwargs) -> T:
        job = partial(work, *args, **kwargs)
        async with self._free:
            await self._give_way()
            return await asyncio.get_running_loop().run_in_executor(self._threads, job)

    async def board(self, scene: Scene) -> Upload:
        return await self.run(
            lambda: Upload(f"{scene.game}.png", pictures.board_png(scene), text_view.alt_text(scene))
        )

    def close(self) -> None:
        self._threads.shutdown(wait=False, cancel_futures=True)
