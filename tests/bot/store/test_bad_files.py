"""What a host can do to the database's file, before a start and while the bot runs."""

import asyncio
import logging
import shutil
import sqlite3
from contextlib import closing
from functools import partial
from pathlib import PureWindowsPath

import pytest

from bot.errors import StorageFailed, Unusable
from bot.model import Setup, Table
from bot.store import database, opening, schema
from bot.store.database import Database
from bot.store.file_watch import uri_of
from bot.tables.loaded_table import Caller
from bot.tables.lobby import seating
from bot.upkeep.database_snapshot import snapshot
from tests.bot.store.damage import spoil_a_page
from tests.bot.tables.club import ANA, BEN, opened


@pytest.fixture
async def path(tmp_path):
    async with opened(tmp_path / "sacbe.db") as club:
        await club.begin_mexica()
    return tmp_path / "sacbe.db"


async def refusal(path):
    with pytest.raises(Unusable) as refused:
        await Database(path).open()
    (line,) = str(refused.value).splitlines()
    return line


async def test_a_new_database_is_announced_with_its_path_and_an_old_one_is_not(tmp_path, caplog):
    caplog.set_level(logging.INFO, "bot")
    for _ in range(2):
        async with opened(tmp_path / "mistyped" / "sacbe.db"):
            assert caplog.text.count(f"new database, with no games, at {tmp_path}/mistyped/sacbe.db") == 1


async def test_an_empty_file_is_not_taken_for_a_new_database(path):
    path.write_bytes(b"")
    path.with_name("sacbe.db-wal").write_bytes(b"moves")
    assert "it is empty" in await refusal(path)
    assert path.read_bytes() == b"" and path.with_name("sacbe.db-wal").read_bytes() == b"moves"
    path.unlink()
    assert "its latest moves are in sacbe.db-wal" in await refusal(path)


async def test_a_first_start_that_is_killed_does_not_stop_the_next(tmp_path, monkeypatch):
    folder, killed = tmp_path / "running", tmp_path / "killed"
    with monkeypatch.context() as patch:
        steps = [*schema.MIGRATIONS, lambda db: shutil.copytree(folder, killed)]
        patch.setattr(schema, "MIGRATIONS", steps)
        async with opened(folder / "sacbe.db"):
            assert list(killed.glob("*unfinished*/draft.tmp"))
    async with opened(killed / "sacbe.db") as club:
        await club.begin_mexica()
    assert not list(killed.glob("*unfinished*"))


async def test_a_path_that_can_be_no_database_is_named(path):
    assert "it is a folder" in await refusal(path.parent)
    assert str(path) in await refusal(path / "sacbe.db")


async def test_a_read_only_database_is_refused_at_the_start(path, monkeypatch):
    # As SQLite opens a file that it may not write. Permissions would not stop root.
    monkeypatch.setattr(schema, "connect", partial(schema.connect, read_only=True))
    assert "it is read-only" in await refusal(path)


@pytest.mark.parametrize("name", ["sacbe.db", "sacbe.db-shm"])
async def test_a_file_without_the_permission_is_named_and_none_is_added(path, monkeypatch, name):
    path.with_name(name).touch()
    before = set(path.parent.iterdir())
    monkeypatch.setattr(opening.os, "access", lambda file, mode: file.name != name)
    assert f"{name} is read-only" in await refusal(path) and set(path.parent.iterdir()) == before


async def test_a_locked_database_is_refused_at_the_start(path):
    with closing(schema.connect(path)) as other:
        other.execute("BEGIN IMMEDIATE")
        assert "another program has locked it" in await refusal(path)


@pytest.mark.parametrize("damage", [spoil_a_page, lambda path: path.write_bytes(path.read_bytes()[:9000])])
async def test_a_damaged_database_is_refused_untouched(path, damage):
    damage(path)
    before = path.read_bytes()
    assert "it is damaged" in await refusal(path) and path.read_bytes() == before


async def test_damage_that_the_start_did_not_look_for_refuses_the_move(path, monkeypatch):
    monkeypatch.setattr(opening, "CHECKED_BYTES", 0)
    spoil_a_page(path)
    async with opened(path) as club:
        with pytest.raises(StorageFailed, match="damaged"):
            await club.play(ANA, "save")


