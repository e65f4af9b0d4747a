"""Whoever has left the server is withdrawn, and nobody else."""

import pytest

from bot.chat.features.leagues.joining_and_leaving import YOU_ARE_BACK
from bot.chat.features.leagues.pings_and_votes import HAS_LEFT_SERVER
from bot.chat.features.leagues.standings_wording import DEPARTURES, FINAL_STANDINGS
from harness.server import said, text_of
from tests.bot.chat.leagues.seasons import (
    begin,
    finish,
    in_words,
    miss_deadline,
    rounds_on,
    sign_up,
    standings,
    threads_of,
)

pytestmark = pytest.mark.usefixtures("without_drawing_or_thinking")
MEMBER = r"/guilds/\d+/members/\d+"


def reports(server):
    return sum(HAS_LEFT_SERVER in ping for ping in server.pings(server.mod))


def questions(server):
    return sum("/members/" in path for _, path in server.wire.calls)


async def test_a_leaver_gets_no_game_in_the_next_round_and_can_come_back(server):
    await sign_up(server, server.members, size=4, rounds=3)
    server.guild.remove_member(server.eve)
    await server.slash(server.mod, "league start")
    assert await threads_of(server, server.eve) == [] and DEPARTURES["left"].text in await in_words(server)
    await finish(server, 1)
    (told,) = server.pings(server.mod)
    assert HAS_LEFT_SERVER(name="Eve") in told
    server.members[4] = eve = server.guild.add_member(server.eve.user)
    assert YOU_ARE_BACK in said(await server.slash(eve, "league join"))
    await finish(server, 2)
    assert len(await threads_of(server, eve)) == 1


async def test_one_missed_deadline_has_the_computer_stand_in_for_a_leaver_in_all_their_games(server):
    await begin(server, size=4, rounds=3, at_once=2)
    threads = await threads_of(server, server.ana)
    leaver = await server.mover(threads[0])
    await server.wait(hours=13)
    await server.pass_turn(threads[1])
    server.guild.remove_member(leaver)
    asked = questions(server)
    await server.wait(hours=12)
    for thread in threads:
        table = (await server.loaded(thread)).table
        assert [seat.user for seat in table.seats if seat.level] == [leaver.id]
    assert reports(server) == 1 and questions(server) == asked + 1


async def test_someone_who_is_only_absent_is_asked_about_once(server):
    await begin(server, size=4)
    asked = questions(server)
    await miss_deadline(server, server.ana, await threads_of(server, server.ana))
    await server.restart()
    await server.slash(server.eve, "league join")
    assert questions(server) == asked + 1 and reports(server) == 0


@pytest.mark.parametrize(
    ("status", "code"), [(404, 10004), (404, 10013), (404, 0), (403, 50001), (503, 0), (None, 0)]
)
async def test_no_other_failure_counts_as_leaving_or_holds_up_a_round(server, status, code):
    server.wire.fail("GET", MEMBER, status, code)
    await begin(server, size=4)
    await miss_deadline(server, server.ana, await threads_of(server, server.ana))
    await finish(server, 1)
    assert await rounds_on(server) == [2] and len(await threads_of(server, server.ana)) == 1
    assert reports(server) == 0 and DEPARTURES["left"].text not in await in_words(server)


async def test_a_question_that_failed_is_asked_again_after_a_restart(server):
    await begin(server, size=4)
    (thread,) = await threads_of(server, server.ana)
    server.guild.remove_member(await server.mover(thread))
    server.wire.fail("GET", MEMBER, 503)
    await server.wait(hours=25)
    assert reports(server) == 0
    server.wire.mend()
    await server.restart()
    await server.wait(hours=1, minutes=2)
    assert reports(server) == 1


async def test_leaving_as_the_last_game_ends_is_no_withdrawal(server):
    await begin(server, rounds=1)
    (own,) = await threads_of(server, server.ana)
    await server.play(await server.mover(own), "resign 1", own)
    server.guild.remove_member(server.ana)
    await finish(server, 1)
    assert FINAL_STANDINGS in text_of(standings(server)) and DEPARTURES["left"].text not in await in_words(
        server
    )
