"""Threads that Discord will not open or name, and who is a member of one."""

import pytest

from bot.chat.features.leagues.wording import OBSTACLES
from bot.chat.features.lobby.opening_tables import TABLE_IS_OPEN, THREAD_NAME_REFUSED, TOO_MANY_THREADS
from bot.chat.messages.table_descriptions import PLAIN_THREAD_NAME
from harness.messages import Worded
from harness.server import refused, said, text_of
from harness.threads import handle_of, open_thread
from harness.wire import units
from tests.bot.chat.leagues import seasons

EMOJI = "\N{GAME DIE}"


def members_of(server, thread):
    return set(server.env.backend.get_channel(thread.id).thread_members)


def additions(server):
    return [path for method, path in server.wire.calls if method == "PUT" and "thread-members" in path]


async def begin_in_thread(server, **options):
    await server.slash(server.ana, "mexica new", thread=True, order="joined", **options)
    thread = handle_of(server, server.channel.threads[-1].id)
    await server.slash(server.ben, "game join", thread)
    await server.slash(server.ana, "game start", thread)
    return thread


async def test_a_table_without_a_thread_says_why(server):
    limits = server.wire.restrictions
    limits.threads = True
    assert TOO_MANY_THREADS in refused(await server.slash(server.ana, "tikal new", thread=True))
    limits.threads, limits.titles = False, "."
    assert THREAD_NAME_REFUSED in refused(await server.slash(server.ana, "tikal new", thread=True))
    limits.titles = None
    assert TABLE_IS_OPEN in said(await server.slash(server.ana, "tikal new", thread=True))


async def test_a_name_that_automod_refuses_gives_way_to_a_plain_one_for_good(server):
    server.wire.restrictions.titles = "Darn"
    thread = await begin_in_thread(server, name="Darn")
    await server.wait(hours=2)
    assert Worded(thread.name) == PLAIN_THREAD_NAME(game="Mexica", number=1) and server.pings(server.ana)
    assert server.wire.restrictions.met == {200001: 2}


@pytest.mark.parametrize(
    ("restriction", "value", "obstacle", "most"),
    [("threads", True, "thread cap", 11), ("titles", ".", "thread name", 6)],
)
async def test_a_league_without_threads_tells_its_organiser_why_once(
    server, restriction, value, obstacle, most
):
    setattr(server.wire.restrictions, restriction, value)
    await seasons.begin(server)
    await server.wait(hours=2, minutes=30)
    (ping,) = server.pings(server.mod)
    assert OBSTACLES[obstacle] in ping and OBSTACLES[obstacle] in text_of(seasons.standings(server))
    assert 3 <= server.wire.restrictions.met.total() <= most
    setattr(server.wire.restrictions, restriction, None)
    await server.wait(hours=1)
    assert len(await seasons.running(server)) == 2
    assert OBSTACLES[obstacle] not in text_of(seasons.standings(server))


async def test_players_who_are_pinged_by_dm_are_added_to_the_thread_once(server):
    await server.slash(server.ben, "settings", notify="dm")
    thread = await begin_in_thread(server)
    assert server.ben.id in members_of(server, thread) and not server.pings(server.ben)
    await server.slash(server.ana, "settings", notify="dm")
    await server.slash(server.ana, "mexica noble", thread, square="H6")
    await server.slash(server.ben, "mexica noble", thread, square="H8")
    assert server.ana.id in members_of(server, thread) and len(additions(server)) == 2


async def test_players_of_a_league_are_added_to_their_own_threads(server):
    for member in server.members[:4]:
        await server.slash(member, "settings", notify="dm")
    await seasons.begin(server)
    first, second = await seasons.running(server)
    for thread in (first, second):
        assert members_of(server, thread) == {server.bot.user.id, *(await server.loaded(thread)).table.seated}


async def test_a_refused_addition_loses_no_ping_and_nobody_is_let_into_a_private_thread(server):
    await server.slash(server.ana, "settings", notify="dm")
    server.wire.fail("PUT", ".*/thread-members/.*", 403, 50013)
    await begin_in_thread(server)
    private = open_thread(server, [*server.members, server.bot.user], private=True)
    await server.begin("mexica", channel=private)
    assert len(server.pings(server.ana)) == 2 and len(additions(server)) == 1


async def test_names_of_emoji_stay_within_discord_s_lengths(server):
    """The wire checks every other length."""
    people = [server.member(EMOJI * 31 + letter) for letter in "ABCD"]
    server.typed.append("league")
    await seasons.begin(server, people, name=EMOJI * 50, size=4, rounds=1)
    (thread,) = await seasons.running(server)
    assert 95 < units(thread.name) <= 100
    (choice,) = await people[0].autocomplete(server.channel, "league standings", "name", "")
    assert EMOJI in said(await server.slash(people[0], "league standings", name=choice["value"], view="text"))
