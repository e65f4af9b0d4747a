import pytest

from bot.chat.features.common.interactions import NO_LONGER_AWAY
from bot.chat.features.console.screens import MOVE_ENDS_HOLIDAY
from bot.chat.features.deadlines.wording import LAST_WARNING
from bot.chat.features.game_lists import server_tables
from bot.chat.features.game_lists.my_games import PLAY_GAME
from bot.chat.features.news.wording import ON_HOLIDAY
from bot.chat.features.settings import holiday_wording as settings
from bot.chat.features.turns.wording import YOUR_TURN_WITH_LINK
from bot.chat.messages import table_descriptions, waiting_times
from bot.chat.replies.reply import DONE
from bot.model import DAY, HOUR
from bot.store import people
from bot.tables.authority_checks import IS_ON_HOLIDAY
from harness.server import labels, refused, said, text_of
from tests.bot.chat.many_games.steps import away, games, private

STRICT = {"pace": "1 day", "overdue": "computer"}


async def has_stand_in(server, channel=None):
    return (await server.loaded(channel)).table.seats[0].level is not None


async def hours_used(server, channel=None):
    loaded = await server.loaded(channel)
    return round(loaded.table.clock.time_used(loaded.now) / HOUR)


def told(server, wanted, channel=None):
    return sum(wanted in text_of(post) for post in server.posts(channel))


async def test_a_holiday_stops_the_clock_and_the_warning_comes_as_usual_afterwards(server):
    await server.begin_mexica(**STRICT)
    await server.wait(hours=6)
    answer = said(await away(server, server.ana, "3 days"))
    assert settings.CLOCKS_STAND_STILL in answer and settings.DAYS_LEFT(n=27) in answer
    pings = len(server.pings(server.ana))
    await server.wait(days=2)
    await server.restart()
    assert IS_ON_HOLIDAY(name="Ana") in refused(await server.slash(server.ben, "game skip"))
    for command in ("games", "tables"):
        listing = said(await server.slash(server.ben, command))
        assert waiting_times.ON_HOLIDAY(name="Ana") in listing
        assert server_tables.SECTIONS["stalled"] not in listing
    await server.wait(hours=19)
    assert await hours_used(server) == 7 and len(server.pings(server.ana)) == pings
    await server.wait(hours=16)
    assert LAST_WARNING in server.pings(server.ana)[-1] and not await has_stand_in(server)
    await server.wait(hours=2)
    assert await has_stand_in(server) and told(server, ON_HOLIDAY(name="Ana")) == 1


async def test_a_turn_or_a_game_that_begins_during_a_holiday_waits_too(server):
    await server.begin_mexica(**STRICT)
    await away(server, server.ben, "3 days")
    await server.pass_turn()
    await server.slash(
        server.cho, "tikal new", other := server.guild.create_text_channel("t"), order="joined", **STRICT
    )
    await server.slash(server.ben, "game join", other)
    await server.slash(server.cho, "game start", other)
    await server.pass_turn(other)
    await server.wait(days=2)
    assert [await hours_used(server, channel) for channel in (server.channel, other)] == [0, 0]


async def test_one_s_own_move_ends_it_in_every_game(server):
    first, second = await games(server, 2, **STRICT)
    await away(server, server.ana, "10 days")
    await server.wait(hours=30)
    assert NO_LONGER_AWAY in refused(await server.slash(server.ana, "mexica save", first))
    await server.wait(hours=3)
    assert [await hours_used(server, channel) for channel in (first, second)] == [3, 3]
    answer = said(await server.slash(server.ana, "settings"))
    assert settings.NOT_AWAY in answer and settings.DAYS_LEFT(n=28) in answer


async def test_its_end_is_told_in_private_although_the_answer_could_not_carry_the_board(server):
    await server.begin_mexica()
    await away(server, server.ana, "10 days")
    server.wire.fail("PATCH", "/webhooks/.*", 503, times=1)
    await server.slash(server.ana, "mexica save")
    assert NO_LONGER_AWAY in text_of(private(server.ana, server.channel)[-1])
    assert not told(server, NO_LONGER_AWAY) and not told(server, DONE)


async def test_it_is_no_help_after_the_deadline_or_where_the_table_forbids_it(server):
    (late,) = await games(server, 1, pace="1 day")
    await server.wait(hours=24, minutes=5)
    (strict,) = await games(server, 1, holidays=False, **STRICT)
    lobby = await server.slash(server.ben, "tikal new", holidays=False)
    assert table_descriptions.NO_HOLIDAYS in said(lobby)
    answer = said(await away(server, server.ana, "10 days"))
    assert settings.NOT_COVERED["late"] in answer and settings.NOT_COVERED["forbidden"] in answer
    await server.slash(server.ben, "game skip", late)
    assert await server.mover(late) is server.ben
    await server.pass_turn(late)
    await server.wait(days=3)
    assert await has_stand_in(server, strict) and await hours_used(server, late) == 72
    assert told(server, ON_HOLIDAY, late) == told(server, ON_HOLIDAY, strict) == 0


