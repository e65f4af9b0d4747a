"""Every place that tells of a game or a person tells the same."""

from harness.server import refused, said, text_of
from tests.bot.chat.fair_play.tables import confirm, with_button
from tests.bot.chat.leagues.seasons import (
    begin,
    exported,
    finish_round,
    resign_until_over,
    running,
    standings,
)


async def test_a_finished_game_that_is_voided_shows_no_win_anywhere(server):
    await begin(server)
    thread, _ = await running(server)
    await resign_until_over(server, thread)
    loaded = await server.loaded(thread)
    (winner,) = (each for each in server.members if each.id == loaded.table.seats[1].user)
    assert "won 1 of 1" in said(await server.slash(winner, "stats"))
    await confirm(server, server.mod, "league void", "Void the game", game=1)
    (card,) = (post for post in server.posts() if post.id == thread.id)
    places = [card.content, server.posts(thread)[-1].content]
    places += [
        said(await server.slash(winner, each, thread))
        for each in ("score", "board", "tables", "stats", "games")
    ]
    for shown in places:
        assert "void" in shown and not any(
            words in shown for words in ("wins", "Won by", "won 1", ": won")
        ), shown


async def test_someone_who_was_replaced_is_told_what_became_of_their_seat(server):
    await server.begin_mexica()
    await server.slash(server.mod, "game replace", newcomer=server.eve, player="Ana")
    await server.tap(server.eve, "Take the seat")
    assert "still being played. Eve took over your seat, and its result counts for you" in said(
        await server.slash(server.ana, "games")
    )
    await server.slash(server.eve, "play", actions="resign 1")
    assert "Eve took over the seat; they resigned" in said(await server.slash(server.ana, "stats"))
    assert "Ben wins" in server.pings(server.ana)[-1]


async def test_a_league_follows_new_names_and_tells_namesakes_apart_everywhere(server):
    server.members[2:4] = sams = [server.member("Sam"), server.member("Sam")]
    await begin(server)
    cards = " ".join(post.content for post in server.posts() if "being played by" in post.content)
    assert "Sam (no. 3)" in cards and "Sam (no. 4)" in cards
    for member, name in [(server.ana, "Anita"), (sams[0], "Samuel")]:
        server.env.backend.get_member(server.guild.id, member.id).nick = name
        await server.slash(member, "games")
    await server.wait(minutes=1)
    for shown in (
        text_of(standings(server)),
        " ".join(post.content for post in server.posts() if "being played by" in post.content),
    ):
        assert "Anita" in shown and "Samuel" in shown and "no. " not in shown
    server.env.backend.get_member(server.guild.id, server.ben.id).nick = "Benno"
    for thread in await running(server):
        await confirm(server, server.mod, "game abandon", "Void the game", thread)
    assert "Benno" in text_of(standings(server))


async def test_a_name_that_two_seasons_share_means_the_one_that_fits(server):
    await begin(server, rounds=1)
    await finish_round(server)
    rows = await exported(server)
    await server.tap(server.mod, "Next season", with_button(server, "Next season"))
    assert await exported(server, name="Winter") == await exported(server) == rows != []
    assert "season 2" in said(await server.slash(server.ana, "league join", name="winter"))
    refusal = refused(await server.slash(server.ana, "league export", name="Cup"))
    assert "Winter, season 2 or Winter, season 1" in refusal


async def test_a_running_game_that_is_voided_counts_for_nothing_though_someone_had_resigned(server):
    await begin(server, size=4)
    (thread,) = await running(server)
    await server.play(await server.mover(thread), "resign 1", thread)
    await confirm(server, server.mod, "game abandon", "Void the game", thread)
    assert "No finished game yet" in said(await server.slash(server.ana, "stats"))
