import logging
import shutil
from contextlib import closing
from threading import Event

import pytest

from bot.config import Settings
from bot.model import DAY, HOUR, MINUTE, Setup, Table
from bot.store import bot_state, schema
from bot.tables.lobby import seating
from bot.upkeep import daily_backups
from bot.upkeep.backup_folder import BackupFolder, kept_in
from bot.upkeep.daily_backups import DailyBackups
from bot.upkeep.database_snapshot import snapshot
from harness.server import serve
from tests.bot.store.damage import spoil_a_page
from tests.bot.tables.club import ANA, HERE, opened
from tests.bot.test_releases import RELEASES


class Host:
    """Calls the backups every minute, as the service does."""

    def __init__(self, club, **settings):
        self.club, self.path = club, club.services.database.path
        self.settings = Settings(sacbe_database=self.path, _env_file=None, **settings)
        self.folder = self.settings.backup_folder
        self.restart()

    def restart(self):
        services = self.club.services
        self.backups = DailyBackups(self.settings, services.database, services.jobs, lambda: self.club.now)

    async def run(self, seconds):
        for _ in range(int(seconds // MINUTE)):
            self.club.now += MINUTE
            self.backups.start_if_due()
            await self.club.settle()

    def numbers(self):
        return [backup.number for backup in kept_in(self.folder)]


@pytest.fixture
async def host(tmp_path):
    async with opened(tmp_path / "sacbe.db") as club:
        await club.begin_mexica()
        yield Host(club)


def errors(caplog):
    ours = (record for record in caplog.records if record.name == daily_backups.__name__)
    return [record.getMessage() for record in ours if record.levelno >= logging.ERROR]


async def test_one_is_taken_each_day_and_seven_are_kept(host):
    await host.run(20 * MINUTE)
    assert not host.folder.exists()
    await host.run(9 * DAY)
    assert host.numbers() == [3, 4, 5, 6, 7, 8, 9] and len(list(host.folder.iterdir())) == 7
    async with opened(kept_in(host.folder)[-1].file) as restored:
        assert (await restored.look()).history.log() == (await host.club.look()).history.log()


async def test_the_running_bot_takes_them(tmp_path, words):
    async with serve(tmp_path / "sacbe.db", words=words) as server:
        await server.begin_mexica()
        await server.wait(hours=2)
    assert len(kept_in(tmp_path / "sacbe.db.backups")) == 1


@pytest.mark.parametrize(("setting", "numbers"), [("0", []), ("1", [3]), ("2", [2, 3])])
async def test_a_setting_says_how_many(host, monkeypatch, setting, numbers):
    monkeypatch.setenv("SACBE_BACKUPS", setting)
    host = Host(host.club)
    await host.run(3 * DAY)
    assert host.numbers() == numbers


async def test_restarts_neither_double_nor_skip_one(host):
    for _ in range(15):
        host.restart()
        await host.run(2 * HOUR)
    assert host.numbers() == [1, 2]


async def test_no_job_is_started_between_two(host, monkeypatch):
    await host.run(HOUR)
    monkeypatch.setattr(host.club.services.jobs, "start", lambda work: pytest.fail("nothing is due"))
    await host.run(23 * HOUR)


@pytest.mark.parametrize("step", [-400 * DAY, 400 * DAY])
async def test_after_a_step_of_the_clock_the_latest_are_still_the_ones_kept(host, step):
    host = Host(host.club, sacbe_backups=2)
    await host.run(2 * DAY)
    host.club.now += step
    await host.run(2 * DAY)
    assert host.numbers() == [3, 4]


async def test_a_clock_that_jumps_to_and_fro_does_not_use_up_the_backups(host):
    for step in (10 * DAY, -10 * DAY) * 10:
        host.club.now += step
        await host.run(30 * MINUTE)
    assert host.numbers() == [1]


async def test_the_files_of_the_host_are_left_alone_and_our_leftovers_are_not(host):
    host = Host(host.club, sacbe_backups=1)
    theirs = ["monday.db", "daily-0001-2020-01-01-0000 copy.db", "daily-1-2.db", "notes.partial"]
    (host.folder / "daily-0001-2020-01-01-0000.db.sacbe-unfinished-x").mkdir(parents=True)
    for name in theirs:
        (host.folder / name).write_text("mine")
    await host.run(2 * DAY)
    assert {file.name for file in host.folder.iterdir()} == {*theirs, kept_in(host.folder)[0].file.name}


@pytest.mark.parametrize("mishap", [spoil_a_page, lambda path: path.unlink()])
async def test_a_bad_database_costs_no_good_backup_and_is_not_tried_every_minute(host, caplog, mishap):
    host = Host(host.club, sacbe_backups=1)
    await host.run(DAY)
    before = list(host.folder.iterdir())
    mishap(host.path)
    await host.run(DAY)
    assert list(host.folder.iterdir()) == before
    assert sum("No daily backup" in error for error in errors(caplog)) == 8


async def open_a_lobby(club):
    table = Table(guild=1, channel=HERE.channel, game="mexica", setup=Setup())
    await club.services.tables.open_table(table, lambda loaded: seating.join(loaded, ANA))


@pytest.mark.parametrize("elsewhere", [False, True])
@pytest.mark.parametrize(
    "since", [lambda club: club.settle(), open_a_lobby, lambda club: club.begin_mexica()]
)
async def test_the_last_backup_of_a_lost_database_is_kept_until_it_is_restored(tmp_path, since, elsewhere):
    path = tmp_path / "sacbe.db"
    settings = {"sacbe_backups": 2, "sacbe_backup_folder": tmp_path / "usb" if elsewhere else None}
    async with opened(path) as club:
        await club.begin_mexica()
        await (host := Host(club, **settings)).run(DAY + HOUR)
    last_good = kept_in(host.folder)[-1].file
    # Without the other, the new database gives out the same ids again.
    for lost in (path, tmp_path / "sacbe.db.progress"):
        lost.unlink()
    async with opened(path, club.now + DAY) as club:
        await since(club)
        has_game = bool(await club.services.queries.running_games(ANA.user))
        await Host(club, **settings).run(4 * DAY)
    assert host.numbers() == [2, 5, 6]
    shutil.copy(last_good, path)
    async with opened(path, club.now + DAY) as club:
        await Host(club, **settings).run(DAY + HOUR)
    assert host.numbers() == ([6, 7, 8] if has_game else [7, 8])


async def test_play_and_erasure_make_no_backup_irreplaceable(host):
    host = Host(host.club, sacbe_backups=1)
    await host.run(HOUR)
    await host.club.play(ANA, "canal d2 d3; end")
    await host.club.services.erasure.erase(ANA)
    await host.run(DAY)
    assert host.numbers() == [2]


@pytest.mark.parametrize("version", [1, 2, 3])
async def test_the_backups_from_before_an_upgrade_are_pushed_out(tmp_path, version):
    path = shutil.copyfile(RELEASES / str(version) / "sacbe.db", tmp_path / "sacbe.db")
    (folder := path.with_name(f"{path.name}.backups")).mkdir()
    shutil.copy(path, folder / "daily-0001-2020-01-01-0000.db")
    async with opened(path) as club:
        await (host := Host(club, sacbe_backups=1)).run(HOUR)
    assert host.numbers() == [2]


async def test_two_databases_share_a_folder_with_the_files_of_the_host(host, tmp_path):
    (shared := tmp_path / "synced").mkdir()
    (theirs := shared / "daily-0001-2020-01-01-0000.db").write_text("mine")
    (unfinished := shared / "daily-0001-2020-01-01-0000.0123abcd.db.sacbe-unfinished-x").mkdir()
    async with opened(tmp_path / "other" / "sacbe.db") as other:
        hosts = [Host(club, sacbe_backups=2, sacbe_backup_folder=shared) for club in (host.club, other)]
        for each in hosts * 3:
            await each.run(DAY)
    for each, games in zip(hosts, (1, 0), strict=True):
        backups = BackupFolder(each.settings, None).backups()
        assert [backup.number for backup in backups] == [2, 3]
        with snapshot(backups[-1].file) as database:
            assert len(database.tables()) == games
    assert theirs.exists() and unfinished.exists() and not host.folder.exists()


async def test_two_bots_whose_databases_have_the_same_path_keep_their_backups_apart(host, tmp_path):
    host = Host(host.club, sacbe_backups=1, sacbe_backup_folder=tmp_path / "synced")
    await host.run(HOUR)
    await host.club.services.database.write(bot_state.claim, 5)
    await host.run(DAY)
    assert host.numbers() == [1, 1]


async def test_a_folder_is_made_once_and_never_in_place_of_a_missing_disk(host, tmp_path, caplog):
    host = Host(host.club, sacbe_backup_folder=tmp_path / "usb" / "sacbe")
    await host.run(HOUR)
    assert not (tmp_path / "usb").exists()
    (tmp_path / "usb").mkdir()
    await host.run(3 * HOUR)
    host.folder.rename(tmp_path / "unplugged")
    await host.run(DAY)
    assert [f"{host.folder} is missing" in error for error in errors(caplog)] == [True, True]
    (tmp_path / "unplugged").rename(host.folder)
    await host.run(3 * HOUR)
    assert host.numbers() == [1, 2]


async def test_an_empty_mount_point_gets_no_backup(host, tmp_path, caplog, monkeypatch):
    host = Host(host.club, sacbe_backup_folder=tmp_path / "usb")
    with monkeypatch.context() as mounted:
        mounted.setattr(BackupFolder, "shares_the_disk", False)
        await host.run(HOUR)
    kept_in(host.folder)[0].file.unlink()
    await host.run(DAY)
    assert host.numbers() == [] and "is not mounted" in errors(caplog)[0]


async def test_nothing_has_the_name_of_a_backup_until_it_is_whole(host):
    seen = []

    class Watcher(Event):
        def is_set(self):
            seen.append([file.name for file in host.folder.rglob("*") if file.is_file()])

    with closing(schema.connect(host.path, read_only=True)) as db:
        schema.copy(db, host.folder / "copy.db", Watcher())
    assert seen and all(name.startswith("draft.tmp") for names in seen for name in names)
    assert [file.name for file in host.folder.iterdir()] == ["copy.db"]


async def test_a_failure_is_logged_and_tried_again_hours_later(host, caplog):
    host.folder.write_text("in the way")
    await host.run(2 * HOUR)
    host.folder.unlink()
    await host.run(daily_backups.MINUTES_AFTER_FAILURE * MINUTE)
    (error,) = errors(caplog)
    assert str(host.folder) in error and host.numbers() == [1]


async def test_a_copy_that_is_stopped_leaves_nothing(host):
    (stop := Event()).set()
    with snapshot(host.path) as database, pytest.raises(InterruptedError):
        database.copy_to(host.folder / "copy.db", stop)
    assert list(host.folder.iterdir()) == []
