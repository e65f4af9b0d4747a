"""Choosing who plays: invitations, the lobby's keeper and its panel."""

import discord
import pytest

from bot.tables import limits_for_one_person
from harness.server import labels, refused, said, text_of
from harness.threads import open_thread


def invitation(server, member, channel=None):
    return next(
        post
        for post in reversed(server.posts(channel))
        if "Accept" in labels(post)
        and member.name in (post.content.replace(member.mention, member.name).split(",")[0])
    )


async def table_of(server):
    return (await server.loaded()).table


async def test_a_table_for_friends_is_closed_to_others_and_starts_when_all_have_accepted(server):
    await server.slash(server.ana, "tikal new", player2=server.ben, player3=server.cho, order="joined")
    assert [len(server.pings(member)) for member in server.members] == [0, 1, 1, 0, 0]
    assert "for those who are invited" in refused(await server.slash(server.eve, "game join"))
    assert "for someone else" in refused(
        await server.tap(server.eve, "Accept", invitation(server, server.ben))
    )
    assert "not in this lobby" in refused(await server.slash(server.eve, "game start"))
    await server.tap(server.cho, "Accept", invitation(server, server.cho))
    assert (await table_of(server)).status == "lobby"
    await server.tap(server.ben, "Accept", invitation(server, server.ben))
    table = await table_of(server)
    assert (table.status, table.names, table.rated) == ("running", ("Ana", "Cho", "Ben"), True)
    assert not any("Accept" in labels(post) for post in server.posts())


async def test_a_decline_tells_the_keeper_and_starts_nothing(server):
    await server.slash(server.ana, "mexica new", player2=server.ben, player3=server.cho)
    await server.tap(server.ben, "Decline", invitation(server, server.ben))
    await server.tap(server.cho, "Accept", invitation(server, server.cho))
    assert "Ben has declined" in server.pings(server.ana)[0]
    assert (await table_of(server)).status == "lobby"
    assert "not asked again" in refused(await server.slash(server.ana, "game invite", member=server.ben))
    await server.slash(server.ana, "game invite", member=server.dev)
    await server.slash(server.dev, "game join")
    assert (await table_of(server)).status == "running"


async def test_starting_without_someone_invited_asks_the_keeper_first(server):
    await server.slash(server.ana, "mexica new", player2=server.ben, player3=server.cho)
    await server.slash(server.ben, "game join")
    assert "Only Ana" in refused(await server.slash(server.ben, "game start"))
    question = (await server.slash(server.ana, "game start")).response
    await server.tap(server.ana, "Start without them", question)
    assert sorted((await table_of(server)).names) == ["Ana", "Ben"]
    assert "The invitation of Cho is closed." in [post.content for post in server.posts()]


async def test_someone_removed_needs_an_invitation_to_come_back(server):
    await server.slash(server.ana, "mexica new")
    await server.slash(server.ben, "game join")
    assert "Only Ana" in refused(await server.slash(server.ben, "game kick", member=server.ana))
    await server.slash(server.ana, "game kick", member=server.ben)
    assert "need an invitation" in refused(await server.slash(server.ben, "game join"))
    await server.slash(server.mod, "game invite", member=server.ben)
    await server.slash(server.ben, "game join")
    assert (await table_of(server)).names == ("Ana", "Ben")


async def test_a_moderator_seats_starts_and_cancels_without_playing(server):
    seats = {"player1": server.ben, "player2": server.cho}
    assert "Only a moderator" in refused(await server.slash(server.ana, "tikal new", **seats))
    await server.slash(server.mod, "tikal new", **seats)
    for member in seats.values():
        await server.tap(member, "Accept", invitation(server, member))
    assert sorted((await table_of(server)).names) == ["Ben", "Cho"]
    for verb, status in (("start", "running"), ("abandon", "cancelled")):
        channel = server.guild.create_text_channel(verb)
        await server.slash(server.ana, "tikal new", channel)
        await server.slash(server.ben, "game join", channel)
        number = (await server.loaded(channel)).table.id
        await server.slash(server.mod, f"game {verb}", channel)
        assert (await server.bot.services.queries.numbered(number)).status == status


async def test_the_keeper_changes_everything_by_taps(server):
    await server.slash(server.ana, "tikal new")
    await server.slash(server.ben, "game join")
    lobby = server.board()
    assert "Only Ana" in refused(await server.tap(server.ben, "Options"))
    panel = (await server.tap(server.ana, "Options")).response
    for label in ("Pace: relaxed", "Overdue: wait", "Auction: no", "Hints: solo"):
        await server.tap(server.ana, label, panel)
    await server.ana.submit_modal(await server.tap(server.ana, "Name…", panel), {"text": "Friday *night*"})
    await server.ana.select(panel, [server.cho], custom_id="1|invite|1|0|")
    await server.ana.select(panel, [str(server.ben.id)], custom_id="1|kick|1|0|")
    shown = next(post for post in server.posts() if "Join" in labels(post)).content
    for words in (
        "Up to 1 day",
        "I skip the turn",
        "Hints are allowed. Unrated.",
        "Friday \\*night",
        "Cho is invited",
    ):
        assert words in shown
    table = await table_of(server)
    assert table.setup.options["auction"] and table.names == ("Ana",) and lobby.content != shown
    await server.tap(server.ana, "Close the lobby", panel)
    assert "no game" in refused(await server.slash(server.ana, "board"))


