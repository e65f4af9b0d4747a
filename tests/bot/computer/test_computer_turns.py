import asyncio
from types import SimpleNamespace

import pytest

from bot.computer import computer_turns
from bot.computer.computer_turns import AT_ONCE, ComputerTurns
from bot.model import Where
from bot.tables.background_jobs import Jobs


class Tables:
    """Stands in for the database, the tables and the search. Every table always waits for the computer."""

    def __init__(self, count, turns):
        self.wheres, self.most, self.played, self.broken = (
            [Where(n, n) for n in range(count)],
            turns,
            [],
            set(),
        )
        self.jobs = Jobs(self)
        self.computer = ComputerTurns(self, self.jobs, self, self)

    async def read(self, query):
        return self.wheres

    async def look(self, where):
        if where in self.broken:
            raise RuntimeError("no luck")
        seats = [SimpleNamespace(level="expert", computer=True)]
        table = SimpleNamespace(game="", seats=seats, revision=0, turn=self.played.count(where))
        rng = SimpleNamespace(getrandbits=int)
        return SimpleNamespace(where=where, table=table, to_move=0, state=None, rng=rng)

    async def search(self, *question):
        await asyncio.sleep(0)

    async def change(self, where, act):
        self.played.append(where)
        self.computer.wake(await self.look(where))
        return SimpleNamespace(delivery=asyncio.sleep(0))

    async def run(self):
        await self.computer.catch_up()
        while self.jobs._tasks:
            await asyncio.wait(self.jobs._tasks)


@pytest.fixture
def tables(monkeypatch):
    tables = Tables(count=30, turns=90)
    monkeypatch.setattr(
        computer_turns.due_times, "awaits_computer", lambda _: len(tables.played) < tables.most
    )
    return tables


async def test_with_more_busy_tables_than_places_each_gets_its_turn_in_every_round(tables):
    assert len(tables.wheres) > AT_ONCE
    await tables.run()
    assert tables.played[:90] == tables.wheres * 3


async def test_a_table_whose_turn_fails_holds_up_no_other_and_is_tried_at_the_next_sweep(tables):
    tables.broken = {tables.wheres[0]}
    await tables.run()
    assert set(tables.played) == set(tables.wheres[1:]) and tables.computer.is_behind
    tables.broken, tables.most = set(), 200
    await tables.run()
    assert tables.wheres[0] in tables.played and not tables.computer.is_behind
