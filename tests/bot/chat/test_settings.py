from bot.chat.features.settings.personal_settings import (
    NO_SUMMER_TIME,
    NOTHING_SAVED,
    OTHER_OPTIONS_NOT_SAVED,
    SAVED_EXCEPT,
    TIME_ZONE,
)
from bot.people.typed_times import AM_OR_PM
from bot.people.typed_zones import ZONES_AT_THAT_TIME
from engine.words import dotted, listed
from harness.messages import Worded
from harness.plain_english import plain_words
from harness.server import refused


async def mine(server):
    return await server.bot.services.queries.preferences(server.ana.id)


async def test_a_good_option_is_saved_beside_a_bad_one_and_the_answer_says_so(server):
    answer = refused(await server.slash(server.ana, "settings", timezone="Tokyo", quiet="10-7"))
    assert SAVED_EXCEPT(options="quiet") in answer and AM_OR_PM(hour=10) in answer
    assert ((await mine(server)).timezone, (await mine(server)).quiet) == ("Asia/Tokyo", None)
    assert NOTHING_SAVED in refused(await server.slash(server.ana, "settings", timezone="Beijing"))
    assert OTHER_OPTIONS_NOT_SAVED in refused(
        await server.slash(server.ana, "settings", erase=True, reminder=0)
    )


async def test_a_suggested_offset_does_what_it_says_and_the_answer_shows_the_time(server):
    (choice,) = await server.ana.autocomplete(server.channel, "settings", "timezone", "GMT+2")
    # The simulator's clock begins at midnight, UTC.
    clock = NO_SUMMER_TIME(time="02:00")
    assert Worded(choice["name"]) == dotted("UTC+2", clock)
    for sent in (choice["value"], choice["name"]):
        answer = refused(await server.slash(server.ana, "settings", timezone=sent))
        assert TIME_ZONE(zone="UTC+2", clock=clock) in answer


async def test_the_zones_that_fit_a_time_are_given_by_their_own_names_and_by_no_english_country(server):
    choices = await server.ana.autocomplete(server.channel, "settings", "timezone", "5:30")
    zones = [choice["value"] for choice in choices]
    assert "Asia/Kolkata" in zones
    answer = refused(await server.slash(server.ana, "settings", timezone="5:30"))
    assert ZONES_AT_THAT_TIME(zones=listed(zones)) in answer
    assert not any(map(plain_words, [answer, *(choice["name"] for choice in choices)]))


async def test_the_day_of_return_is_stored_and_outlives_a_change_of_zone(server):
    await server.slash(server.ana, "settings", away="10 days")
    before = await mine(server)
    await server.slash(server.ana, "settings", timezone="Japan")
    after = await mine(server)
    assert after.away_day == before.away_day and after.away_until == before.away_until - 9 * 3600
