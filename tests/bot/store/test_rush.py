"""What keeps a rush of commands quick: pictures that give way, and a bounded replay cache."""

import asyncio
import threading
from contextlib import asynccontextmanager

import pytest

from bot.chat.posting.painter import Painter
from bot.errors import StorageFailed
from bot.model import Setup, Table
from bot.store import tables
from bot.store.database import Database
from bot.tables import replay_cache
from harness.population import build


@pytest.fixture
async def database(tmp_path):
    database = Database(tmp_path / "sacbe.db")
    await database.open()
    yield database
    await database.close()


@asynccontextmanager
async def writer_held(database):
    """Changes queue up inside this, behind one that does not end."""
    began, may_end = threading.Event(), threading.Event()
    holder = asyncio.create_task(database.write(lambda db: (began.set(), may_end.wait())))
    await asyncio.to_thread(began.wait)
    try:
        yield
        await asyncio.sleep(0)
    finally:
        may_end.set()
        await holder


def insert(db, channel):
    tables.insert(db, Table(guild=1, channel=channel, game="tikal", setup=Setup()))
    return channel


async def queued(database, changes):
    async with writer_held(database):
        writes = [asyncio.create_task(database.write(change, n)) for n, change in enumerate(changes)]
    return await asyncio.gather(*writes, return_exceptions=True)


async def channels(database):
    return [where.channel for where in await database.read(tables.everywhere)]


async def test_a_change_that_fills_the_disk_takes_no_other_game_with_it(database):
    def overfill(db, n):
        db.execute("PRAGMA max_page_count = 1")
        tables.extend_log(db, 1, 0, ["end" * 100_000])

    first, failure, last = await queued(database, [insert, overfill, insert])
    assert isinstance(failure, StorageFailed)
    assert await channels(database) == [first, last] == [0, 2]


async def test_a_picture_waits_for_the_changes_that_were_queued_before_it(database):
    painter, order = Painter(database.catch_up), []
    async with writer_held(database):
        write = asyncio.create_task(database.write(lambda db: order.append("change")))
        picture = asyncio.create_task(painter.run(order.append, "picture"))
        await asyncio.wait([picture], timeout=0.05)
    await asyncio.gather(write, picture)
    painter.close()
    assert order == ["change", "picture"]


async def test_the_replay_cache_keeps_the_latest_games_up_to_a_number_of_positions(tmp_path, monkeypatch):
    monkeypatch.setattr(replay_cache, "CACHED_POSITIONS", 1000)
    build(tmp_path / "sacbe.db", 20, [], 0)
    database, cache = Database(tmp_path / "sacbe.db"), replay_cache.ReplayCache()

    def load(db, wheres):
        return [cache.load(db, tables.find(db, where))[1] for where in wheres]

    await database.open()
    wheres = await database.read(tables.everywhere)
    first = await database.read(load, wheres)
    again = await database.read(load, wheres[::-1])
    await database.close()
    kept = [len(one.steps) for one, other in zip(first[::-1], again, strict=True) if one is other]
    assert 400 < sum(kept) <= 1000
