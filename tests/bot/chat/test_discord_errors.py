"""Each kind of Discord's errors is taken for what it is."""

import re
from pathlib import Path
from types import SimpleNamespace

import discord
import pytest

import bot
from bot.chat.gateway.discord_errors import Kind, kind_of
from bot.delivery.messenger import TryLater

SENDING = r"/channels/\d+/messages"


def answered(status, code=0):
    return discord.HTTPException(SimpleNamespace(status=status, reason=""), {"code": code, "message": ""})


@pytest.mark.parametrize(
    ("kind", "codes"),
    [
        (Kind.PASSING, (30046, 40003, 40004, 160006, 160007)),
        (Kind.CHANNEL, (10003, 50001, 50013, 50083, 160005)),
        (Kind.DM, (50007, 50278)),
        (Kind.UPLOADS, (40005, 400001)),
        (Kind.TITLE, (20031, 200001)),
        (Kind.OURS, (50035,)),
    ],
)
def test_a_code_decides_whatever_its_status(kind, codes):
    assert {kind_of(answered(status, code)) for status in (400, 403, 404) for code in codes} == {kind}


def test_the_status_decides_for_an_unknown_code():
    kinds = [kind_of(answered(status, 999)) for status in (400, 403, 404, 413, 429, 503)]
    assert kinds == [Kind.OURS, Kind.CHANNEL, Kind.CHANNEL, Kind.UPLOADS, Kind.PASSING, Kind.PASSING]
    assert (kind_of(ConnectionResetError()), kind_of(KeyError())) == (Kind.PASSING, Kind.OURS)


def test_only_the_table_reads_a_code_or_a_status():
    reading = re.compile(r"discord\.(NotFound|Forbidden|DiscordServerError)|\berror\.(code|status)\b")
    files = Path(bot.__file__).parent.rglob("*.py")
    assert [file.name for file in files if reading.search(file.read_text())] == ["discord_errors.py"]


def test_a_failure_names_its_cause():
    failure = TryLater()
    failure.__cause__ = answered(400, 40004)
    assert "40004" in str(failure) and str(TryLater("not connected")) == "not connected"


@pytest.mark.parametrize("code", [40004, 160006, 160007])
async def test_a_passing_400_is_tried_again_ever_less_often_until_the_ping_arrives(server, code):
    await server.begin_mexica()
    server.wire.pings.clear()
    server.wire.calls.clear()
    server.wire.fail("POST", SENDING, 400, code)
    await server.play(server.ana, "end")
    await server.wait(hours=1)
    assert 4 <= server.wire.calls.count(("POST", f"/channels/{server.channel.id}/messages")) <= 8
    server.wire.mend()
    await server.wait(hours=1)
    assert len(server.pings(server.ben)) == 1


async def test_a_dm_without_a_shared_server_is_tried_once_and_goes_to_the_channel(server):
    await server.begin_mexica()
    await server.slash(server.ben, "settings", notify="dm")
    server.wire.restrictions.strangers.add(server.ben.id)
    server.wire.pings.clear()
    await server.play(server.ana, "end")
    await server.wait(minutes=5)
    assert [ping[:2] for ping in server.wire.pings] == [(server.channel.id, server.ben.id)]
    assert server.wire.restrictions.met == {50278: 1}
