"""Moderators who play, and help from the computer."""

import json

import pytest

from bot.leagues import place_offers
from bot.tables.loaded_table import ASKED_A_DAY
from harness.server import labels, refused, said
from tests.bot.chat.fair_play.tables import confirm, has_button, status, with_button
from tests.bot.chat.leagues.seasons import begin, exported, resign_until_over, running, standings


@pytest.fixture
async def rival(server):
    """A moderator who plays in a league with Ana, Ben and Cho, at two tables."""
    rival = server.playing_moderator()
    await begin(server, [rival, *server.members[:3]])
    return rival


async def own_and_other(server, member):
    threads = await running(server)
    is_first = member.id in (await server.loaded(threads[0])).table.seated
    return threads if is_first else threads[::-1]


async def people_at(server, thread):
    seated = (await server.loaded(thread)).table.seated
    return [member for member in server.members if member.id in seated]


async def test_a_moderator_in_their_own_game_has_a_player_s_say_also_after_handing_on_the_seat(server):
    rival = server.playing_moderator()
    await server.slash(server.ana, "mexica new", order="joined", player2=rival)
    await server.slash(rival, "game join")
    for command in ("abandon", "pause"):
        await server.slash(rival, f"game {command}")
        await server.tap(server.ana, "No", with_button(server, f"Yes, {command}"))
    await server.slash(rival, "game replace", newcomer=server.eve, player="Max")
    await server.tap(server.eve, "Take the seat")
    assert "You have played in this game" in refused(await server.slash(rival, "game abandon"))
    for command, options in [("skip", {}), ("computer", {"player": "Ana"})]:
        assert "Only Ana" in refused(await server.slash(rival, f"game {command}", **options))


async def test_a_moderator_does_not_take_the_seat_of_someone_who_is_there(server):
    await server.begin_mexica()
    assert "Only Ana" in refused(
        await server.slash(server.mod, "game replace", newcomer=server.mod, player="Ana")
    )


async def test_a_moderator_in_a_league_is_a_rival_at_every_table(server, rival):
    for thread in await running(server):
        for member in set(await people_at(server, thread)) - {rival}:
            replace = server.slash(rival, "game replace", thread, player=member.name, newcomer=server.eve)
            assert "Only a moderator who is not playing" in refused(await replace)
            assert "Only" in refused(await server.slash(rival, "game computer", thread, player=member.name))


async def test_a_playing_organiser_can_offer_an_absent_rival_s_place_until_they_are_back(server, rival):
    _, other = await own_and_other(server, rival)
    absent = await server.mover(other)
    await server.wait(hours=25)
    await server.slash(rival, "league replace", member=absent, newcomer=server.eve)
    await server.slash(absent, "game reclaim", other)
    assert "is back" in refused(
        await server.tap(server.eve, "Take the place", with_button(server, "Take the place"))
    )


async def test_handing_on_one_s_place_gives_no_right_to_void_its_game(server, rival):
    own, _ = await own_and_other(server, rival)
    await server.slash(rival, "league replace", member=rival, newcomer=server.eve)
    await server.tap(server.eve, "Take the place", with_button(server, "Take the place"))
    await confirm(server, rival, "game abandon", "Ask them", own)
    vote, (first, second) = with_button(server, "Yes"), await people_at(server, own)
    assert "whom it affects" in refused(await server.tap(server.dev, "Yes", vote))
    await server.tap(first, "Yes", vote)
    assert await status(server, own) == "running" and "agree to void game" in server.pings(second)[-1]
    await server.tap(second, "Yes", vote)
    assert await status(server, own) == "abandoned" and not has_button(server, "Yes")
    assert "voided by its players" in standings(server).embeds[0].description


async def test_a_vote_to_end_a_league_asks_again_when_a_result_comes_in_and_one_no_ends_it(server, rival):
    await confirm(server, rival, "league end", "Ask them")
    for member in server.members[:2]:
        await server.tap(member, "Yes", with_button(server, "Yes"))
    await resign_until_over(server, (await running(server))[0])
    await server.tap(server.cho, "Yes", with_button(server, "Yes"))
    assert "Still to agree: Max, Ana and Ben." in with_button(server, "Yes").content
    assert sum("agree to end" in ping for ping in server.pings(server.ana)) == 2
    await server.tap(server.ana, "No", with_button(server, "Yes"))
    assert "round 1 of 2" in standings(server).content and not has_button(server, "Yes")


async def test_a_moderator_who_does_not_play_ends_a_league_alone_and_so_closes_the_vote(server, rival):
    await confirm(server, rival, "league end", "Ask them")
    await confirm(server, server.mod, "league end", "End the league")
    assert "final standings" in standings(server).content and not has_button(server, "Yes")


async def test_a_turn_that_the_computer_has_a_hand_in_counts_as_the_computer_s(server):
    await begin(server, size=4, rounds=1)
    (thread,) = await running(server)
    for _ in range(3):
        await server.pass_turn(thread)
    for _ in range(12):
        if await server.mover(thread) is server.ana:
            await server.play(server.ana, "save", thread)
            await server.slash(server.ana, "game computer", thread, player="Ana")
            await server.slash(server.ana, "game reclaim", thread)
        else:
            await server.pass_turn(thread)
    for member in server.members[1:3]:
        seat = (await server.loaded(thread)).table.seat_of(member.id)
        await server.slash(member, "play", thread, actions=f"resign {seat + 1}")
    await server.slash(
        server.dev,
        "play",
        thread,
        actions=f"resign {(await server.loaded(thread)).table.seat_of(server.dev.id) + 1}",
    )
    assert "Ana is in last place" in with_button(server, "Rematch", thread).content
    assert {row["points"] for row in await exported(server)} == {"0.0"}


