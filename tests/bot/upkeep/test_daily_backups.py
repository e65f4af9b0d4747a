import logging
from threading import Event

import pytest

from bot.config import Settings
from bot.model import DAY, HOUR, MINUTE
from bot.upkeep import daily_backups
from bot.upkeep.daily_backups import DailyBackups, kept_in
from bot.upkeep.database_snapshot import snapshot
from harness.server import serve
from tests.bot.store.damage import spoil_a_page
from tests.bot.tables.club import opened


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


async def test_a_database_begun_anew_does_not_push_out_the_backups_of_the_lost_one(tmp_path, caplog):
    async with opened(tmp_path / "sacbe.db") as club:
        await club.begin_mexica()
        await Host(club).run(HOUR)
    (tmp_path / "sacbe.db").unlink()
    async with opened(tmp_path / "sacbe.db") as club:
        await (host := Host(club, sacbe_backups=1)).run(2 * DAY)
    assert host.numbers() == [1] and "holds no games" in errors(caplog)[0]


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
