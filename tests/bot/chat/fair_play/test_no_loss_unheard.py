"""A deadline has effect only four hours after a true warning has arrived."""

import pytest

from bot.chat.features.absences.posts import LET_COMPUTER_STAND_IN, TAKE_THE_SEAT
from bot.chat.features.deadlines.posts import I_AM_BACK
from bot.chat.features.deadlines.threats import (
    GAME_THEN_WAITS,
    THEN_OTHERS_MAY,
    THEN_SKIPPED,
    UNTIL_BACK_OTHERS_MAY,
    WAIT_ABANDONS,
    Powers,
)
from bot.chat.features.deadlines.wording import (
    CHANNEL_REFUSES,
    LAST_WARNING,
    MISSED_A_DEADLINE,
    REPRIEVED,
    SKIPPED_BY_RIVAL,
    WAITS_FOR_YOUR_MOVE,
    YOUR_SERVER_REFUSES,
)
from bot.chat.features.news import prompt_wording
from bot.chat.features.news.wording import COMPUTER_STANDS_IN
from bot.chat.features.turns.wording import YOUR_TURN
from bot.chat.features.votes.buttons import YES_TO
from bot.chat.features.votes.wording import STAND_IN_WOULD_END, TAKEN_BACK, TURN_TOLD
from bot.chat.messages.labels import NO, SKIP_THIS_TURN, YES
from bot.chat.messages.who_played import STAND_IN
from bot.tables import authority_checks
from bot.tables.absences import nobody_playing
from bot.tables.absences.seat_offers import CHANGED_HANDS
from bot.tables.absences.skips_and_stand_ins import ALREADY_REPRIEVED
from bot.tables.loaded_table import ASKED_A_DAY
from engine.words import bullet, lines, sentences
from harness.server import refused, text_of
from harness.threads import open_thread, set_thread
from tests.bot.chat.fair_play.tables import direct, has_button, played_by, status, with_button


def warnings(server, member):
    kinds = LAST_WARNING, MISSED_A_DEADLINE, REPRIEVED
    return [ping for ping in server.pings(member) if any(kind in ping for kind in kinds)]


async def test_a_thread_that_is_locked_as_a_turn_ends_costs_nobody_a_turn(server):
    thread = open_thread(server, server.members[:2])
    await server.begin_mexica(2, thread, pace="1 day", overdue="skip")
    _, events = await server.hold(server.slash(server.ana, "play", thread, actions="end"))
    set_thread(server, thread, archived=True, locked=True)
    server.wire.pings.clear()
    await server.release(events)
    await server.wait(minutes=59)
    (told,) = direct(server.ben)
    assert WAITS_FOR_YOUR_MOVE in told and CHANNEL_REFUSES in told
    set_thread(server, thread, locked=False)
    await server.wait(minutes=3)
    assert YOUR_TURN in server.pings(server.ben)[-1]
    await server.wait(hours=23, minutes=55)
    assert await played_by(server, server.ben, thread) == []
    await server.wait(minutes=10)
    assert await played_by(server, server.ben, thread) == ["skip"] and len(warnings(server, server.ben)) == 1


async def test_a_refusal_that_is_first_met_by_the_warning_stops_the_clock_and_brings_a_new_call(server):
    await server.begin_mexica(pace="1 day", overdue="skip")
    server.refuse(server.channel)
    await server.wait(days=2)
    assert await played_by(server, server.ana) == [] and len(direct(server.ana)) == 1
    (to_owner,) = (text_of(post) for post in server.guild.owner.dm_channel.history())
    assert YOUR_SERVER_REFUSES in to_owner
    server.wire.mend()
    server.wire.pings.clear()
    await server.slash(server.eve, "score")
    (call,) = server.pings(server.ana)
    assert sentences(THEN_SKIPPED, UNTIL_BACK_OTHERS_MAY[Powers.STAND_IN_OR_REPLACE]) in call
    await server.wait(hours=3, minutes=59)
    assert await played_by(server, server.ana) == []
    await server.wait(minutes=10)
    assert await played_by(server, server.ana) == ["skip"]


async def test_the_owner_hears_once_of_a_permission_that_stops_many_games(server):
    channels = [server.guild.create_text_channel(f"game-{number}") for number in range(3)]
    for channel in channels:
        await server.begin_mexica(2, channel)
        server.refuse(channel)
        await server.slash(server.ana, "play", channel, actions="end")
    await server.wait(hours=5)
    assert len(server.guild.owner.dm_channel.history()) == 1 and len(direct(server.ben)) == 3