def delete(path, backup):
    path.unlink()


def replace(path, backup):
    backup.replace(path)


def overwrite(path, backup):
    shutil.copyfile(backup, path)


@pytest.mark.parametrize("mishap", [delete, replace, overwrite])
async def test_moves_are_refused_once_the_file_is_gone_or_another(path, mishap, caplog):
    with snapshot(path) as taken:
        taken.copy_to(backup := path.with_name("backup.db"))
    async with opened(path) as club:
        await club.play(ANA, "save")
        mishap(path, backup)
        for _ in range(2):
            with pytest.raises(StorageFailed):
                await club.play(ANA, "end")
    (error,) = [record.getMessage() for record in caplog.records if record.name.startswith("bot.store")]
    assert str(path) in error and "deleted, moved or replaced" in error


async def test_a_database_that_is_moved_keeps_its_moves_and_spoils_no_file_in_its_place(path):
    with snapshot(path) as taken:
        taken.copy_to(backup := path.with_name("backup.db"))
    async with opened(path) as club:
        await club.play(ANA, "save")
        moved = path.rename(path.with_name("moved.db"))
        backup.rename(path)
    for file, last in ((moved, "save"), (path, "start H8")):
        async with opened(file) as club:
            assert (await club.look()).history.log()[-1] == last


async def test_upkeep_by_another_program_stops_no_move(path):
    async with opened(path) as club:
        await club.play(ANA, "save")
        with closing(sqlite3.connect(path)) as other:
            other.executescript("VACUUM; PRAGMA wal_checkpoint(TRUNCATE)")
        await club.play(ANA, "end")
        assert (await club.look()).mover.user == BEN.user


def holders(folder):
    return [file.name for file in folder.iterdir() if b"Xochitl" in file.read_bytes()]


async def seat_xochitl(club):
    caller = Caller(77, "Xochitl")
    await club.services.tables.open_table(
        Table(guild=1, channel=8, game="tikal", setup=Setup()), lambda loaded: seating.join(loaded, caller)
    )
    await club.settle()
    return caller


async def test_a_name_erased_during_a_backup_is_gone_once_that_ends(path, monkeypatch):
    monkeypatch.setattr(database, "SCRUB_RETRY_SECONDS", 0.01)
    async with opened(path) as club:
        caller = await seat_xochitl(club)
        with snapshot(path):
            await club.services.erasure.erase(caller)
            assert holders(path.parent)
        await asyncio.wait_for(club.services.database._scrubbing, 60)
        assert not holders(path.parent)


async def test_a_name_erased_during_a_backup_is_gone_after_a_restart(path):
    async with opened(path) as club:
        caller = await seat_xochitl(club)
        reader = schema.connect(path, read_only=True)
        reader.executescript("BEGIN; SELECT * FROM tables")
        await club.services.erasure.erase(caller)
    reader.close()
    assert holders(path.parent)
    async with opened(path):
        assert not holders(path.parent)


@pytest.mark.parametrize("typed", [r"\\nas\games\tikal.db", r"C:\50% off #1\what?.db"])
def test_sqlite_is_given_a_windows_path_as_it_was_typed(tmp_path, monkeypatch, typed):
    monkeypatch.chdir(tmp_path)
    sqlite3.connect(uri_of(PureWindowsPath(typed), "mode=rwc"), uri=True).close()
    assert [file.name for file in tmp_path.iterdir()] == [typed]


async def test_an_sqlite_that_is_too_old_is_named_before_anything_is_made(tmp_path, monkeypatch):
    monkeypatch.setattr(sqlite3, "sqlite_version_info", (3, 31, 1))
    assert "needs SQLite 3.32" in await refusal(tmp_path / "sacbe.db")
    assert not (tmp_path / "sacbe.db").exists()


async def test_commits_are_flushed_through_the_cache_of_a_mac(tmp_path):
    async with opened(tmp_path / "sacbe.db") as club:
        assert await club.services.database.write(lambda db: db.execute("PRAGMA fullfsync").fetchone()) == (
            1,
        )
