"""A league's game waits for its people and its thread, but not for ever."""

from bot.leagues import refusing_threads
from harness.server import refused
from harness.threads import handle_of
from tests.bot.chat.fair_play.tables import direct, status
from tests.bot.chat.leagues.seasons import begin, resign_until_over, running, standings


async def one_game_left(server):
    await begin(server, rounds=1)
    first, second = await running(server)
    await resign_until_over(server, first)
    return second, await server.mover(second)


async def test_eight_hours_of_a_lost_permission_cost_a_league_nothing(server):
    server.wire.fail("POST", f"/channels/(?!{server.channel.id})\\d+/messages", 403, 50013)
    await begin(server)
    await server.wait(hours=8)
    (told,) = server.pings(server.mod)
    assert "Discord refuses my posts" in told and "Standing still" in standings(server).content
    server.wire.mend()
    await server.wait(hours=24)
    assert "Standing still" not in standings(server).content
    for thread in await running(server):
        assert (
            len(await server.log(thread)) == 1
            and "it is your turn" in server.pings(await server.mover(thread))[0]
        )


async def test_after_fourteen_days_a_game_moves_to_a_new_thread_and_goes_on(server):
    thread, mover = await one_game_left(server)
    server.refuse(thread)
    await server.pass_turn(thread)
    waiting = await server.mover(thread)
    await server.wait(days=14, minutes=-5)
    assert [each.id for each in await running(server)] == [thread.id] and "After 14 days" in direct(waiting)[
        0
    ]
    await server.wait(minutes=10)
    (new,) = await running(server)
    assert (
        new.id != thread.id
        and "new one" in server.pings(mover)[-1]
        and "your turn" in server.pings(waiting)[-1]
    )
    await server.pass_turn(new)
    assert "no game" in refused(await server.slash(mover, "end", handle_of(server, thread.id)))
    await resign_until_over(server, new)
    assert "final standings" in standings(server).content


async def test_a_game_whose_new_thread_refuses_too_is_voided(server, monkeypatch):
    monkeypatch.setattr(refusing_threads, "MOVE_AFTER_DAYS", 1)
    thread, mover = await one_game_left(server)
    for member in server.members:
        await member.user.slash("help")
    dms = "|".join(str(member.user.dm_channel.id) for member in server.members)
    server.wire.fail("POST", f"/channels/(?!{server.channel.id}|{dms})\\d+/messages", 403, 50013)
    await server.pass_turn(thread)
    await server.wait(days=1, hours=4)
    assert "its thread refused my posts" in standings(server).embeds[0].description
    assert "so the league voids it" in direct(mover)[-1]


async def test_only_a_finished_turn_ends_the_wait_of_a_game_that_nobody_plays(server):
    thread, first = await one_game_left(server)
    for _ in range(2):
        await server.pass_turn(thread)
    await server.wait(hours=25)
    last = await server.mover(thread)
    await server.wait(hours=24)
    warning, news = server.pings(last)[-2:]
    assert (
        "the game then waits 3 days" in warning
        and "worth nothing" in news
        and "worth nothing" in server.pings(first)[-1]
    )
    await server.wait(days=2)
    await server.slash(last, "game reclaim", thread)
    await server.play(last, "save", thread)
    assert "Unless one of you finishes a turn" in server.pings(last)[-1]
    await server.wait(hours=23, minutes=30)
    assert await status(server, thread) == "abandoned"


async def test_someone_who_comes_back_and_finishes_a_turn_saves_the_game(server):
    thread, first = await one_game_left(server)
    await server.wait(days=4, hours=20)
    await server.slash(first, "game reclaim", thread)
    await server.pass_turn(thread)
    await server.wait(hours=20)
    assert await server.mover(thread) is first


async def test_the_wait_does_not_end_on_someone_who_is_back_and_has_not_had_the_move(server):
    thread, first = await one_game_left(server)
    await server.wait(hours=25)
    last = await server.mover(thread)
    await server.wait(days=3, hours=22)
    for member in (last, first):
        await server.slash(member, "game reclaim", thread)
    await server.wait(hours=47)
    assert await server.mover(thread) is first and "Unless one of you" in server.pings(first)[-1]
    await server.wait(hours=2)
    assert await status(server, thread) == "abandoned"


async def test_after_a_refusing_thread_the_wait_is_told_again_with_its_new_end(server):
    thread, first = await one_game_left(server)
    await server.wait(hours=25)
    last = await server.mover(thread)
    await server.wait(hours=25)
    await server.slash(last, "game reclaim", thread)
    server.refuse(thread)
    await server.wait(hours=23)
    server.wire.mend()
    heard = len(server.pings(first))
    await server.wait(hours=2)
    news = [ping for ping in server.pings(first)[heard:] if "in for everyone" in ping]
    assert news and all("Nobody has finished a turn" in ping and "this game ends" in ping for ping in news)
