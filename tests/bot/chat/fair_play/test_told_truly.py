"""Every place that tells of a game or a person tells the same."""

from bot.chat.features.absences.posts import TAKE_THE_SEAT
from bot.chat.features.game_lists.my_games import STATUSES
from bot.chat.features.game_lists.server_tables import WON_BY
from bot.chat.features.leagues.finding_leagues import NO_SUCH_LEAGUE
from bot.chat.features.leagues.standings_posts import NEXT_SEASON
from bot.chat.features.leagues.voiding_and_ending import VOID_THE_GAME
from bot.chat.features.lobby.posts import IS_BEING_PLAYED
from bot.chat.features.news import wording
from bot.chat.features.stats.commands import NO_FINISHED_GAME
from bot.chat.features.stats.wording import PAST_GAME, PAST_GAME_TAKEN_OVER, WON_OF
from bot.chat.messages.table_descriptions import VOID, VOIDED
from bot.chat.messages.who_played import TOOK_OVER_AND_IT_COUNTS
from bot.model import Status
from bot.model.names import NAMESAKES
from bot.model.table import SEASON
from engine.words import either, sentences
from harness.messages import Worded
from harness.server import refused, said, text_of
from render.wording.scores import WINS, WINS_ALONE
from tests.bot.chat.fair_play.tables import confirm, with_button
from tests.bot.chat.leagues.seasons import (
    begin,
    exported,
    finish_round,
    in_words,
    resign_until_over,
    running,
)


def cards(server):
    return Worded(" ".join(text for text in map(text_of, server.posts()) if IS_BEING_PLAYED in text))


async def test_a_finished_game_that_is_voided_shows_no_win_anywhere(server):
    await begin(server)
    thread, _ = await running(server)
    await resign_until_over(server, thread)
    loaded = await server.loaded(thread)
    (winner,) = (each for each in server.members if each.id == loaded.table.seats[1].user)
    assert WON_OF(wins=1, games=1) in said(await server.slash(winner, "stats"))
    await confirm(server, server.mod, "league void", VOID_THE_GAME, game=1)
    (card,) = (post for post in server.posts() if post.id == thread.id)
    places = [text_of(card), text_of(server.posts(thread)[-1])]
    places += [
        said(await server.slash(winner, each, thread))
        for each in ("score", "board", "tables", "stats", "games")
    ]
    voids = VOIDED, VOID, wording.VOIDED["voided"]
    wins = WINS, WINS_ALONE, WON_BY, WON_OF(wins=1), PAST_GAME["won"]
    for shown in places:
        assert any(void in shown for void in voids) and not any(win in shown for win in wins), shown


async def test_someone_who_was_replaced_is_told_what_became_of_their_seat(server):
    await server.begin_mexica()
    await server.slash(server.mod, "game replace", newcomer=server.eve, player="Ana")
    await server.tap(server.eve, TAKE_THE_SEAT)
    state = sentences(STATUSES[Status.RUNNING](game=""), TOOK_OVER_AND_IT_COUNTS(name="Eve"))
    assert state in said(await server.slash(server.ana, "games"))
    await server.slash(server.eve, "play", actions="resign 1")
    assert PAST_GAME_TAKEN_OVER["resigned"](name="Eve") in said(await server.slash(server.ana, "stats"))
    assert WINS_ALONE(name="Ben") in server.pings(server.ana)[-1]


async def test_a_league_follows_new_names_and_tells_namesakes_apart_everywhere(server):
    server.members[2:4] = sams = [server.member("Sam"), server.member("Sam")]
    server.typed += ["Anita", "Samuel", "Benno"]
    await begin(server)
    numbered = NAMESAKES["entrant"]
    assert all(numbered(name="Sam", number=number) in cards(server) for number in (3, 4))
    for member, name in [(server.ana, "Anita"), (sams[0], "Samuel")]:
        server.env.backend.get_member(server.guild.id, member.id).nick = name
        await server.slash(member, "games")
    await server.wait(minutes=1)
    for shown in (await in_words(server), cards(server)):
        assert "Anita" in shown and "Samuel" in shown and numbered not in shown
    server.env.backend.get_member(server.guild.id, server.ben.id).nick = "Benno"
    for thread in await running(server):
        await confirm(server, server.mod, "game abandon", VOID_THE_GAME, thread)
    assert "Benno" in await in_words(server)


async def test_a_name_that_two_seasons_share_means_the_one_that_fits(server):
    await begin(server, rounds=1)
    await finish_round(server)
    rows = await exported(server)
    await server.tap(server.mod, NEXT_SEASON, with_button(server, NEXT_SEASON))
    assert await exported(server, name="Winter") == await exported(server) == rows != []
    assert SEASON(name="Winter", season=2) in said(
        await server.slash(server.ana, "league join", name="winter")
    )
    refusal = refused(await server.slash(server.ana, "league export", name="Cup"))
    assert NO_SUCH_LEAGUE(known=either(SEASON(name="Winter", season=n) for n in (2, 1))) in refusal


async def test_a_running_game_that_is_voided_counts_for_nothing_though_someone_had_resigned(server):
    await begin(server, size=4)
    (thread,) = await running(server)
    await server.play(await server.mover(thread), "resign 1", thread)
    await confirm(server, server.mod, "game abandon", VOID_THE_GAME, thread)
    assert NO_FINISHED_GAME in said(await server.slash(server.ana, "stats"))
