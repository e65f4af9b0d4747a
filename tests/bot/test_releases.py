"""What a release stored must open whole in every later one. The files in tests/data/releases never change."""

import json
import re
import shutil
from pathlib import Path
from unittest.mock import patch

import discord
import pytest

from bot.chat.messages.controls import Tap
from bot.records import read_record
from harness.server import controls, labels, refused, said, serve, text_of

RELEASES = Path(__file__).parent.parent / "data" / "releases"


def meet(server, channels=("mexica", "tikal", "finished", "lobby")):
    """Gives the server the guild, channels and members that a stored database knows, by their ids."""

    def with_id(number, make, *arguments):
        with patch.object(server.env.backend, "snowflake", lambda: number):
            return make(*arguments)

    server.guild = server.env.create_guild("Old", id=1000)
    channels = [with_id(2000 + n, server.guild.create_text_channel, name) for n, name in enumerate(channels)]
    names = ("Ana", "Ben", "Cho", "Dev", "Eve", "Mod")
    users = [with_id(3000 + n, server.env.create_user, name) for n, name in enumerate(names)]
    server.members = [server.guild.add_member(user) for user in users]
    server.ana, server.ben, server.cho, server.dev, server.eve, server.mod = server.members
    server.channel = channels[0]
    return channels


async def posted(server, channel, custom_id, value=None):
    """A message with a button that the old release made, or with a list that has this value."""
    button = discord.ui.Button(label="Old", custom_id=custom_id)
    options = [discord.SelectOption(label="Old", value=value or "-")]
    view = discord.ui.View(timeout=None)
    view.add_item(discord.ui.Select(custom_id=custom_id, options=options) if value else button)
    view.stop()
    with server.env.time_context():
        return await server.bot.get_partial_messageable(channel.id).send(view=view, nonce=custom_id[:25])


@pytest.fixture
def expected():
    return json.loads((RELEASES / "1" / "expected.json").read_text())


async def test_the_database_of_format_1_opens_whole_and_play_goes_on(tmp_path, expected):
    async with serve(tmp_path / "empty.db") as server:
        mexica, tikal, finished, lobby = channels = meet(server)
        server.path = Path(shutil.copy(RELEASES / "1" / "sacbe.db", tmp_path))
        await server.restart()
        await server.wait(minutes=5)
        assert [await server.log(channel) for channel in channels] == expected["logs"]
        assert [ping[:2] for ping in server.wire.pings] == [(tikal.id, server.ana.id)], "an undelivered ping"
        await server.tap(server.ana, "Old", await posted(server, mexica, expected["undo"]))
        assert await server.log() == expected["logs"][0][:-1]
        assert "K11" in said(await server.slash(server.ben, "plan"))
        await server.slash(server.ana, "tikal bid", tikal, points=2)
        assert (await server.log(tikal))[-1] == "bid 3", "an autobid"
        assert "Europe/Paris" in refused(await server.slash(server.cho, "settings"))
        assert "rating" in said(await server.slash(server.ben, "stats", finished))
        for member in (server.ana, server.ben):
            await server.tap(member, "Old", await posted(server, mexica, "1|agree|2|0|pause"))
        assert "paused by agreement" in server.posts()[-1].content, "Cho's vote still counts"
        results = await server.bot.services.queries.results(1)
        assert results == [(0, 3000, 127, 2, False), (1, 3001, 137, 1, False)]
        await server.tap(server.ben, "Old", await posted(server, lobby, expected["join"]))
        assert "Start" in labels(server.board(lobby))


def reworded(text):
    """Today's notices ping those who must answer, and say a little more."""
    for new, old in [
        ("<@3000> and <@3001>.", "Ana and Ben."),
        (", with 10 AP to come", ""),
        (" If it plays most of their turns, they come last.", ""),
        (" It would end now, with no result.", ""),
        ("<@3000> has missed", "Ana has missed"),
        ("<@3001> may now", "The other players may now"),
        (
            "their seat in Mexica. Its result counts for Ben, who began the game.",
            "the seat of Ben in Mexica.",
        ),
    ]:
        text = text.replace(new, old)
    return re.sub(r" This is game \d+\.$|\nU?n?[Rr]ated\. `/history game.*", "", text)