@pytest.mark.parametrize(
    ("start", "warned"), [(2 * 60, 17 * 60 + 55), (7 * 60 + 30, 17 * 60 + 55), (9 * 60, 18 * 60 + 55)]
)
async def test_the_warning_comes_four_waking_hours_before_the_deadline(server, start, warned):
    await server.wait(minutes=start)
    await server.begin_mexica(pace="1 day", overdue="skip")
    await server.slash(server.ana, "settings", quiet="22-8")
    await server.wait(minutes=warned - start - 2)
    assert warnings(server, server.ana) == []
    await server.wait(minutes=4)
    assert len(warnings(server, server.ana)) == 1
    await server.wait(minutes=24 * 60 + start - warned + 1)
    assert await played_by(server, server.ana) == ["skip"]


async def test_a_pause_that_a_rival_ends_at_night_leaves_four_hours_of_the_morning(server):
    await server.begin_mexica(pace="1 day", overdue="skip")
    await server.slash(server.ana, "settings", quiet="22-8")
    await server.wait(hours=19)
    for member in (server.ana, server.ben):
        await server.slash(member, "game pause")
    await server.wait(hours=4)
    server.wire.pings.clear()
    await server.slash(server.ben, "game resume")
    await server.wait(hours=8, minutes=58)
    assert server.pings(server.ana) == []
    await server.wait(hours=4)
    (call,) = server.pings(server.ana)
    assert THEN_SKIPPED in call and await played_by(server, server.ana) == []
    await server.wait(minutes=5)
    assert await played_by(server, server.ana) == ["skip"]


async def test_with_reminders_off_the_call_is_the_warning_even_at_a_relaxed_table(server):
    await server.slash(server.ana, "settings", reminder=0)
    await server.begin_mexica(3)
    assert THEN_OTHERS_MAY[Powers.STAND_IN_REPLACE_OR_ABANDON] in server.pings(server.ana)[-1]
    server.wire.pings.clear()
    await server.wait(days=7, minutes=-2)
    assert server.pings(server.ana) == []
    await server.wait(minutes=3)
    assert not (await server.slash(server.ben, "game skip")).ephemeral


async def test_being_away_puts_off_no_deadline(server):
    await server.slash(server.ana, "settings", away="3 weeks")
    await server.begin_mexica(pace="1 day", overdue="computer")
    await server.wait(hours=24, minutes=2)
    assert len(warnings(server, server.ana)) == 1 and await played_by(server, server.ana) == ["stand-in"]


async def test_quiet_hours_that_keep_moving_put_a_warning_off_by_one_day_only(server):
    await server.begin_mexica(pace="1 day", overdue="skip")
    for hour in range(0, 56, 2):
        await server.slash(server.ana, "settings", quiet=f"{(hour - 1) % 24:02}:00-{(hour + 12) % 24:02}:00")
        await server.wait(hours=2)
    assert "skip" in await played_by(server, server.ana) and warnings(server, server.ana)


async def test_someone_who_is_back_and_in_mid_turn_keeps_their_seat_for_four_hours_once(server):
    await server.begin_mexica(pace="1 day")
    await server.wait(hours=25)
    assert has_button(server, LET_COMPUTER_STAND_IN)
    await server.play(server.ana, "canal d2")
    assert REPRIEVED in server.pings(server.ana)[-1] and not has_button(server, SKIP_THIS_TURN)
    await server.wait(hours=3, minutes=58)
    await server.play(server.ana, "canal d3")
    for command, options in [
        ("computer", {"player": "Ana"}),
        ("skip", {}),
        ("replace", {"player": "1", "newcomer": server.eve}),
    ]:
        refusal = refused(await server.slash(server.ben, f"game {command}", **options))
        assert authority_checks.REPRIEVED(name="Ana") in refusal
    await server.wait(minutes=4)
    await server.play(server.ana, "canal d4")
    await server.tap(server.ben, SKIP_THIS_TURN, with_button(server, SKIP_THIS_TURN))
    assert await server.mover() is server.ben and SKIPPED_BY_RIVAL(name="Ben") in server.pings(server.ana)[-1]


async def test_someone_whose_turn_was_skipped_can_say_that_they_are_back(server):
    await server.begin_mexica(pace="1 day", overdue="skip")
    await server.wait(hours=25)
    await server.slash(server.ben, "game replace", newcomer=server.eve, player="Ana")
    await server.tap(server.ana, I_AM_BACK, with_button(server, I_AM_BACK))
    assert not has_button(server, TAKE_THE_SEAT)
    assert authority_checks.NOT_OVERDUE_YET(name="Ana") in refused(
        await server.slash(server.ben, "game computer", player="Ana")
    )