async def test_neither_a_new_time_zone_nor_setting_it_again_stretches_it(server):
    await server.begin_mexica(**STRICT)
    await away(server, server.ana, "2 days")
    ends = (await server.loaded()).table.clock.holiday_ends
    await server.slash(server.ana, "settings", timezone="Honolulu")
    assert (await server.loaded()).table.clock.holiday_ends == pytest.approx(ends, abs=1)
    for _ in range(3):
        answer = said(await away(server, server.ana, "40 days"))
        await server.wait(hours=1)
    assert settings.DAYS_RUN_OUT in answer and settings.DAYS_LEFT(n=0) in answer
    assert (await server.loaded()).table.clock.holiday_ends == pytest.approx(ends + 28 * DAY, abs=HOUR)
    assert told(server, ON_HOLIDAY) == 1


async def test_when_the_days_run_out_a_warning_arrives_before_anything_is_lost(server):
    await server.begin_mexica(**STRICT)
    for _ in range(29):
        await away(server, server.ana, "tomorrow")
        await away(server, server.ana, "off")
    assert settings.DAYS_RUN_OUT in said(await away(server, server.ana, "20 days"))
    await server.wait(days=1, hours=23)
    assert not await has_stand_in(server)
    await server.wait(hours=2)
    warnings = [ping for ping in server.pings(server.ana) if LAST_WARNING in ping]
    assert len(warnings) == 1 and await has_stand_in(server)


async def test_someone_on_holiday_keeps_their_vote(server):
    await server.begin_mexica(3, pace="1 day")
    await away(server, server.ana, "10 days")
    await server.wait(days=2)
    for member in (server.ben, server.cho):
        await server.slash(member, "game abandon")
    await server.cho.click(server.board(), label=labels(server.board())[0])
    assert (await server.loaded()).table.status == "running"


async def test_an_absence_from_before_holidays_stops_no_clock_and_spends_no_days(server):
    await server.begin_mexica(**STRICT)
    old = {"away_until": server.bot.services.time.wall() + 10 * DAY}
    await server.bot.services.database.write(people.change_preferences, server.ana.id, old)
    answer = said(await server.slash(server.ana, "settings", timezone="Lima"))
    assert settings.DEADLINES_RUN in answer and settings.DAYS_LEFT(n=30) in answer
    await server.wait(hours=5)
    assert await hours_used(server) == 5


async def test_a_kill_between_the_setting_and_the_tables_loses_no_holiday(server, monkeypatch):
    await server.begin_mexica(**STRICT)

    async def killed(*_):
        return None

    monkeypatch.setattr(server.bot.services.tables, "change", killed)
    await away(server, server.ana, "3 days")
    await server.restart()
    await server.wait(hours=5)
    assert await hours_used(server) == 0


async def test_erasure_takes_the_holidays_along(server):
    await server.begin_mexica()
    await away(server, server.ana, "10 days")
    await server.erase(server.ana)
    assert str(server.ana.id) not in await server.dump()
    assert (await server.loaded()).table.seats[0].holiday.until is None


async def test_a_move_in_a_game_that_it_does_not_cover_leaves_it_alone(server):
    (covered,), (strict,) = await games(server, 1, **STRICT), await games(server, 1, holidays=False, **STRICT)
    await away(server, server.ana, "10 days")
    await server.play(server.ana, "save", strict)
    await server.wait(hours=5)
    assert await hours_used(server, covered) == 0
    listing = (await server.slash(server.ana, "games")).response
    assert MOVE_ENDS_HOLIDAY in said(await server.tap(server.ana, PLAY_GAME(number=1), listing))


async def test_being_away_puts_no_warning_off_where_holidays_are_forbidden(server):
    await server.wait(hours=12)
    await server.begin_mexica(holidays=False, **STRICT)
    await away(server, server.ana, "2 days")
    await server.wait(hours=24, minutes=5)
    assert await has_stand_in(server)


async def test_pings_wait_for_the_end_that_is_shown_after_a_new_time_zone(server):
    await server.begin_mexica()
    await away(server, server.ben, "2 days")
    await server.slash(server.ben, "settings", timezone="Tokyo")
    await server.pass_turn()
    pings = len(server.pings(server.ben))
    await server.wait(hours=47)
    assert len(server.pings(server.ben)) == pings
    await server.wait(hours=2)
    assert YOUR_TURN_WITH_LINK in server.pings(server.ben)[pings]


@pytest.mark.parametrize(
    ("meanwhile", "times"), [("nothing", 1), ("over", 0), ("another", 1), ("abandoned", 0)]
)
async def test_news_that_waited_for_the_channel_tells_only_of_a_holiday_that_still_counts(
    server, meanwhile, times
):
    await server.begin_mexica(**STRICT)
    server.refuse(server.channel)
    await away(server, server.ana, "10 days")
    await server.wait(minutes=5)
    if meanwhile in ("over", "another"):
        await away(server, server.ana, "off")
    if meanwhile == "another":
        await away(server, server.ana, "3 days")
    if meanwhile == "abandoned":
        await server.abandon(server.mod)
    server.wire.mend()
    await server.wait(hours=2)
    assert told(server, ON_HOLIDAY) == times
