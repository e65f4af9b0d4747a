"""`at_once`, and how long a league is said to take."""

import re
from collections import Counter

import pytest
from simcord.backend.errors import BackendError

from bot.chat.features.leagues.commands import AT_A_TIME
from bot.chat.features.leagues.season_length import DAYS, SEASON_TAKES, TURNS_IN_A_GAME, WOULD_TAKE
from bot.chat.features.leagues.sign_up_wording import COMMIT_TO_GAMES_AT_ONCE
from bot.chat.features.leagues.standings_posts import NEXT_SEASON
from bot.chat.features.leagues.standings_wording import BEING_PLAYED, FINAL_STANDINGS, ROUNDS_OF
from bot.chat.features.leagues.voiding_and_ending import VOID_THE_GAME
from bot.leagues import games as league_games
from bot.leagues.sign_up_and_start import TERMS_ARE_AGREED
from engine.words import listed
from harness.server import labels, refused, said, text_of
from tests.bot.chat.fair_play.tables import confirm
from tests.bot.chat.leagues.seasons import begin, exported, finish, games, rounds_on, sign_up, standings

pytestmark = pytest.mark.usefixtures("without_drawing_or_thinking")


def takes(least, most):
    return SEASON_TAKES(duration=DAYS(least=least, n=most))


async def test_a_round_begins_when_either_of_two_ends_and_the_next_season_does_the_same(server):
    await begin(server, rounds=4, at_once=2)
    assert Counter(name for _, names in (await games(server)).values() for name in names) == dict.fromkeys(
        ("Ana", "Ben", "Cho", "Dev"), 2
    )
    await finish(server, 2)
    shown = text_of(standings(server))
    assert await rounds_on(server) == [1, 3] and ROUNDS_OF(numbers=listed([1, 3]), rounds=4) in shown
    assert BEING_PLAYED(round=1) in shown and BEING_PLAYED(round=3) in shown
    await finish(server, 1, 3)
    assert await rounds_on(server) == [4]
    await finish(server, 4)
    assert FINAL_STANDINGS(n=4) in text_of(standings(server)) and len(server.channel.threads) == 8
    assert [row["games"] for row in await exported(server)] == ["4"] * 4
    await server.tap(server.mod, NEXT_SEASON)
    assert COMMIT_TO_GAMES_AT_ONCE(n=4, at_once=2) in text_of(server.board())


@pytest.mark.parametrize(
    ("options", "turns", "days", "others"),
    [
        ({}, 80, (100, 200), {2: (50, 100)}),
        ({"at_once": 2}, 80, (50, 100), {1: (100, 200)}),
        ({"size": 2, "rounds": 3}, 45, (45, 90), {2: (30, 60), 3: (15, 30)}),
        ({"game": "tikal", "pace": "3 days", "rounds": 1, "at_once": 3}, 50, (50, 100), {}),
        ({"game": "tikal", "auction": True, "size": 3, "rounds": 2}, 120, (80, 150), {2: (40, 80)}),
    ],
)
async def test_the_organiser_is_told_how_long_it_takes_and_what_would_be_quicker(
    server, options, turns, days, others
):
    answer = await server.slash(server.mod, "league new", name="Winter", **{"game": "mexica"} | options)
    for text in (said(answer), text_of(server.board())):
        assert TURNS_IN_A_GAME(n=turns) in text and takes(*days) in text
    assert labels(answer.response) == [AT_A_TIME(n=count) for count in others]
    for count, (least, most) in others.items():
        assert WOULD_TAKE(n=count, duration=DAYS(least=least, n=most)) in said(answer)


async def test_rounds_at_a_time_can_be_changed_only_until_someone_has_joined(server):
    answer = await server.slash(server.mod, "league new", name="Winter", game="mexica")
    answer = await server.tap(server.mod, AT_A_TIME(n=2), answer.response)
    assert takes(50, 100) in text_of(server.board()) and len(server.posts()) == 1
    await server.slash(server.ana, "league join")
    assert TERMS_ARE_AGREED in refused(await server.tap(server.mod, AT_A_TIME(n=1), answer.response))
    assert COMMIT_TO_GAMES_AT_ONCE(at_once=2) in text_of(server.board())


@pytest.mark.parametrize("failing", range(4))
async def test_a_lost_answer_and_a_restart_open_each_game_of_both_rounds_once(server, failing):
    await sign_up(server, server.members[:4], rounds=3, at_once=2)
    started = iter(range(99))

    def fail(method, path):
        is_met = re.fullmatch(r"/channels/\d+/messages/\d+/threads", path) and next(started) == failing
        return BackendError(503, 0, "injected") if is_met else None

    server.wire.fail_after = fail
    await server.slash(server.mod, "league start")
    await server.restart()
    await server.wait(minutes=2)
    assert list(await games(server)) == [(1, 1), (1, 2), (2, 1), (2, 2)] and len(server.channel.threads) == 4


async def test_no_round_begins_while_a_voided_game_has_yet_to_stop(server, monkeypatch):
    await begin(server, size=4, rounds=3, at_once=2)
    with monkeypatch.context() as patch:
        patch.setattr(league_games, "is_behind", lambda *given: False)
        await confirm(server, server.mod, "league void", VOID_THE_GAME, game=1)
        assert await rounds_on(server) == [1, 2]
    await server.slash(server.eve, "league join")
    assert await rounds_on(server) == [2, 3]
