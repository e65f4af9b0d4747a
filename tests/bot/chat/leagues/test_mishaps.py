"""Nothing is lost or doubled, and nothing holds up a round."""

import re

import pytest
from simcord.backend.errors import BackendError

from bot.chat.features.leagues.joining_and_leaving import YOU_ARE_BACK
from bot.chat.features.leagues.standings_wording import (
    FINAL_STANDINGS,
    LOSSES,
    ROUND_HELD_UP,
    ROUND_OF,
    STILL_TO_OPEN,
)
from bot.chat.features.leagues.wording import REFUSED, THREAD_NAME, THREAD_NAME_WITHOUT_NAMES, WITHDRAW
from bot.chat.features.lobby.posts import IS_BEING_PLAYED
from bot.chat.features.news.wording import LEAGUE_GAME_DESERTED
from engine.words import sentences
from harness.messages import Worded
from harness.server import said, text_of
from tests.bot.chat.leagues.seasons import (
    begin,
    exported,
    finish_round,
    resign_until_over,
    running,
    sign_up,
    standings,
)

CARD, THREAD = r"/channels/\d+/messages", r"/channels/\d+/messages/\d+/threads"


@pytest.mark.parametrize("takes_effect", [False, True])
@pytest.mark.parametrize("call", [CARD, THREAD])
async def test_a_failure_and_a_restart_at_any_call_leave_each_game_in_one_thread(server, call, takes_effect):
    await sign_up(server, server.members[:4])

    def fail(method, path):
        return BackendError(503, 0, "injected") if method == "POST" and re.fullmatch(call, path) else None

    setattr(server.wire, "fail_after" if takes_effect else "fail_before", fail)
    await server.slash(server.mod, "league start")
    assert STILL_TO_OPEN(n=2) in text_of(standings(server))
    server.wire.mend()
    await server.restart()
    await server.wait(minutes=2)
    assert [thread.id for thread in await running(server)] == [thread.id for thread in server.channel.threads]
    assert len(server.channel.threads) == len(server.wire.pings) == 2
    assert sum(IS_BEING_PLAYED in text_of(post) for post in server.posts()) == 2


async def test_a_refusal_is_tried_again_only_hourly_or_when_someone_looks(server):
    await sign_up(server, server.members[:4])
    server.wire.fail("POST", THREAD, 403, 50013)
    await server.slash(server.mod, "league start")
    await server.wait(hours=3, minutes=30)
    assert sum(bool(re.fullmatch(THREAD, path)) for _, path in server.wire.calls) == 4
    assert (
        sentences(ROUND_HELD_UP, REFUSED) in text_of(standings(server)) and len(server.pings(server.mod)) == 1
    )
    server.wire.mend()
    await server.slash(server.mod, "league standings")
    assert len(await running(server)) == 2 and ROUND_HELD_UP not in text_of(standings(server))


async def test_a_thread_whose_name_is_refused_gets_a_plain_one(server):
    server.wire.fail("POST", THREAD, 400, 200001, times=1)
    await begin(server)
    assert [Worded(thread.name) for thread in await running(server)] == [
        THREAD_NAME_WITHOUT_NAMES(round=1, number=1),
        THREAD_NAME(league="Winter", round=1),
    ]


async def test_a_deleted_card_or_standings_message_is_posted_anew(server):
    await sign_up(server, server.members[:4])
    server.wire.fail("POST", THREAD, 503)
    await server.slash(server.mod, "league start")
    for post in server.posts():
        server.env.backend.delete_message(server.channel.id, post.id)
    server.wire.mend()
    await server.wait(minutes=5)
    assert len(await running(server)) == 2 and ROUND_OF(round=1, rounds=2) in text_of(standings(server))


async def test_a_deleted_thread_holds_up_no_round(server):
    await begin(server)
    server.env.backend.delete_channel((await running(server))[0].id)
    await server.env.settle()
    await finish_round(server)
    assert LOSSES["deleted"] in text_of(standings(server)) and len(await running(server)) == 2


async def test_a_game_that_nobody_plays_ends_after_three_days_worth_nothing(server):
    await begin(server)
    first, second = await running(server)
    await resign_until_over(server, first)
    await server.wait(days=5, minutes=-5)
    assert await running(server) != [] and ROUND_OF(round=1, rounds=2) in text_of(standings(server))
    await server.wait(minutes=10)
    assert any(LEAGUE_GAME_DESERTED in text_of(post) for post in server.posts(second))
    assert ROUND_OF(round=2, rounds=2) in text_of(standings(server))
    assert sorted(row["round 1"] for row in await exported(server)) == ["", "", "0.0", "1.0"]


@pytest.mark.parametrize(
    "damage",
    ["UPDATE entries SET entry = 'nonsense' WHERE table_id = 1", "UPDATE tables SET body = '' WHERE id = 1"],
)
async def test_a_damaged_game_holds_up_no_round(server, damage):
    await begin(server, game="tikal")
    await resign_until_over(server, (await running(server))[1])
    await server.bot.services.database.write(lambda db: db.execute(damage))
    await server.restart()
    await server.wait(hours=23)
    assert LOSSES["damaged"] in text_of(standings(server)) and ROUND_OF(round=2, rounds=2) in text_of(
        standings(server)
    )
    assert all("Game 1 can't be loaded" in error for error in server.errors)
    server.errors.clear()


async def test_an_erased_player_leaves_no_trace_and_spoils_no_result(server):
    await begin(server, size=4, rounds=3)
    await finish_round(server)
    before = [row["points"] for row in await exported(server)]
    (thread,) = await running(server)
    await server.erase(server.ana)
    await server.erase(server.mod)
    dump = await server.dump()
    assert not any(trace in dump for trace in (str(server.ana.id), str(server.mod.id), "Ana", '"Mod"'))
    assert (
        "Ana" not in text_of(standings(server))
        and [row["points"] for row in await exported(server)] == before
    )
    await resign_until_over(server, thread)
    assert sorted((await server.loaded(*await running(server))).table.names) == ["Ben", "Cho", "Dev"]


async def test_erasure_blanks_a_league_that_cannot_be_read(server):
    await sign_up(server, server.members[:2])
    await server.bot.services.database.write(lambda db: db.execute("UPDATE leagues SET body = body || '!'"))
    await server.erase(server.ana)
    assert str(server.ana.id) not in await server.dump()


async def test_a_withdrawal_can_be_taken_back_and_too_few_end_the_season(server):
    await begin(server, size=4, rounds=4)
    for member in server.members[:3]:
        await server.tap(member, WITHDRAW, (await server.slash(member, "league leave")).response)
    assert YOU_ARE_BACK in said(await server.slash(server.ana, "league join"))
    await finish_round(server)
    await server.wait(days=3, minutes=5)
    assert sorted((await server.loaded(*await running(server))).table.names) == ["Ana", "Dev"]
    await server.tap(server.ana, WITHDRAW, (await server.slash(server.ana, "league leave")).response)
    await finish_round(server)
    assert FINAL_STANDINGS(n=2) in text_of(standings(server))


async def test_a_league_whose_channel_is_deleted_stops(server):
    await begin(server)
    server.env.backend.delete_channel(server.channel.id)
    await server.wait(hours=2)
    calls = len(server.wire.calls)
    await server.wait(days=3)
    assert (
        len(server.wire.calls) == calls
        and (await server.bot.services.leagues.look(1)).league.stage == "cancelled"
    )
