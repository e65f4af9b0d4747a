"""`sacbe run`, with every way to Discord replaced."""

import asyncio
import logging
import os
import signal
import subprocess
import sys
import time
from pathlib import Path
from ssl import SSLError
from unittest.mock import AsyncMock, Mock

import aiohttp
import discord
import pytest
from typer.testing import CliRunner

from bot.app import create_bot
from bot.cli import run, terminal
from bot.cli.commands import app
from bot.config import Settings
from bot.store import tables
from bot.tables.errors import SHUTTING_DOWN
from harness.server import refused, serve

TOKEN = "abc.not-a-real-token.xyz"
ROOT = Path(__file__).parents[3]
#: `sacbe run`, with a login that only runs the bot's own set-up.
OFFLINE_RUN = """
import discord, bot.cli
async def start(self, token):
    await self.setup_hook()
discord.Client.start = start
discord.http.HTTPClient.request = None
bot.cli.main()
"""


@pytest.fixture(autouse=True)
def surroundings(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.delenv("DISCORD_TOKEN", raising=False)
    monkeypatch.setenv("SACBE_DATABASE", str(tmp_path / "sacbe.db"))
    monkeypatch.setattr(run, "start_logging", Mock())


def test_settings_come_from_a_dotenv_file_as_windows_saves_it(tmp_path):
    (tmp_path / ".env").write_bytes(f'\ufeffDISCORD_TOKEN = "{TOKEN} "\r\nOTHER=1\r\n'.encode())
    assert Settings().token == TOKEN and TOKEN not in repr(Settings())


def test_the_factory_needs_no_token_and_no_privileged_intent(tmp_path):
    bot = create_bot()
    assert isinstance(bot, discord.AutoShardedClient) and bot.intents == discord.Intents(guilds=True)
    assert bot.services.database.path == tmp_path / "sacbe.db" and not bot.services.database.path.exists()


@pytest.mark.parametrize(
    ("token", "error", "advice"),
    [
        ("", None, "DISCORD_TOKEN is not set"),
        ("“abc”", None, "unusual character"),
        (TOKEN, discord.LoginFailure(), "rejected the token"),
        (TOKEN, ConnectionRefusedError("no route"), "Can't reach Discord"),
        (TOKEN, aiohttp.ClientConnectorCertificateError(Mock(), SSLError("untrusted")), "untrusted"),
        (TOKEN, discord.ConnectionClosed(Mock(), shard_id=0, code=4011), "too many servers"),
        (TOKEN, discord.ConnectionClosed(Mock(), shard_id=0, code=4012), "Update Sacbe"),
        (TOKEN, discord.PrivilegedIntentsRequired(0), "does not allow the intents"),
    ],
)
def test_a_start_that_fails_gets_a_short_instruction(monkeypatch, token, error, advice):
    async def login(self, token):
        raise error

    monkeypatch.setattr(discord.http.HTTPClient, "static_login", login)
    result = CliRunner().invoke(app, ["run"], env={"DISCORD_TOKEN": token}, catch_exceptions=False)
    assert result.exit_code == 1 and advice in result.stderr and TOKEN not in result.stderr


def test_the_token_is_never_logged():
    try:
        raise ValueError(TOKEN)
    except ValueError:
        record = logging.LogRecord("x", logging.ERROR, "", 0, "with %s", (TOKEN,), sys.exc_info())
    line = terminal._Redacting(TOKEN).format(record)
    assert line.count("[token]") == 2 and TOKEN not in line


async def test_the_invite_link_asks_for_exactly_the_permissions_needed(tmp_path, caplog):
    caplog.set_level(logging.INFO, "bot")
    async with serve(tmp_path / "sacbe.db") as server:
        await server.restart()
        assert sum(method == "PUT" for method, _ in server.wire.calls) == 1, (
            "unchanged commands are not synced"
        )
    asked = discord.Permissions(int(caplog.text.split("permissions=")[1].split()[0]))
    assert {name for name, value in asked if value} == {
        *("read_messages", "send_messages", "send_messages_in_threads", "attach_files"),
        *("embed_links", "read_message_history", "create_public_threads"),
    }


async def test_a_second_process_on_the_same_database_refuses_to_start_and_says_why(tmp_path):
    environment = os.environ | {"DISCORD_TOKEN": TOKEN, "PYTHONPATH": str(ROOT)}
    async with serve(tmp_path / "sacbe.db") as server:
        second = await asyncio.to_thread(
            subprocess.run,
            [sys.executable, "-c", OFFLINE_RUN, "run"],
            env=environment,
            capture_output=True,
            text=True,
        )
        await server.begin_mexica()
    assert second.returncode == 1 and "another Sacbe process is using it" in second.stderr
    assert "Traceback" not in second.stderr


async def test_sigterm_finishes_the_action_in_flight_and_closes_the_database(tmp_path, monkeypatch):
    async with serve(tmp_path / "sacbe.db") as server:
        await server.begin_mexica()
        monkeypatch.setattr(run, "create_bot", lambda settings: server.bot)
        monkeypatch.setattr(server.bot, "start", lambda token: asyncio.Event().wait())
        monkeypatch.setattr(server.bot, "_async_setup_hook", AsyncMock())
        serving = asyncio.create_task(run.serve(Settings()))
        commands = server.slash(server.ana, "play", actions="save; end"), server.slash(server.ben, "score")
        (move, late), events = await server.hold(*commands)
        note_applied, close_gate, closing = tables.note_applied, server.bot._admission.close, asyncio.Event()
        monkeypatch.setattr(server.bot._admission, "close", lambda: closing.set() or close_gate())

        def interrupt(*arguments):
            os.kill(os.getpid(), signal.SIGTERM)
            time.sleep(0.3)
            note_applied(*arguments)

        monkeypatch.setattr(tables, "note_applied", interrupt)
        server.wire.pings.clear()
        server.env.backend.emit(*events[0])
        await closing.wait()
        server.env.backend.emit(*events[1])
        await serving
        assert not [task for task in asyncio.all_tasks() if task.get_coro().__qualname__ == "Event.wait"]
        assert (
            move.response.attachments
            and SHUTTING_DOWN in refused(late)
            and len(server.pings(server.ben)) == 1
        )
        assert not (tmp_path / "sacbe.db-wal").exists()
        await server.restart()
        assert (await server.log())[3:] == ["save", "end"] and len(server.pings(server.ben)) == 1
