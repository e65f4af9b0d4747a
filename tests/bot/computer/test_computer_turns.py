import asyncio
from types import SimpleNamespace

from bot.computer.computer_turns import AT_ONCE, ComputerTurns
from bot.model import Where


async def test_a_table_that_finds_no_place_while_the_backlog_is_read_is_not_forgotten():
    is_read = asyncio.Event()

    async def read(*query):
        await is_read.wait()
        return []

    jobs = SimpleNamespace(start=lambda work: work.close())
    turns = ComputerTurns(SimpleNamespace(read=read), jobs, tables=None, searches=None)
    catching_up = asyncio.create_task(turns.catch_up())
    await asyncio.sleep(0)
    for table in range(AT_ONCE + 1):
        turns._start(Where(table, table))
    is_read.set()
    await catching_up
    assert turns.is_behind
