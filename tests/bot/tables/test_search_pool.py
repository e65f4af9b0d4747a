import asyncio

from bot.tables.search_pool import SearchPool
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
            job("review", pool.review(history, Review())),
            job("turn", pool.search("mexica", state, "easy", 2)),
            job("hint", pool.advise("mexica", state, 3)),
        )
    finally:
        pool.close()
    assert done == ["running", "hint", "turn", "review"]
