"""Who else on the machine can read the database and its copies."""

import os
import shutil
import stat
from pathlib import Path

import pytest
from typer.testing import CliRunner

from bot.cli.commands import app
from bot.model import HOUR
from bot.store import schema
from bot.store.atomic_files import draft_of
from bot.store.database import Database
from tests.bot.tables.club import opened
from tests.bot.upkeep.test_daily_backups import Host

pytestmark = pytest.mark.skipif(os.name != "posix", reason="Windows has no such modes")

RELEASES = Path(__file__).parents[2] / "data" / "releases"


@pytest.fixture(autouse=True)
def careless_umask():
    mask = os.umask(0)
    yield
    os.umask(mask)


def mode(file):
    return stat.S_IMODE(file.stat().st_mode)


def modes(folder):
    return {file.name: mode(file) for file in folder.iterdir()}


def released(version, folder):
    path = Path(shutil.copy(RELEASES / str(version) / "sacbe.db", folder))
    path.chmod(0o600)
    return path


async def modes_while_open(path):
    database = Database(path)
    await database.open()
    try:
        return modes(path.parent)
    finally:
        await database.close()


async def test_a_new_database_and_the_files_beside_it_are_private(tmp_path):
    found = await modes_while_open(tmp_path / "sacbe.db")
    assert found == {f"sacbe.db{ending}": 0o600 for ending in ("", "-wal", "-shm", ".lock")}


async def test_the_copy_before_an_upgrade_is_private(tmp_path):
    assert (await modes_while_open(released(2, tmp_path)))["sacbe.db.format-2"] == 0o600


async def test_a_database_keeps_its_mode_and_a_start_narrows_its_side_files_to_match(tmp_path):
    path = tmp_path / "sacbe.db"
    async with opened(path):
        pass
    path.chmod(0o640)
    found = await modes_while_open(path)
    assert (found["sacbe.db"], found["sacbe.db.progress"]) == (0o640, 0o600)
    assert not any(each & ~0o640 for each in found.values())


async def test_daily_backups_and_their_folder_are_private(tmp_path):
    async with opened(tmp_path / "sacbe.db") as club:
        host = Host(club)
        await host.run(HOUR)
    assert mode(host.folder) == 0o700 and list(modes(host.folder).values()) == [0o600]


@pytest.mark.parametrize("command", ["backup", "rescue"])
def test_a_copy_by_command_is_private_and_a_folder_that_was_there_keeps_its_mode(
    tmp_path, monkeypatch, command
):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("SACBE_DATABASE", str(released(3, tmp_path)))
    Path("old").mkdir(mode=0o755)
    for folder, expected in (("old", 0o755), ("new", 0o700)):
        assert CliRunner().invoke(app, [command, f"{folder}/copy.db"]).exit_code == 0
        assert mode(Path(folder)) == expected and modes(Path(folder)) == {"copy.db": 0o600}


def test_a_draft_and_its_journal_are_private_while_they_are_written(tmp_path):
    with draft_of(tmp_path / "copy.db") as draft:
        db = schema.connect(draft)
        db.executescript("BEGIN; CREATE TABLE secrets (text)")
        found = mode(draft.parent), modes(draft.parent)
        db.close()
    assert found == (0o700, {"draft.tmp": 0o600, "draft.tmp-journal": 0o600})