async def test_a_warning_that_no_longer_says_what_will_happen_is_given_anew_but_only_once(server):
    await server.begin_mexica(pace="1 day", overdue="computer")
    await server.wait(hours=23)
    for _ in range(2):
        await server.slash(server.ben, "game computer", player="Ben")
        await server.wait(minutes=10)
        await server.slash(server.ben, "game reclaim")
    await server.slash(server.ben, "game computer", player="Ben")
    await server.wait(hours=3, minutes=30)
    first, second = warnings(server, server.ana)
    assert (
        GAME_THEN_WAITS(n=30) in second
        and GAME_THEN_WAITS not in first
        and await server.mover() is server.ana
    )
    await server.wait(minutes=15)
    assert (await server.loaded()).table.vacancy


async def test_a_missed_turn_that_is_rewound_goes_back_to_its_player(server):
    await server.begin_mexica(pace="1 day", overdue="computer")
    await server.wait(hours=25)
    assert await played_by(server, server.ana) == ["stand-in"]
    await server.slash(server.ben, "game rewind", turn=3)
    assert STAND_IN_WOULD_END(names="Ana") in text_of(server.board())
    await server.tap(server.ana, YES, with_button(server, YES))
    assert await server.mover() is server.ana and await played_by(server, server.ana) == []
    assert authority_checks.NOT_OVERDUE_YET(name="Ana") in refused(
        await server.slash(server.ben, "game computer", player="Ana")
    )
    taken_back = lines(TAKEN_BACK, bullet(TURN_TOLD(number=3, moves=STAND_IN(name="Ana"))))
    assert any(taken_back in text_of(post) for post in server.posts())


async def test_someone_who_is_pinged_by_dm_hears_of_their_stand_in_once(server):
    await server.slash(server.ana, "settings", notify="dm")
    await server.begin_mexica(pace="1 day", overdue="computer")
    await server.wait(hours=25)
    told = [
        COMPUTER_STANDS_IN in each or prompt_wording.COMPUTER_STANDS_IN in each for each in direct(server.ana)
    ]
    assert told == [False, False, False, True]


async def test_a_channel_that_begins_to_refuse_after_the_warning_costs_nobody_a_turn(server):
    await server.slash(server.ana, "settings", notify="dm")
    await server.begin_mexica(pace="1 day", overdue="computer")
    await server.wait(hours=21)
    server.refuse(server.channel)
    await server.wait(hours=6)
    assert await played_by(server, server.ana) == [] and CHANNEL_REFUSES in direct(server.ana)[-1]
    server.wire.mend()
    await server.wait(hours=4)
    assert await played_by(server, server.ana) == [] and len(warnings(server, server.ana)) == 2
    await server.wait(hours=1, minutes=10)
    assert await played_by(server, server.ana) == ["stand-in"]


async def test_nor_does_it_end_a_game_that_waits_for_someone_to_come_back(server, monkeypatch):
    monkeypatch.setattr(nobody_playing, "WAIT_DAYS", 1)
    await server.begin_mexica()
    for member in (server.ben, server.ana):
        await server.slash(member, "game computer", player=member.name)
    server.refuse(server.channel)
    await server.wait(hours=30)
    server.wire.mend()
    await server.wait(hours=4)
    assert (
        await status(server) == "running"
        and sum(WAIT_ABANDONS in each for each in server.pings(server.ana)) == 2
    )
    await server.wait(hours=1, minutes=10)
    assert await status(server) == "abandoned"


@pytest.mark.parametrize("sign", ["reclaim", "no"])
async def test_an_overdue_player_who_shows_up_without_a_move_is_not_outvoted_for_four_hours(server, sign):
    await server.begin_mexica(3, pace="1 day")
    await server.wait(hours=25)
    await server.slash(server.ben, "game abandon")
    await (server.slash(server.ana, "game reclaim") if sign == "reclaim" else server.tap(server.ana, NO))
    for member in (server.ben, server.cho):
        await server.slash(member, "game abandon")
    assert await status(server) == "running" and any(REPRIEVED in ping for ping in server.pings(server.ana))
    await server.tap(server.ana, NO, with_button(server, YES_TO["abandon"]))
    await server.wait(hours=4, minutes=2)
    assert ALREADY_REPRIEVED in refused(await server.slash(server.ana, "game reclaim"))


async def test_passing_a_seat_to_and_fro_buys_one_fresh_clock(server):
    await server.begin_mexica(pace="1 day")
    await server.slash(server.ana, "game replace", newcomer=server.eve, player="Ana")
    await server.tap(server.eve, TAKE_THE_SEAT)
    assert CHANGED_HANDS in refused(
        await server.slash(server.eve, "game replace", newcomer=server.ana, player="Eve")
    )


async def test_leaving_and_coming_back_pings_the_others_only_so_often(server):
    await server.begin_mexica()
    await server.slash(server.ben, "game computer", player="Ben")
    server.wire.pings.clear()
    for _ in range(ASKED_A_DAY + 3):
        await server.slash(server.ana, "game computer", player="Ana")
        await server.slash(server.ana, "game reclaim")
    assert len(server.pings(server.ben)) == ASKED_A_DAY
