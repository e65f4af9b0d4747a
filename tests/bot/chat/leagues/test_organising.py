import discord
import pytest

from harness.server import labels, refused, said, text_of
from harness.threads import open_thread
from tests.bot.chat.leagues.seasons import (
    begin,
    exported,
    finish_round,
    resign_until_over,
    running,
    sign_up,
    standings,
)


async def confirm(server, member, command, label, channel=None, **options):
    return await server.tap(member, label, (await server.slash(member, command, channel, **options)).response)


async def test_who_may_open_and_start_a_league_and_where(server):
    new = {"name": "Winter", "game": "tikal"}
    assert "Manage Channels" in refused(await server.slash(server.ana, "league new", **new))
    assert "text channel" in refused(
        await server.slash(server.mod, "league new", open_thread(server, [server.mod]), **new)
    )
    denied = discord.PermissionOverwrite(create_public_threads=False, attach_files=False)
    bare = server.guild.create_text_channel("bare", overwrites={server.guild.default_role: denied})
    assert "Attach Files and Create Public Threads" in refused(
        await server.slash(server.mod, "league new", bare, **new)
    )
    assert "no option boat" in refused(await server.slash(server.mod, "league new", **new, boat_fare="flat"))
    assert "no league" in refused(await server.slash(server.ana, "league join"))
    await sign_up(server, server.members[:4])
    assert "already has a league" in refused(
        await server.slash(server.mod, "league new", name=" winter", game="tikal")
    )
    assert "already in" in refused(await server.tap(server.ana, "Join"))
    assert "Manage Channels" in refused(await server.tap(server.ana, "Start"))
    await server.tap(server.ana, "Leave")
    assert "Signed up: Ben, Cho and Dev." in text_of(server.board())
    assert sum("open for sign-up" in post.content for post in server.posts()) == 1
    assert "needs 4 people" in refused(await server.slash(server.mod, "league start"))


async def test_the_name_picks_the_league_where_there_are_several(server):
    await sign_up(server, [], name="Winter")
    await sign_up(server, [], name="Crème de la *crème*")
    assert "several leagues" in refused(await server.slash(server.ana, "league join"))
    assert "no league called" in refused(await server.slash(server.ana, "league join", name="Summer"))
    await server.slash(server.ana, "league join", name="  WINTER ")
    (choice,) = await server.ben.autocomplete(server.channel, "league join", "name", "crè")
    await server.slash(server.ben, "league join", name=choice["value"])
    assert [post.embeds[0].description for post in server.posts()] == ["Signed up: Ana.", "Signed up: Ben."]
    assert "no league" in refused(
        await server.slash(server.ana, "league standings", server.guild.create_text_channel("b"))
    )


async def test_a_league_game_is_marked_rated_without_hints_and_not_its_players_to_abandon(server):
    await begin(server)
    thread = (await running(server))[0]
    player = await server.mover(thread)
    assert len(server.wire.pings) == 2 and "it is your turn" in server.pings(player)[0]
    for command in ("games", "tables"):
        assert "round 1 of the league “Winter”" in said(await server.slash(player, command))
    assert "no hints" in refused(await server.slash(player, "hint", thread))
    for command in ("game abandon", "game pause"):
        assert "a league game" in refused(await server.slash(player, command, thread))
    answer = await server.slash(player, "game replace", thread, newcomer=server.eve, player="1")
    assert "only the organiser" in refused(answer)
    assert "“normal”" in refused(
        await server.slash(player, "game computer", thread, player="1", level="expert")
    )
    await server.slash(player, "game computer", thread, player="1")
    last = await server.mover(thread)
    assert "last person playing" in refused(await server.slash(last, "game computer", thread, player="2"))


async def test_a_moderator_who_plays_has_no_say_over_a_rival(server):
    await begin(server, [server.mod, *server.members[:3]], size=4, rounds=1)
    (thread,) = await running(server)
    if await server.mover(thread) is server.mod:
        await server.pass_turn(thread)
    for command, options in (("game skip", {}), ("game computer", {"player": "Ana"})):
        assert "who is not playing" in refused(await server.slash(server.mod, command, thread, **options))


async def test_whoever_was_mostly_stood_in_for_has_not_won(server):
    await begin(server, game="tikal", rounds=1)
    thread = (await running(server))[0]
    await server.slash(await server.mover(thread), "game computer", thread, player="1")
    await server.play(await server.mover(thread), "resign 2", thread)
    results = await server.bot.services.queries.results((await server.loaded(thread)).table.id)
    assert [result.place for result in results] == [2, 2]


async def test_two_seats_are_a_round_robin_in_which_each_sits_out_once(server):
    await begin(server, server.members, rounds=5)
    pairs = set()
    for _ in range(5):
        assert "Not playing in this round" in standings(server).content
        pairs |= {frozenset((await server.loaded(thread)).table.names) for thread in await running(server)}
        await finish_round(server)
    assert len(pairs) == 10 and [row["games"] for row in await exported(server)] == ["4"] * 5


