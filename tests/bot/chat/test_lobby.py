import discord
import pytest

from harness.server import labels, refused, said


async def test_a_lobby_is_one_message_that_lists_its_players(server):
    await server.slash(server.ana, "tikal new")
    await server.slash(server.ben, "game join")
    await server.tap(server.cho, "Join")
    await server.slash(server.ana, "game leave")
    (lobby,) = server.posts()
    assert "1. Ben\n2. Cho" in lobby.content and "Ana" not in lobby.content


async def test_a_lobby_says_its_options_in_plain_words(server):
    lobby = said(await server.slash(server.ana, "mexica new", boat_fare="per_bridge", pace="3 days"))
    assert "1 AP for each bridge" in lobby and "Up to 3 days for a turn" in lobby and "_" not in lobby


async def test_what_a_lobby_refuses(server):
    assert "no game in this channel" in refused(await server.slash(server.ana, "game join"))
    await server.slash(server.ana, "mexica new")
    assert "already has a lobby" in refused(await server.slash(server.ben, "tikal new"))
    assert "already in this lobby" in refused(await server.slash(server.ana, "game join"))
    assert "needs two players" in refused(await server.slash(server.ana, "game start"))
    assert "not in this lobby" in refused(await server.slash(server.ben, "game start"))
    assert "has not started" in refused(await server.slash(server.ana, "mexica save"))
    assert "nothing to export" in refused(await server.slash(server.ana, "game export"))
    for member in server.members[1:4]:
        await server.slash(member, "game join")
    assert "full" in refused(await server.slash(server.eve, "game join"))
    assert "Ana, who keeps this lobby, or a moderator" in refused(
        await server.slash(server.ben, "game abandon")
    )
    await server.slash(server.dev, "game start")
    assert "already started" in refused(await server.slash(server.eve, "game join"))
    assert "already has a game" in refused(await server.slash(server.eve, "tikal new"))


async def test_two_lobbies_opened_at_once_make_one(server):
    results = await server.race(server.slash(server.ana, "mexica new"), server.slash(server.ben, "tikal new"))
    assert sorted(result.ephemeral for result in results) == [False, True]
    assert len(server.posts()) == 1


@pytest.mark.parametrize("command", ["game leave", "game abandon"])
async def test_a_closed_lobby_frees_the_channel(server, command):
    await server.slash(server.ana, "mexica new")
    old = server.board()
    _, held = await server.hold(server.tap(server.ben, "Join", old))
    await server.slash(server.ana, command)
    await server.slash(server.cho, "tikal new")
    await server.release(held)
    assert (await server.loaded()).table.names == ("Cho",)


async def test_a_lobby_that_never_starts_expires(server):
    await server.slash(server.ana, "mexica new")
    await server.wait(days=6, hours=23)
    assert "Join" in labels(server.board())
    await server.wait(hours=2)
    (post,) = server.posts()
    assert "nobody started it in 7 days" in post.content and not post.components


async def test_the_order_of_play_is_drawn_by_lot_unless_asked(server):
    orders = set()
    for number in range(4):
        channel = server.guild.create_text_channel(f"table-{number}")
        await server.slash(server.ana, "tikal new", channel)
        for member in server.members[1:4]:
            await server.slash(member, "game join", channel)
        await server.slash(server.ana, "game start", channel)
        orders.add((await server.loaded(channel)).table.names)
    assert len(orders) > 1 and all(sorted(order) == ["Ana", "Ben", "Cho", "Dev"] for order in orders)


async def test_a_game_is_not_opened_where_the_bot_cannot_post(server):
    denied = discord.PermissionOverwrite(attach_files=False)
    channel = server.guild.create_text_channel("plain", overwrites={server.guild.default_role: denied})
    assert "without Attach Files" in refused(await server.slash(server.ana, "mexica new", channel))
    assert "no game" in refused(await server.slash(server.ana, "board", channel))


async def test_the_thread_option_gives_the_game_a_thread_of_its_own(server):
    await server.begin_mexica()
    result = await server.slash(server.cho, "tikal new", thread=True)
    (thread,) = server.channel.threads
    assert thread.mention in said(result) and thread.name == "Tikal 2: Cho's table"
    await server.tap(server.dev, "Join", server.board(thread))
    await server.slash(server.dev, "game start", thread)
    assert (await server.loaded(thread)).table.status == "running"
    assert (await server.loaded()).table.game == "mexica"


async def test_a_finished_game_offers_its_players_a_rematch(server):
    await server.begin_mexica(boat_fare="per_bridge")
    await server.pass_to_the_end()
    result = server.board()
    assert "for those who played" in refused(await server.tap(server.eve, "Rematch", result))
    await server.tap(server.ben, "Rematch", result)
    assert "Ben invites you" in server.pings(server.ana)[-1]
    assert "for those who are invited" in refused(await server.slash(server.eve, "game join"))
    for command in ("history", "board"):
        assert "**Mexica** (game 1)" in said(await server.slash(server.eve, command)), (
            "the lobby hides nothing"
        )
    await server.tap(server.ana, "Rematch", result)
    table = (await server.loaded()).table
    assert (table.status, table.names) == ("running", ("Ben", "Ana"))
    assert table.setup.options["boat_fare"] == "per_bridge"
    assert result.id in [post.id for post in server.posts()]
    assert (await server.tap(server.eve, "Export", result)).response.attachments