async def exported_game(server):
    await server.take_up("mexica-2", 30, hints="never")
    return json.loads(await (await server.slash(server.ana, "game export")).response.attachments[0].read())


@pytest.mark.parametrize(("cut", "options"), [(None, {}), (-3, {}), (None, {"palace_bonus": "both"})])
async def test_a_copy_of_one_s_running_game_gets_no_computer_until_that_is_over(server, cut, options):
    record, ana = await exported_game(server), server.ana.user
    record["options"] |= options
    file = ("game.json", json.dumps(record | {"log": record["log"][:cut], "players": ["X", "Y"]}).encode())
    assert "a copy of a running game" in refused(await ana.slash("game import", file=file, player1=ana))
    await server.abandon(server.mod)
    await ana.slash("game import", file=file, player1=ana)
    assert await status(server, ana.dm_channel) == "running"


async def test_a_copy_among_people_gives_no_hint_and_no_stand_in(server):
    record, other = await exported_game(server), server.guild.create_text_channel("other")
    await server.import_record(record, other, hints="always")
    mover = await server.mover(other)
    assert "Hint" not in labels(server.board(other))
    assert "a copy" in refused(await server.slash(mover, "hint", other))
    assert "a copy" in refused(await server.slash(mover, "game computer", other, player=mover.name))
    await server.abandon(server.mod)
    assert "A hint" in said(await server.slash(mover, "hint", other))


async def test_a_copy_is_not_reviewed_either(server):
    record, other = await exported_game(server), server.guild.create_text_channel("other")
    await server.import_record(record, other)
    await server.slash(server.ana, "play", other, actions="resign 1")
    assert "a copy" in refused(await server.slash(server.ana, "review", other))


async def test_the_computer_wins_nobody_a_rated_game_and_loses_none_for_a_rival(server):
    await server.begin_mexica(pace="1 day")
    assert "Leave out" in refused(
        await server.slash(server.ana, "game computer", player="Ana", level="expert")
    )
    await server.wait(hours=25)
    assert "Leave out" in refused(await server.slash(server.ben, "game computer", level="easy"))
    await server.slash(server.ana, "game computer", player="Ana", level="easy")
    while await server.mover():
        await server.slash(server.ben, "play", actions="end")
    result = with_button(server, "Rematch").content
    assert "Ana wins" in result and "For the ratings, Ana is in last place" in result
    assert "won 1 of 1" in said(await server.slash(server.ben, "stats")).splitlines()[1]


async def test_a_friend_who_resigns_an_absent_rival_s_seat_moves_no_rating(server):
    await server.begin_mexica(pace="1 day")
    await server.wait(hours=25)
    await server.slash(server.ben, "game replace", newcomer=server.eve)
    await server.tap(server.eve, "Take the seat")
    await server.slash(server.eve, "play", actions="resign 1")
    assert "left out of the ratings" in with_button(server, "Rematch").content
    for member in (server.ana, server.ben):
        assert "Mexica: unrated" in said(await server.slash(member, "stats"))


async def test_erasing_oneself_to_void_a_game_gives_no_way_back_into_the_league(server, rival):
    own, other = await own_and_other(server, rival)
    seat = (await server.loaded(own)).table.seat_of(rival.id)
    await server.erase(rival)
    await confirm(server, rival, "game abandon", "Void the game", other)
    back = await server.slash(rival, "game replace", own, newcomer=rival, player=str(seat + 1))
    assert "only another moderator" in refused(back)


async def test_a_yes_to_voiding_a_running_game_is_not_kept_for_a_later_turn(server, rival):
    _, other = await own_and_other(server, rival)
    await confirm(server, rival, "game abandon", "Ask them", other)
    first, second = await people_at(server, other)
    await server.tap(first, "Yes", with_button(server, "Yes"))
    await server.pass_turn(other)
    await server.tap(second, "Yes", with_button(server, "Yes"))
    assert await status(server, other) == "running"
    assert f"Still to agree: {first.name}." in with_button(server, "Yes").content


async def test_a_league_s_votes_and_offers_are_limited_and_lapse(server, rival, monkeypatch):
    for _ in range(ASKED_A_DAY):
        await confirm(server, rival, "league end", "Ask them")
        await server.tap(rival, "No", with_button(server, "Yes"))
        await server.slash(server.mod, "league replace", member=server.ana, newcomer=server.eve)
    assert "Try tomorrow" in refused(await confirm(server, rival, "league end", "Ask them"))
    assert "Try tomorrow" in refused(
        await server.slash(server.mod, "league replace", member=server.ana, newcomer=server.eve)
    )
    monkeypatch.setattr(place_offers, "ANSWER_DAYS", 1 / 24)
    await server.wait(minutes=61)
    assert "no longer stands" in refused(
        await server.tap(server.eve, "Take the place", with_button(server, "Take the place"))
    )
