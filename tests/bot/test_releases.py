"""What a release stored must open whole in every later one. The files in tests/data/releases never change."""

import json
import shutil
from pathlib import Path
from unittest.mock import patch

import discord
import pytest

from bot.chat.controls import Tap
from bot.records import read_record
from harness.server import labels, refused, said, serve

RELEASES = Path(__file__).parent.parent / "data" / "releases"


def meet(server):
    """Gives the server the guild, channels and members that format 1's database knows, by their ids."""

    def with_id(number, make, *arguments):
        with patch.object(server.env.backend, "snowflake", lambda: number):
            return make(*arguments)

    server.guild = server.env.create_guild("Old", id=1000)
    names = ("mexica", "tikal", "finished", "lobby")
    channels = [with_id(2000 + n, server.guild.create_text_channel, name) for n, name in enumerate(names)]
    users = [with_id(3000 + n, server.env.create_user, name) for n, name in enumerate(("Ana", "Ben", "Cho"))]
    server.members = [server.guild.add_member(user) for user in users]
    server.ana, server.ben, server.cho = server.members
    server.channel = channels[0]
    return channels


async def posted(server, channel, custom_id):
    """A message with a button that the old release made."""
    view = discord.ui.View(timeout=None).add_item(discord.ui.Button(label="Old", custom_id=custom_id))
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
        await server.tap(server.ben, "Old", await posted(server, lobby, expected["join"]))
        assert "Start" in labels(server.board(lobby))


async def test_every_button_of_format_1_is_still_known(server, expected):
    assert set(expected["actions"]) <= set(server.bot._taps)
    assert Tap.parse("1|plan-pick|12|3|canal:g4.2") == Tap("plan-pick", 12, 3, "canal:g4.2")


def test_the_record_of_format_1_replays(expected):
    record, history = read_record((RELEASES / "1" / "record.json").read_bytes())
    assert (record.players, list(history.state.scores)) == (["Ana", "Ben"], expected["scores"])
