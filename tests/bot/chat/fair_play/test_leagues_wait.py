"""A league's game waits for its people and its thread, but not for ever."""

from bot.chat.features.deadlines.threats import GAME_THEN_WAITS, WAIT_ENDS_LEAGUE_GAME
from bot.chat.features.deadlines.wording import LEAGUE_MOVES_THE_GAME
from bot.chat.features.leagues.pings_and_votes import THREAD_REFUSES
from bot.chat.features.leagues.standings_wording import FINAL_STANDINGS, LOSSES, STANDING_STILL
from bot.chat.features.news.wording import MOVED_TO_NEW_THREAD, NOBODY_HAS_FINISHED_A_TURN, PLAY_STOPS, VOIDED
from bot.chat.features.turns.wording import YOUR_TURN
from bot.leagues import moving_blocked_games
from bot.tables.transactions import NO_GAME_HERE
from harness.server import refused, text_of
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
    assert THREAD_REFUSES in told and STANDING_STILL in text_of(standings(server))
    server.wire.mend()
    await server.wait(hours=24)
    assert STANDING_STILL not in text_of(standings(server))
    for thread in await running(server):
        assert len(await server.log(thread)) == 1 and YOUR_TURN in server.pings(await server.mover(thread))[0]


async def test_after_fourteen_days_a_game_moves_to_a_new_thread_and_goes_on(server):
    thread, mover = await one_game_left(server)
    server.refuse(thread)
    await server.pass_turn(thread)
    waiting = await server.mover(thread)
    await server.wait(days=14, minutes=-5)
    assert [each.id for each in await running(server)] == [thread.id] and LEAGUE_MOVES_THE_GAME(
        n=14
    ) in direct(waiting)[0]
    await server.wait(minutes=10)
    (new,) = await running(server)
    assert (
        new.id != thread.id
        and MOVED_TO_NEW_THREAD in server.pings(mover)[-1]
        and YOUR_TURN in server.pings(waiting)[-1]
    )
    await server.pass_turn(new)
    assert NO_GAME_HERE in refused(await server.slash(mover, "end", handle_of(server, thread.id)))
    await resign_until_over(server, new)
    assert FINAL_STANDINGS in text_of(standings(server))


async def test_a_game_whose_new_thread_refuses_too_is_voided(server, monkeypatch):
    monkeypatch.setattr(moving_blocked_games, "MOVE_AFTER_DAYS", 1)
    thread, mover = await one_game_left(server)
    for member in server.members:
        await member.user.slash("help")
    dms = "|".join(str(member.user.dm_channel.id) for member in server.members)
    server.wire.fail("POST", f"/channels/(?!{server.channel.id}|{dms})\\d+/messages", 403, 50013)
    await server.pass_turn(thread)
    await server.wait(days=1, hours=4)
    assert LOSSES["unreachable"] in text_of(standings(server))
    assert VOIDED["unreachable"] in direct(mover)[-1]


async def test_only_a_finished_turn_ends_the_wait_of_a_game_that_nobody_plays(server):
    thread, first = await one_game_left(server)
    for _ in range(2):
        await server.pass_turn(thread)
    await server.wait(hours=25)
    last = await server.mover(thread)
    await server.wait(hours=24)
    warning, news = server.pings(last)[-2:]
    assert (
        GAME_THEN_WAITS(n=3) in warning
        and WAIT_ENDS_LEAGUE_GAME in news
        and WAIT_ENDS_LEAGUE_GAME in server.pings(first)[-1]
    )
    await server.wait(days=2)
    await server.slash(last, "game reclaim", thread)
    await server.play(last, "save", thread)
    assert WAIT_ENDS_LEAGUE_GAME in server.pings(last)[-1]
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
    assert await server.mover(thread) is first and WAIT_ENDS_LEAGUE_GAME in server.pings(first)[-1]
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
    pings = server.pings(first)[heard:]
    news = [ping for ping in pings if PLAY_STOPS in ping or NOBODY_HAS_FINISHED_A_TURN in ping]
    assert news and all(NOBODY_HAS_FINISHED_A_TURN in ping and WAIT_ENDS_LEAGUE_GAME in ping for ping in news)
