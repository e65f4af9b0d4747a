"""Commands whose first two seconds pass in a queue, as in a rush."""

import math
from collections import Counter

import pytest

from bot.tables.request import Request
from harness.server import refused, said


@pytest.fixture(params=[1, 2], ids=["before it is read", "before it is stored"])
async def mexica(request, server, monkeypatch):
    await server.begin_mexica()
    checks, require_time = Counter(), Request.require_time

    def run_out(self):
        checks[self.id] += 1
        if self.ask_to_wait and checks[self.id] >= request.param:
            self.deadline = -math.inf
        require_time(self)

    monkeypatch.setattr(Request, "require_time", run_out)
    return server


def private_posts(server, member):
    return [post for post in server.channel.history(viewer=member) if post.flags.ephemeral]


async def test_a_move_is_made_once_and_shown_to_all(mexica):
    before = private_posts(mexica, mexica.ana)
    result = await mexica.slash(mexica.ana, "mexica save")
    assert result.ephemeral and (await mexica.log())[3:] == ["save"]
    assert "5 AP" in mexica.board().content and mexica.board().attachments
    assert private_posts(mexica, mexica.ana) == before


async def test_a_tap_is_played_and_opens_the_console(mexica):
    await mexica.tap(mexica.ana, "Save 1 token")
    assert (await mexica.log())[3:] == ["save"] and "5 AP" in mexica.board().content
    assert len(mexica.consoles(mexica.ana)) == 1


async def test_moves_keep_their_order(mexica):
    await mexica.race(
        *(mexica.slash(mexica.ana, "play", actions=actions) for actions in ("save", "save; end"))
    )
    assert (await mexica.log())[3:] == ["save", "save", "end"]
    assert len(mexica.pings(mexica.ben)) == 2


async def test_a_refusal_gives_its_own_reason(mexica):
    result = await mexica.slash(mexica.ben, "mexica save")
    assert "Ana's turn" in refused(result)


async def test_a_look_is_answered(mexica):
    result = await mexica.slash(mexica.eve, "score")
    assert "Ana" in said(result) and "busy" not in said(result)


async def test_a_move_that_its_player_saw_fail_is_not_made(mexica):
    mexica.wire.fail("POST", ".*/callback", 404, 10062)
    await mexica.slash(mexica.ana, "mexica save")
    assert len(await mexica.log()) == 3


async def test_a_move_is_not_made_unless_discord_is_known_to_wait(mexica):
    mexica.wire.fail("POST", ".*/callback", 503, times=1)
    result = await mexica.slash(mexica.ana, "mexica save")
    assert "try again" in refused(result) and len(await mexica.log()) == 3


async def test_past_its_extra_time_a_command_is_busy_and_not_applied(mexica, monkeypatch):
    monkeypatch.setattr("bot.tables.request.EXTRA_SECONDS", -1)
    result = await mexica.slash(mexica.ana, "mexica save")
    assert "busy" in refused(result) and len(await mexica.log()) == 3
