"""The hours in which the ping of a server's role waits."""

import pytest

from bot.chat.features.settings.server_settings import USE_MY_QUIET_HOURS, YOU_HAVE_NO_QUIET_HOURS
from bot.chat.features.settings.server_wording import PING_WILL_WAIT
from harness.server import refused, said


async def test_use_my_quiet_hours_is_refused_until_there_are_some(server):
    boss = server.manager()
    panel = (await server.slash(boss, "server", quiet="22-8", timezone="Asia/Tokyo")).response
    before = await server.bot.services.queries.announcing(server.guild.id)
    assert YOU_HAVE_NO_QUIET_HOURS in refused(await server.tap(boss, USE_MY_QUIET_HOURS, panel))
    assert await server.bot.services.queries.announcing(server.guild.id) == before
    await server.slash(boss, "settings", quiet="23-7", timezone="Europe/Paris")
    await server.tap(boss, USE_MY_QUIET_HOURS, panel)
    shown = said(await server.slash(boss, "server"))
    assert PING_WILL_WAIT(start="23:00", end="07:00") in shown and "Paris" in shown


@pytest.mark.parametrize("chosen", [None, "channel", "role"])
async def test_quiet_hours_are_shown_before_there_is_both_a_channel_and_a_role(server, chosen):
    boss, choices = server.manager(), {"channel": server.channel, "role": server.guild.create_role("Players")}
    options = {chosen: choices[chosen]} if chosen else {}
    shown = said(await server.slash(boss, "server", quiet="22-8", timezone="Asia/Tokyo", **options))
    assert PING_WILL_WAIT(start="22:00", end="08:00") in shown and "Tokyo" in shown
    assert "22:00" not in said(await server.slash(boss, "server", quiet="off"))


@pytest.mark.parametrize("is_pinged", [False, True])
async def test_a_time_zone_is_shown_before_there_are_quiet_hours(server, is_pinged):
    options = {"channel": server.channel, "role": server.guild.create_role("Players")} if is_pinged else {}
    assert "Tokyo" in said(await server.slash(server.manager(), "server", timezone="Asia/Tokyo", **options))
