"""Joining a league that has begun."""

import pytest

from bot.chat.features.leagues.joining_and_leaving import NEEDS_PARTNER, NEXT_ROUND_IS, YOU_ARE_IN_FROM
from bot.chat.features.leagues.pings_and_votes import ASKED_TO_AGREE, STILL_TO_AGREE, TAKE_THE_PLACE
from bot.chat.features.leagues.sign_up_wording import COMMIT_TO_GAMES_AT_ONCE, CONDITIONS
from bot.chat.features.leagues.standings_wording import FROM_ROUND, LATECOMERS_START, NOT_PLAYING
from bot.chat.features.leagues.voiding_and_ending import ASK_THEM, VOID_THE_GAME
from bot.chat.features.leagues.wording import WITHDRAW
from bot.chat.messages.labels import JOIN, YES
from bot.leagues.joining import HAD_A_PLACE, HAS_REFEREED, TOO_LATE_TO_JOIN
from bot.tables.absences.seat_offers import OFFER_LAPSED
from harness.server import labels, refused, said, text_of
from tests.bot.chat.fair_play.tables import confirm, with_button
from tests.bot.chat.leagues.seasons import begin, finish, games, in_words, standings, threads_of

pytestmark = pytest.mark.usefixtures("without_drawing_or_thinking")


async def test_a_latecomer_is_told_their_first_round_and_plays_from_it(server):
    await begin(server, size=3, rounds=4, at_once=2)
    assert LATECOMERS_START(round=3) in text_of(standings(server))
    answer = said(await server.tap(server.eve, JOIN, standings(server)))
    assert YOU_ARE_IN_FROM(round=3, rounds=4) in answer
    assert COMMIT_TO_GAMES_AT_ONCE(n=2, at_once=2) in answer and CONDITIONS in answer
    assert await threads_of(server, server.eve) == [] and NOT_PLAYING not in text_of(standings(server))
    assert FROM_ROUND(round=3) in await in_words(server)
    await server.restart()
    await finish(server, 1, 2)
    assert [number for (number, _), (_, names) in (await games(server)).items() if "Eve" in names] == [3, 4]
    assert JOIN not in labels(standings(server)) and LATECOMERS_START not in text_of(standings(server))
    assert TOO_LATE_TO_JOIN in refused(await server.slash(server.member("Fay"), "league join"))


async def test_whoever_comes_back_is_told_their_next_round(server):
    await begin(server, size=4, rounds=3)
    await confirm(server, server.ana, "league leave", WITHDRAW)
    await finish(server, 1)
    assert NEXT_ROUND_IS(round=3) in said(await server.slash(server.ana, "league join"))


async def test_nobody_gets_two_places(server):
    await begin(server)
    fay = server.member("Fay")
    await server.slash(server.mod, "league replace", member=server.ana, newcomer=server.eve)
    await server.tap(server.eve, TAKE_THE_PLACE)
    assert HAD_A_PLACE in refused(await server.slash(server.ana, "league join"))
    await server.slash(server.mod, "league replace", member=server.ben, newcomer=fay)
    await server.slash(fay, "league join")
    assert OFFER_LAPSED in refused(await server.tap(fay, TAKE_THE_PLACE))


@pytest.mark.parametrize("deed", ["void", "replace"])
async def test_a_referee_cannot_join_afterwards_not_even_once_erased(server, deed):
    await begin(server)
    if deed == "void":
        await confirm(server, server.mod, "league void", VOID_THE_GAME, game=1)
    else:
        await server.slash(server.mod, "league replace", member=server.ana, newcomer=server.eve)
    assert HAS_REFEREED in refused(await server.slash(server.mod, "league join"))
    assert YOU_ARE_IN_FROM in said(await server.slash(server.playing_moderator(), "league join"))
    await server.erase(server.mod)
    assert str(server.mod.id) not in await server.dump()
    assert HAS_REFEREED in refused(await server.slash(server.mod, "league join"))


async def test_a_vote_to_end_the_league_asks_a_latecomer_too(server):
    await begin(server, [server.mod, *server.members[:3]])
    await confirm(server, server.mod, "league end", ASK_THEM)
    await server.slash(server.eve, "league join")
    for member in server.members[:3]:
        await server.tap(member, YES, with_button(server, YES))
    assert STILL_TO_AGREE(names="Eve") in text_of(with_button(server, YES))
    assert [ASKED_TO_AGREE in ping for ping in server.pings(server.eve)] == [True]


async def test_at_two_seats_a_latecomer_costs_nobody_a_game(server):
    await begin(server, rounds=3)
    assert NEEDS_PARTNER in said(await server.slash(server.eve, "league join"))
    await finish(server, 1)
    assert sorted(name for _, names in (await games(server)).values() for name in names) == [
        "Ana",
        "Ben",
        "Cho",
        "Dev",
    ]
    server.members.append(fay := server.member("Fay"))
    assert NEEDS_PARTNER not in said(await server.slash(fay, "league join"))
    await finish(server, 2)
    assert len(await games(server)) == 3
