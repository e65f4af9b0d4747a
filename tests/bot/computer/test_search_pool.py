import asyncio

import pytest

from bot.computer.search_pool import SearchPool
from bot.errors import WorkFailed
from engine.coach.review import Review
from harness.sample_games import sample


async def test_a_hint_goes_before_waiting_turns_and_those_before_a_review(monkeypatch):
    monkeypatch.setattr("os.cpu_count", lambda: 2)
    pool, done, history = SearchPool(), [], sample("mexica-2")
    state = history.steps[10].before

    async def job(name, work):
        await work
        done.append(name)

    try:
        await asyncio.gather(
            job("running", pool.search("mexica", state, "easy", 1)),
            job("review", pool.review(history, Review(), ())),
            job("turn", pool.search("mexica", state, "easy", 2)),
            job("hint", pool.advise("mexica", state, 3)),
        )
    finally:
        pool.close()
    assert done == ["running", "hint", "turn", "review"]


async def test_those_who_ask_for_the_same_hint_share_one_search_even_if_one_gives_up():
    pool, state, jobs = SearchPool(), sample("mexica-2").steps[10].before, []

    async def in_worker(job):
        jobs.append(job)
        await asyncio.sleep(0)
        return len(jobs)

    pool._in_worker = in_worker
    first, *others = (asyncio.create_task(pool.advise("mexica", state, 3)) for _ in range(8))
    await asyncio.sleep(0)
    first.cancel()
    assert await asyncio.gather(*others) == [1] * 7
    assert await pool.advise("mexica", state, 3) == 2


async def test_a_worker_that_cannot_start_is_no_failure_of_the_network():
    async def in_worker(job):
        raise OSError(24, "Too many open files")

    pool = SearchPool()
    pool._in_worker = in_worker
    with pytest.raises(WorkFailed):
        await pool.search("mexica", sample("mexica-2").steps[10].before, "easy", 1)
