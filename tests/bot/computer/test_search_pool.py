import asyncio
import os
import time
from functools import partial

import pytest

from bot.computer import search_pool
from bot.computer.search_pool import SearchPool
from bot.computer.worker import JobFailed, TookTooLong, Worker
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


async def test_a_stuck_worker_is_ended_and_no_other_is_disturbed():
    stuck, other = Worker(), Worker()
    try:
        pid = await other.run(os.getpid, 60)
        with pytest.raises(TookTooLong):
            await stuck.run(partial(time.sleep, 600), 0.1)
        assert not stuck._process.is_alive() and await other.run(os.getpid, 60) == pid
        with pytest.raises(JobFailed, match="ValueError"):
            await other.run(partial(int, "x"), 60)
    finally:
        stuck.end()
        other.end()


async def test_a_job_that_is_cancelled_ends_its_worker():
    worker = Worker()
    job = asyncio.create_task(worker.run(partial(time.sleep, 600), 600))
    await asyncio.sleep(0)
    job.cancel()
    await asyncio.gather(job, return_exceptions=True)
    worker._process.join(30)
    assert not worker._process.is_alive()


async def test_a_turn_whose_search_takes_too_long_is_made_by_a_quicker_one(caplog):
    pool, state, jobs = SearchPool(), sample("mexica-2").steps[10].before, []

    async def in_worker(job):
        jobs.append(job)
        if len(jobs) == 1:
            raise TookTooLong
        return job()

    pool._in_worker = in_worker
    entries = await pool.search("mexica", state, "expert", 1)
    assert len(entries) > 1 and entries[-1] == "end" and "expert" not in jobs[1].args
    assert "made more simply" in caplog.text


async def test_a_turn_is_made_even_if_no_search_keeps_to_the_time_limit(monkeypatch):
    monkeypatch.setattr(search_pool, "TIME_LIMIT", 0)
    assert await SearchPool().search("mexica", sample("mexica-2").steps[10].before, "expert", 1) == ["end"]
