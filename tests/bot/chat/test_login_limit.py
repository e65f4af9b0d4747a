"""A day of logins, against a count such as Discord keeps."""

from types import SimpleNamespace

import pytest

from bot.chat.gateway import login_limit
from bot.model import DAY


class Discord:
    def __init__(self, monkeypatch):
        self.now, self.logins, self.warnings = 0.0, [], []
        monkeypatch.setattr(login_limit, "asyncio", self)
        monkeypatch.setattr(login_limit.log, "disabled", True)

    async def sleep(self, seconds):
        self.now += seconds

    async def ask(self):
        used = sum(time // DAY == self.now // DAY for time in self.logins)
        return SimpleNamespace(total=1000, remaining=1000 - used)

    async def log_in(self):
        await login_limit.wait_for_login(self.ask, self.warnings.append)
        self.logins.append(self.now)


async def test_a_crash_straight_after_each_login_is_slowed_but_never_shut_out(monkeypatch):
    discord = Discord(monkeypatch)
    while discord.now < DAY:
        await discord.log_in()
    assert discord.logins[99] == 0 < discord.logins[100] and discord.warnings[0] == 100
    assert len(discord.logins) == 820


@pytest.mark.parametrize("used", [950, 1000])
async def test_the_last_logins_are_not_used_whoever_used_the_others(monkeypatch, used):
    discord = Discord(monkeypatch)
    discord.logins = [0] * used
    await discord.log_in()
    assert discord.logins[-1] == DAY