async def test_the_organiser_replaces_someone_who_must_accept(server):
    await begin(server)
    assert "Manage Channels" in refused(
        await server.slash(server.ben, "league replace", member=server.ana, newcomer=server.eve)
    )
    assert "already has" in refused(
        await server.slash(server.mod, "league replace", member=server.ana, newcomer=server.ben)
    )
    thread = (await running(server))[0]
    old = await server.mover(thread)
    hour = server.env.now().hour
    await server.slash(server.eve, "settings", quiet=f"{hour:02}:00-{(hour + 3) % 24:02}:00")
    await server.slash(server.mod, "game replace", thread, newcomer=server.eve, player=old.name)
    assert server.pings(server.eve) == []
    await server.wait(hours=4)
    offer = server.board()
    assert server.pings(server.eve) == [offer.content]
    assert "someone else" in refused(await server.tap(server.mod, "Take the place", offer))
    await server.tap(server.eve, "Take the place", offer)
    assert await server.mover(thread) is server.eve and "it is your turn" in server.pings(server.eve)[-1]
    assert f"Eve: 0 from 0 games, 0% (replaced {old.name})" in text_of(standings(server))
    await finish_round(server)
    names = [name for each in await running(server) for name in (await server.loaded(each)).table.names]
    assert "Eve" in names and old.name not in names


async def test_the_organiser_voids_games_that_are_on_or_over_and_the_standings_say_so(server):
    await begin(server, [*server.members, server.member("Fay")])
    first, second, third = await running(server)
    await resign_until_over(server, first)
    assert sum(float(row["points"]) for row in await exported(server)) == 1
    assert "Manage Channels" in refused(await server.slash(server.ana, "league void", game=1))
    for number in (1, 2):
        await confirm(server, server.mod, "league void", "Void the game", game=number)
    assert "league has voided" in server.posts(second)[-1].content
    await confirm(server, server.mod, "game abandon", "Void the game", third)
    assert text_of(standings(server)).count("voided by an organiser") == 3
    assert "round 2 of 2" in standings(server).content
    assert sum(float(row["points"]) for row in await exported(server)) == 0


async def test_ending_early_lets_games_go_on_and_next_season_opens_once(server):
    await begin(server)
    first, second = await running(server)
    await resign_until_over(server, first)
    await confirm(server, server.mod, "league end", "End the league")
    podium, rows = server.posts()[-1], await exported(server)
    assert podium.attachments and "not over when the league ended" in text_of(standings(server))
    assert (await server.loaded(second)).table.league is None
    await resign_until_over(server, second)
    assert await exported(server) == rows and len(server.channel.threads) == 2
    assert "Manage Channels" in refused(await server.tap(server.ana, "Next season", podium))
    await server.race(*(server.tap(server.mod, "Next season", podium) for _ in range(2)))
    assert ["Winter, season 2" in post.content for post in server.posts() if "Join" in labels(post)] == [True]
    assert await exported(server, name="Winter, season 1") == rows


@pytest.mark.parametrize("filler", ["_", "龍", "é"])
async def test_sixty_four_long_names_fit_and_stay_text(server, filler):
    names = [
        "=1+1",
        "@everyone",
        "-2",
        "007",
        "True",
        "May 4",
        'a,"b"',
        *(f"{filler * 30}{n:02}" for n in range(57)),
    ]
    await sign_up(server, [server.member(name) for name in names], name="*" * 50, size=4)
    assert "is full" in refused(await server.slash(server.ana, "league join"))
    await server.slash(server.mod, "league start")
    post = standings(server)
    whole = (await post.attachments[1].read()).decode() if filler == "_" else text_of(post)
    assert (
        len(await running(server)) == 16
        and whole.count(" from 0 games") == 64
        and "@everyone" not in text_of(post)
    )
    cells = [row["name"] for row in await exported(server)]
    assert cells[:7] == ["'=1+1", "'@everyone", "'-2", "'007", "'True", "'May 4", 'a,"b"']


async def test_a_moderator_who_plays_does_not_void_their_own_game(server):
    rival = server.member(
        "Rival",
        roles=[server.guild.create_role("Staff", permissions=discord.Permissions(manage_channels=True))],
    )
    await begin(server, [rival, *server.members[:3]], size=4)
    (thread,) = await running(server)
    await server.tap(rival, "Ask them", (await server.slash(rival, "game abandon", thread)).response)
    assert (await server.loaded(thread)).table.status == "running"
    assert "Nobody can pause" in refused(await server.slash(server.mod, "game pause", thread))


async def test_a_withdrawal_cancels_no_loss_and_a_stand_in_wins_nothing(server):
    await begin(server, rounds=1)
    games = await running(server)
    for thread in games:
        await server.pass_turn(thread)
    firsts = [await server.mover(thread) for thread in games]
    for _ in range(4):
        await server.pass_turn(games[0])
    for thread, first in zip(games, firsts, strict=True):
        await server.slash(first, "game computer", thread, player=first.name)
    lasts = [await server.mover(thread) for thread in games]
    await server.tap(lasts[0], "Withdraw", (await server.slash(lasts[0], "league leave")).response)
    assert {row["name"]: row["points"] for row in await exported(server)}[firsts[0].name] == "1.0"
    await server.pass_to_the_end(games[1])
    assert f"{firsts[1].name} wins" in server.posts(games[1])[-1].content
    assert f"{firsts[1].name} is in last place" in server.posts(games[1])[-1].content
    assert "won 1 of 1" in said(await server.slash(lasts[1], "stats")).splitlines()[1]
