import pytest

from bot.chat.features.leagues import sign_up_wording, standings_wording
from bot.chat.features.leagues.pings_and_votes import LEAGUE_OVER
from bot.chat.features.settings import holiday_wording
from bot.chat.messages.table_descriptions import NO_HOLIDAYS
from harness.server import said, text_of
from tests.bot.chat.leagues import seasons


async def test_seven_days_count_in_a_season_and_the_standings_show_who_is_away(server):
    for member in server.members[:4]:
        await server.slash(member, "settings", away="5 days")
    await server.wait(days=5, hours=1)
    await seasons.begin(server)
    thread, other = await seasons.running(server)
    traveller = await server.mover(thread)
    answer = said(await server.slash(traveller, "settings", away="10 days"))
    assert holiday_wording.SEASON_RUNS_OUT in answer, "and the five days before the season do not count"
    await server.wait(minutes=2)
    away = standings_wording.AWAY_UNTIL(name=traveller.name)
    assert away in text_of(seasons.standings(server)) and away in await seasons.in_words(server)
    await seasons.resign_until_over(server, other)
    await server.wait(days=7, hours=12)
    assert await server.mover(thread) is traveller
    assert standings_wording.ON_HOLIDAY not in text_of(seasons.standings(server))
    answer = said(await server.slash(traveller, "settings", away="10 days"))
    assert holiday_wording.NOT_COVERED["season"] in answer
    await server.wait(hours=13)
    assert await server.mover(thread) is not traveller


async def test_a_league_can_forbid_holidays_and_its_sign_up_says_which(server):
    await seasons.sign_up(server, [], name="Summer")
    assert sign_up_wording.HOLIDAYS in text_of(server.posts()[-1])
    await seasons.sign_up(server, server.members[:4], holidays=False)
    assert NO_HOLIDAYS in text_of(server.posts()[-1])
    await server.slash(server.mod, "league start", name="Winter")
    thread = (await seasons.running(server))[0]
    traveller = await server.mover(thread)
    answer = said(await server.slash(traveller, "settings", away="10 days"))
    assert holiday_wording.NOT_COVERED["forbidden"] in answer
    await server.wait(hours=25)
    assert await server.mover(thread) is not traveller


async def test_a_game_in_which_nobody_plays_waits_for_the_end_of_a_holiday(server):
    await seasons.begin(server, rounds=1)
    thread, other = await seasons.running(server)
    await seasons.resign_until_over(server, other)
    traveller = await server.mover(thread)
    await server.pass_turn(thread)
    await server.slash(traveller, "game computer", thread, player=traveller.name)
    await server.slash(traveller, "settings", away="6 days")
    await server.wait(days=6, hours=20)
    assert (await server.loaded(thread)).table.vacancy and await seasons.running(server)
    await server.wait(hours=10)
    assert await seasons.running(server) == []


async def test_a_wait_ends_no_sooner_than_was_told_if_a_holiday_is_cut_short(server):
    await seasons.begin(server, rounds=1)
    thread, other = await seasons.running(server)
    await seasons.resign_until_over(server, other)
    traveller = await server.mover(thread)
    await server.pass_turn(thread)
    await server.slash(traveller, "game computer", thread, player=traveller.name)
    await server.slash(traveller, "settings", away="6 days")
    await server.wait(days=2)
    assert (await server.loaded(thread)).table.vacancy.warned
    await server.slash(traveller, "settings", away="off")
    await server.wait(days=4, hours=20)
    assert await seasons.running(server)
    await server.wait(hours=10)
    assert await seasons.running(server) == []


@pytest.mark.parametrize("how", ["settings", "a move"])
async def test_a_leagues_ping_that_waited_for_a_holiday_comes_when_that_is_cut_short(server, how):
    await seasons.begin(server, rounds=1)
    threads, elsewhere = await seasons.running(server), server.guild.create_text_channel("elsewhere")
    await server.begin_mexica(channel=elsewhere)
    await server.slash(server.ana, "settings", away="20 days")
    for thread in threads:
        await seasons.resign_until_over(server, thread)
    await server.wait(hours=1)
    assert not any(LEAGUE_OVER in ping for ping in server.pings(server.ana))
    if how == "settings":
        await server.slash(server.ana, "settings", away="off")
    else:
        await server.play(server.ana, "save", elsewhere)
    await server.wait(minutes=2)
    assert sum(LEAGUE_OVER in ping for ping in server.pings(server.ana)) == 1
