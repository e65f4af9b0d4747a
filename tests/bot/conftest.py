import asyncio

import pytest

from bot.chat.replies import reply
from harness.server import serve


@pytest.fixture(autouse=True)
def unhurried(monkeypatch):
    """No test may depend on how busy the machine is."""
    monkeypatch.setattr(reply, "JUDGING_SECONDS", 300)


@pytest.fixture
async def server(tmp_path):
    """simcord must be entered and left by one task, which a fixture's two halves are not."""
    ready, done = asyncio.get_running_loop().create_future(), asyncio.Event()

    async def host():
        async with serve(tmp_path / "sacbe.db") as server:
            ready.set_result(server)
            await done.wait()

    task = asyncio.create_task(host())
    await asyncio.wait([task, ready], return_when=asyncio.FIRST_COMPLETED)
    yield ready.result() if ready.done() else task.result()
    done.set()
    await task
