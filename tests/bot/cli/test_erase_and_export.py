import asyncio
import shutil
import sqlite3
import time
from contextlib import closing

import discord
import pytest
from filelock import FileLock
from typer.testing import CliRunner

from bot.cli import erase_and_export
from bot.cli.commands import app
from bot.model import DAY, Where
from bot.model.notices import PlayerErased
from bot.store import bot_state
from harness.loopback.server import loopback
from harness.server import serve
from tests.bot.chat.leagues.seasons import begin, exported, standings
from tests.bot.tables.club import ANA, BEN, CHO, DEV, HERE, opened
from tests.bot.test_releases import RELEASES


@pytest.fixture
def path(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("SACBE_DATABASE", str(tmp_path / "sacbe.db"))
    return tmp_path / "sacbe.db"


@pytest.fixture
async def stopped(path):
    """A game of three in which it is Ana's turn. The bot stopped ten days ago."""
    async with opened(path, time.time() - 10 * DAY) as club:
        await club.begin_mexica(3, pace="1 day")
        await club.services.preferences.save(DEV.user, {"notify": "dm"}, sets_away=False)
    return club


async def sacbe(*arguments, typing=""):
    words = [str(argument) for argument in arguments]
    return await asyncio.to_thread(CliRunner().invoke, app, words, input=typing, catch_exceptions=False)


def rows(path, query):
    with closing(sqlite3.connect(path)) as db:
        return db.execute(query).fetchall()


def holds(path, text):
    return any(text.encode() in file.read_bytes() for file in path.parent.glob(f"{path.name}*"))


async def test_with_the_bot_down_the_news_waits_and_the_next_player_has_their_whole_time(stopped, path):
    before = rows(path, "SELECT last_seen, downtime FROM host")
    ((alarm,),) = rows(path, "SELECT alarm FROM tables")
    assert holds(path, "Ana")
    result = await sacbe("erase", ANA.user, typing="y\n")
    assert result.exit_code == 0 and "(Ana). Games: 1, running: 1." in result.stdout
    assert (
        not holds(path, "Ana") and not holds(path, f":{ANA.user}") and not list(path.parent.glob("*.erase-*"))
    )
    assert rows(path, "SELECT last_seen, downtime FROM host") == before
    async with opened(path, time.time() + 10 * DAY) as club:
        await club.wait(minutes=2)
        assert PlayerErased(seat=0) in club.posted and (await club.look()).mover.user == BEN.user
    assert rows(path, "SELECT alarm FROM tables") == [(pytest.approx(alarm, abs=300),)]
    assert "the id is wrong, or they are erased" in (await sacbe("erase", ANA.user, "--yes")).stderr


async def test_with_the_bot_down_the_clock_of_the_player_to_move_is_as_it_was(stopped, path):
    clock = "SELECT alarm, stalls_at, json_extract(body, '$.clock.started') FROM tables"
    before = rows(path, clock)
    assert (await sacbe("erase", CHO.user, "--yes")).exit_code == 0
    assert rows(path, clock) == before and not holds(path, "Cho")


async def test_a_league_follows_an_erasure_that_was_made_while_the_bot_was_down(path, words):
    async with serve(path, words=words) as server:
        await begin(server, size=4, rounds=3)
        picture = standings(server).attachments[0].id
        await server.env.restart_bot(discord.AutoShardedClient(intents=discord.Intents(guilds=True)))
        assert "Leagues: 1" in (await sacbe("erase", server.ana.id, "--yes")).stdout
        assert not holds(path, str(server.ana.id))
        await server.restart()
        await server.wait(minutes=2)
        assert standings(server).attachments[0].id != picture
        assert "Ana" not in str(await exported(server))


async def test_an_erasure_does_not_hide_that_a_backup_was_restored(stopped, path):
    shutil.copy(path, "backup.db")
    async with opened(path, stopped.now) as club:
        await club.play(ANA, "canal d2 d3")
        used = await club.services.database.read(bot_state.last_ids)
    shutil.copy("backup.db", path)
    await sacbe("erase", ANA.user, "--yes")
    assert rows(path, "SELECT min(id) FROM notices")[0][0] > used["notices"]
    async with opened(path) as club:
        assert club.services.restores._unchecked == [Where(HERE.channel, 1)]


async def test_a_request_that_a_running_bot_has_not_seen_stays_until_it_does(stopped, path, monkeypatch):
    monkeypatch.setattr(erase_and_export, "WAIT_SECONDS", 1)
    with FileLock(f"{path}.lock"):
        result = await sacbe("erase", CHO.user, "--yes")
        assert result.exit_code == 1 and "not erased them yet" in result.stderr
    async with opened(path) as club:
        await club.wait(minutes=1)
        assert PlayerErased(seat=2) in club.posted
    assert not holds(path, "Cho") and not list(path.parent.glob("*.erase-*"))


async def test_beside_the_real_bot_both_work_and_the_table_is_told(path):
    async with loopback(path) as server:
        await server.start()
        await server.begin_mexica()
        assert (await sacbe("export", server.ben.id, "ben")).exit_code == 0
        assert b'"Ben"' in (path.parent / "ben" / "mexica-1.json").read_bytes()
        earlier = {message.id for message in server.channel.history()}
        result = await sacbe("erase", f"<@{server.ben.id}>", "--yes")
        assert result.exit_code == 0 and "The bot is running" in result.stdout
        await server.until(lambda: {message.id for message in server.channel.history()} - earlier)
        assert await server.process.terminate() == 0 and not server.process.faults
    assert not holds(path, str(server.ben.id)) and holds(path, str(server.ana.id))


@pytest.mark.parametrize("typing", ["n\n", "\n", ""])
async def test_without_a_yes_nothing_is_erased_or_asked_of_the_bot(stopped, path, typing):
    result = await sacbe("erase", ANA.user, typing=typing)
    assert result.exit_code == 1 and "Nothing was erased" in result.stderr
    assert holds(path, "Ana") and not list(path.parent.glob("*.erase-*"))


async def test_someone_with_only_settings_has_no_records_and_can_be_erased(stopped, path):
    assert "played in no game" in (await sacbe("export", DEV.user)).stdout
    assert (await sacbe("erase", DEV.user, "--yes")).exit_code == 0
    assert rows(path, "SELECT * FROM preferences") == [] and not list(path.parent.glob("sacbe-*"))


async def test_ids_are_read_as_people_paste_them(stopped):
    for typed in (
        " 9001 ",
        "<@9001>",
        "<@!9001>",
        "@9001",
        "90 01",
        "'9001'",
        "\\<@9001>",
        "\u20689001\u2069",
    ):
        assert "User 9001 (Ana)" in (await sacbe("erase", typed)).stdout
    for typed in ("Ana", "", "0", "<@&9001>", "<#9001>", "9.001e3", "9" * 19, "9" * 5000):
        assert "is no user id" in (await sacbe("erase", typed, "--yes")).stderr
    assert "names user 12345" in (await sacbe("export", 12345)).stderr


async def test_an_export_is_what_the_command_gives_and_names_a_damaged_game(path):
    async with opened(path) as club:
        for players in (3, 2, 3):
            await club.begin_mexica(players)
            _, record = await club.services.queries.record(HERE)
            await club.services.database.write(
                lambda db: db.execute("UPDATE tables SET status = 'abandoned'")
            )
        await club.services.database.write(lambda db: db.execute("UPDATE tables SET body = '' WHERE id = 1"))
        result = await sacbe("export", CHO.user)
    assert result.exit_code == 1 and "Game 1 is left out" in result.stderr
    assert {file.name: file.read_bytes() for file in path.with_name("sacbe-9003").iterdir()} == {
        "mexica-3.json": record
    }
    assert "already exists" in (await sacbe("export", CHO.user)).stderr


@pytest.mark.parametrize("command", [["export"], ["erase", "--yes"]])
async def test_a_missing_or_older_database_is_left_as_it_is(path, command):
    assert "There is no database" in (await sacbe(*command, 5)).stderr and not path.exists()
    shutil.copyfile(RELEASES / "3" / "sacbe.db", path)
    assert "an older release's" in (await sacbe(*command, 5)).stderr
    assert rows(path, "PRAGMA user_version") == [(3,)]