@pytest.mark.parametrize("command", ["game join", "game start", "game leave", "game computer", "tikal new"])
async def test_a_full_lobby_s_refusals_offer_only_ways_that_work(server, command):
    await server.slash(server.ana, "mexica new")
    for member in server.members[1:4]:
        await server.slash(member, "game join")
    answer = await server.slash(server.eve, command)
    assert "/game join" not in refused(answer)
    assert labels(answer.response) == ["Find a table", "Open one in a thread"]
    await server.tap(server.eve, "Open one in a thread", answer.response)
    assert (await server.loaded(*server.channel.threads)).table.names == ("Eve",)


async def test_an_invitation_waits_for_the_end_of_quiet_hours(server):
    hour = server.env.now().hour
    await server.slash(server.ben, "settings", quiet=f"{hour:02}:00-{(hour + 3) % 24:02}:00")
    await server.slash(server.ana, "mexica new", player2=server.ben)
    assert server.pings(server.ben) == []
    assert "**invited**" in said(await server.slash(server.ben, "games"))
    await server.wait(hours=4)
    assert ["Ana invites you" in ping for ping in server.pings(server.ben)] == [True]


async def test_invitations_cannot_be_used_to_pester(server):
    for _ in range(limits_for_one_person.TO_ONE_MEMBER):
        await server.slash(server.ana, "mexica new", player2=server.ben)
        await server.slash(server.ana, "game abandon")
    for options in ({}, {"thread": True}):
        assert "is the limit" in refused(
            await server.slash(server.ana, "mexica new", player2=server.ben, **options)
        )
    assert len(server.pings(server.ben)) == limits_for_one_person.TO_ONE_MEMBER and not server.channel.threads
    await server.wait(hours=25)
    await server.slash(server.ana, "mexica new", player2=server.ben)
    assert len(server.pings(server.ben)) == limits_for_one_person.TO_ONE_MEMBER + 1


async def test_nobody_is_invited_into_a_place_that_they_cannot_see(server):
    hidden = server.guild.create_text_channel(
        "hidden", overwrites={server.ben: discord.PermissionOverwrite(view_channel=False)}
    )
    thread = open_thread(server, [server.ana], private=True)
    for channel in (hidden, thread):
        answer = await server.slash(server.ana, "mexica new", channel, player2=server.ben)
        assert "Ben can't see this channel" in refused(answer)
    assert server.wire.pings == []


async def test_a_game_s_name_is_text_everywhere(server):
    await server.slash(server.ana, "tikal new", name="@everyone **x** <@1>", player2=server.ben, thread=True)
    (thread,) = server.channel.threads
    await server.slash(server.ben, "game join", thread)
    lists = [(await server.slash(server.ana, command)).response for command in ("tables", "games")]
    # Discord's own line on a new thread has its name, which is never markup.
    posts = [post for post in server.posts() + server.posts(thread) if not post.is_system()]
    naming = [text for post in posts + lists if "everyone" in (text := text_of(post))]
    assert len(naming) >= 4
    assert not any(markup in text for text in naming for markup in ("@everyone", "**x**", "<@1>"))


async def test_erasure_reaches_invitations_names_and_removals(server):
    other = server.guild.create_text_channel("other")
    await server.slash(server.ana, "tikal new", name="Secret", player2=server.ben, player3=server.cho)
    await server.slash(server.ben, "game join")
    await server.slash(server.dev, "mexica new", other)
    await server.slash(server.ana, "game join", other)
    await server.slash(server.dev, "game kick", other, member=server.ana)
    await server.slash(
        server.dev, "mexica new", server.guild.create_text_channel("third"), player2=server.ana
    )
    await server.erase(server.ana)
    dump = await server.dump()
    assert not any(trace in dump for trace in (str(server.ana.id), "Ana", "Secret"))
    await server.slash(server.cho, "game join")
    await server.slash(server.ben, "game start")
    assert sorted((await table_of(server)).names) == ["Ben", "Cho"]


async def test_offers_imports_and_erasing_oneself_are_no_way_round_the_limit(server):
    await server.take_up("mexica-2", 10)
    await server.abandon(server.mod)
    await server.slash(server.ana, "mexica new", order="joined")
    await server.slash(server.ana, "game computer", level="easy")
    await server.slash(server.ana, "game start")
    await server.slash(server.ana, "game replace", newcomer=server.ben, player="2")
    await server.abandon(server.mod)
    await server.slash(server.ana, "mexica new", player2=server.ben)
    await server.erase(server.ana)
    assert "is the limit" in refused(await server.slash(server.ana, "mexica new", player2=server.ben))
    assert "is the limit" in refused(await server.take_up("mexica-2", 10))


async def test_someone_who_declined_and_came_all_the_same_can_be_invited_back(server):
    await server.slash(server.ana, "mexica new", player2=server.ben)
    for command in ("game leave", "game join"):
        await server.slash(server.ben, command)
    await server.slash(server.ana, "game kick", member=server.ben)
    await server.slash(server.ana, "game invite", member=server.ben)
    assert sum("invites you" in ping for ping in server.pings(server.ben)) == 2