async def test_the_notices_that_waited_in_format_1_say_what_its_release_would_have(tmp_path):
    """waiting.json is what that release posts from waiting.db, which holds every sentence that it had."""
    expected = json.loads((RELEASES / "1" / "waiting.json").read_text("utf-8"))
    async with serve(tmp_path / "empty.db") as server:
        channels = dict(zip(expected, meet(server, expected), strict=True))
        await server.restart(days=7, hours=1)
        server.path = Path(shutil.copy(RELEASES / "1" / "waiting.db", tmp_path))
        await server.restart()
        await server.wait(hours=1, minutes=5)
        (warning,) = server.posts(overdue := channels.pop("overdue"))
        assert "a last warning" in warning.content, "it takes the reminder's place, and the deadline waits"
        for name, channel in channels.items():
            posts = server.posts(channel)
            assert len(posts) == len(expected[name]), name
            for post, old in zip(posts, expected[name], strict=True):
                if name == "took-back":
                    assert "Ana took this back: “Ana laid a canal on D2–D3 and saved 1" in post.content
                else:
                    # That the game waits is now a message of its own.
                    assert reworded(post.content) == old["text"].split(" No person is left playing")[0], name
                if not any(button.startswith("1|costs|") for button in old["buttons"]):
                    actions = [control["custom_id"].split("|")[1] for control in controls(post)]
                    assert actions[: len(old["buttons"])] == [
                        button.split("|")[1] for button in old["buttons"]
                    ]
        await server.tap(server.eve, "Take the seat", server.board(channels["offer"]))
        assert (await server.loaded(channels["offer"])).table.names == ("Ana", "Eve")
        await server.wait(hours=4)
        assert reworded(server.board(overdue).content) == expected["overdue"][-1]["text"]


async def test_every_button_of_format_1_is_still_known(server, expected):
    assert set(expected["actions"]) <= set(server.bot._taps)
    assert Tap.parse("1|plan-pick|12|3|canal:g4.2") == Tap("plan-pick", 12, 3, "canal:g4.2")


async def test_the_pickers_of_format_1_still_play_and_lead_into_the_console(server):
    await server.begin_mexica()

    async def use(member, action, stamp, argument, value=None):
        message = await posted(server, server.channel, f"1|{action}|1|{stamp}|{argument}", value)
        result = await (member.select(message, [value]) if value else server.tap(member, "Old", message))
        assert server.consoles(member)
        return said(result)

    revision = (await server.loaded()).table.revision
    assert "6 AP left" in await use(server.ana, "pick", revision, "canal:")
    assert "6 AP left" in await use(server.ana, "pick", revision, "canal:all", "g3")
    assert "laid a canal on D2–D3" in await use(server.ana, "pick", revision, "canal:g3", "pcanal D2 D3")
    assert "changed nothing" in await use(server.ana, "do", revision, "save")
    assert "saved 1 action token" in await use(server.ana, "do", revision + 1, "save")
    assert "You would move to H9" in await use(server.ben, "plan-pick", 0, "move:", "pgo H9")
    assert "save 1 action token" in await use(server.ben, "plan-do", 1, "save")
    assert "save 1 action token" not in await use(server.ben, "plan-undo", 2, "")


def test_the_record_of_format_1_replays(expected):
    record, history = read_record((RELEASES / "1" / "record.json").read_bytes())
    assert (record.players, list(history.state.scores)) == (["Ana", "Ben"], expected["scores"])


async def test_the_database_buttons_and_record_of_format_2_open_whole(tmp_path):
    expected = json.loads((RELEASES / "2" / "expected.json").read_text())
    async with serve(tmp_path / "empty.db") as server:
        mexica, tikal, finished, printed = channels = meet(server, ("mexica", "tikal", "finished", "printed"))
        server.path = Path(shutil.copy(RELEASES / "2" / "sacbe.db", tmp_path))
        await server.restart()
        await server.wait(minutes=5)
        assert [await server.log(channel) for channel in channels] == expected["logs"]
        assert [ping[:2] for ping in server.wire.pings] == [(printed.id, server.ben.id)], (
            "an undelivered ping"
        )
        assert set(expected["actions"]) <= set(server.bot._taps)
        for member, channel, button in [
            (server.ana, mexica, "key"),
            (server.ana, mexica, "agree"),
            (server.ben, mexica, "agree"),
            (server.eve, mexica, "accept"),
            (server.cho, tikal, "reclaim"),
        ]:
            await server.tap(member, "Old", await posted(server, channel, expected["buttons"][button]))
        loaded = await server.loaded()
        assert loaded.history.log()[-1] == "save" and loaded.table.clock.is_paused
        assert loaded.table.names == ("Ana", "Ben", "Eve") and loaded.table.seats[1].plan.commands == [
            ["canal K11"]
        ]
        await server.slash(server.ana, "tikal bid", tikal, points=2)
        assert (await server.log(tikal))[-1] == "bid 3" and await server.mover(tikal) is server.cho
        assert "skipping Ana" in said(await server.slash(server.ana, "history", finished))
        assert "won 1 of 1" in said(await server.slash(server.ana, "stats", finished))
        assert (await server.bot.services.queries.preferences(server.cho.id)).view == "text"
    record, history = read_record((RELEASES / "2" / "record.json").read_bytes())
    assert record.options["neutral_temples"] and history.log()[-1].startswith("discard")
    assert history.log() == expected["logs"][3][:-1]


async def test_the_database_and_buttons_of_format_3_open_whole(tmp_path):
    expected = json.loads((RELEASES / "3" / "expected.json").read_text())
    async with serve(tmp_path / "empty.db") as server:
        mexica, lobby, finished, league = meet(server, ("mexica", "lobby", "finished", "league"))
        server.path = Path(shutil.copy(RELEASES / "3" / "sacbe.db", tmp_path))
        await server.restart()

        async def tap(member, channel, button):
            return await server.tap(member, "Old", await posted(server, channel, expected["buttons"][button]))

        assert [await server.log(channel) for channel in (mexica, finished)] == expected["logs"]
        assert set(expected["actions"]) <= set(server.bot._taps)
        await tap(server.ben, mexica, "rewind")
        assert await server.log() == expected["logs"][0][:-2], "Ana's vote still counts"
        await tap(server.ben, lobby, "accept")
        assert (await server.loaded(lobby)).table.status == "running"
        server.bot.services.searches.review = None
        review = said(await tap(server.ben, finished, "review"))
        assert "Opening night" in review and "Costliest turns" in review
        assert "lesson 2 of" in said(await tap(server.cho, mexica, "lesson"))
        standings = (await server.slash(server.mod, "league export", league)).response.attachments[0]
        assert (await standings.read()).decode("utf-8-sig").splitlines() == expected["standings"]
        await server.slash(server.dev, "tikal new", finished)
        assert (await server.loaded(finished)).table.setup.overdue == "skip", "the server's default"


async def test_the_database_and_buttons_of_format_4_open_whole(tmp_path):
    expected = json.loads((RELEASES / "4" / "expected.json").read_text())
    async with serve(tmp_path / "empty.db") as server:
        channels = dict(zip(expected["channels"], meet(server, expected["channels"]), strict=True))
        await server.restart(hours=21, minutes=1)
        server.path = Path(shutil.copy(RELEASES / "4" / "sacbe.db", tmp_path))
        await server.restart()

        async def tap(member, name, button):
            old = await posted(server, channels[name], expected["buttons"][button])
            await server.tap(member, "Old", old)
            await server.wait(minutes=4)

        assert {name: await server.log(channels[name]) for name in expected["logs"]} == expected["logs"]
        await tap(server.cho, "vote", "rewind")
        assert await server.log(channels["vote"]) == expected["logs"]["vote"][:-2], "Ben's yes still counts"
        await tap(server.cho, "terms", "accept")
        assert (await server.loaded(channels["terms"])).table.status == "lobby", "Ben has yet to agree again"
        await tap(server.ben, "terms", "terms")
        assert (await server.loaded(channels["terms"])).table.status == "running"
        for member in (server.ana, server.ben, server.cho):
            await tap(member, "league", "end league")
        assert any("**Cup** is over" in text_of(post) for post in server.posts(channels["league"]))
        await server.wait(hours=3)
        assert await server.log(channels["warned"]) == [*expected["logs"]["warned"], "end"], "Ana was warned"
        assert await server.log(channels["refusing"]) == expected["logs"]["refusing"], "its clock stood still"
        assert "it is your turn" in server.board(channels["refusing"]).content
