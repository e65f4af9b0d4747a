"""What the channel and the record say stays true."""

from unittest.mock import patch

import pytest

from bot.model.names import told_apart
from harness.server import controls, labels, refused, said, text_of
from render.drawing import pictures


def saying(server, words):
    return [post for post in server.posts() if words in text_of(post)]


async def resign(server, member):
    await server.tap(member, "Resign", (await server.slash(member, "game resign")).response)


async def chat(server):
    await server.eve.send(server.channel, "Chatter")
    return server.posts()[-1].id


async def test_a_resignation_out_of_turn_and_the_last_yes_are_news_at_the_bottom(server):
    await server.begin_mexica(3)
    last = await chat(server)
    await resign(server, server.cho)
    assert saying(server, "Cho has resigned")[0].id > last
    await server.slash(server.ana, "game abandon")
    vote, last = server.board(), await chat(server)
    await server.tap(server.ben, "Yes, abandon", vote)
    assert saying(server, "abandoned by agreement")[0].id > last


async def test_a_vote_is_one_message_that_pings_those_who_must_answer_and_is_kept_true(server):
    await server.begin_mexica(3)
    server.wire.pings.clear()
    await server.slash(server.ana, "game pause")
    vote, count = server.board(), len(server.posts())
    assert [len(server.pings(member)) for member in server.members[:3]] == [0, 1, 1]
    await server.tap(server.ben, "Yes, pause", vote)
    (kept,) = saying(server, "would like to")
    assert kept.id == vote.id and len(server.posts()) == count and len(server.wire.pings) == 2
    assert kept.content.startswith("Ana and Ben would like to pause the game. Still to agree: ")
    await server.tap(server.cho, "Yes, pause", kept)
    (closed,) = saying(server, "is closed")
    assert closed.id == vote.id and controls(closed) == []


async def test_a_vote_lapses_and_loses_its_buttons(server):
    await server.begin_mexica()
    await server.slash(server.ana, "game abandon")
    await server.wait(days=7, hours=1)
    assert saying(server, "whether to abandon the game is closed")
    assert not any("Yes, abandon" in labels(post) for post in server.posts())


async def test_an_answered_offer_and_a_used_skip_button_are_gone(server):
    await server.begin_mexica(pace="1 day")
    await server.wait(hours=25)
    await server.tap(server.ben, "Skip this turn")
    await server.slash(server.ben, "game replace", newcomer=server.eve, player="Ben")
    await server.tap(server.eve, "No, thanks")
    live = {label for post in server.posts() for label in labels(post)}
    assert not live & {"Skip this turn", "Take the seat"}
    assert not saying(server, "offers you") and not saying(server, "has missed the deadline")


@pytest.mark.parametrize(("deed", "status"), [("pause", "running"), ("resign", "abandoned")])
async def test_a_vote_survives_another_and_passes_when_the_last_voter_resigns(server, deed, status):
    await server.begin_mexica(3)
    for member in (server.ana, server.ben):
        await server.slash(member, "game abandon")
    await (resign(server, server.cho) if deed == "resign" else server.slash(server.cho, "game pause"))
    assert (await server.loaded()).table.status == status
    if deed == "pause":
        await server.slash(server.cho, "game abandon")
        assert (await server.loaded()).table.status == "abandoned"


async def test_history_and_recaps_name_who_really_played(server):
    await server.begin_mexica(3)
    await server.play(server.ana, "canal d2; end")
    await server.skip(server.mod)
    await server.slash(server.ana, "game replace", newcomer=server.eve, player="1")
    await server.tap(server.eve, "Take the seat")
    await server.slash(server.cho, "game computer", player="Cho", level="easy")
    assert "The computer (for Cho)" in server.pings(server.eve)[-1]
    history = "".join([said(await server.slash(server.eve, "history", turn=turn)) for turn in (4, 6)])
    for credit in ("Ana laid a canal", "The bot (skipping Ben)", "The computer (for Cho)"):
        assert credit in history
    assert "Eve laid" not in history


async def test_a_missed_deadline_is_told_once_to_both_sides_and_shows_in_games(server):
    await server.slash(server.ana, "settings", reminder=0)
    await server.begin_mexica(pace="1 day")
    server.wire.pings.clear()
    await server.wait(days=3)
    for member in (server.ana, server.ben):
        (ping,) = server.pings(member)
        assert "can still move" in ping and "skip this turn" in ping
        assert "**overdue**" in said(await server.slash(member, "games"))
    await server.tap(server.ben, "Let the computer stand in")
    assert "/game reclaim" in server.pings(server.ana)[-1]
    assert "stands in for you" in said(await server.slash(server.ana, "games"))


async def test_the_offer_and_the_result_say_whose_result_it_is(server):
    await server.begin_mexica()
    await server.slash(server.ana, "game replace", newcomer=server.eve, player="Ana")
    assert "Its result counts for Ana" in server.board().content
    await server.tap(server.eve, "Take the seat")
    await resign(server, server.ben)
    assert saying(server, "Eve took over a seat, so its result counts for Ana")


@pytest.mark.parametrize(
    ("names", "shown"),
    [
        (("Alex", "Ben", "alex"), ("Alex (seat 1)", "Ben", "alex (seat 3)")),
        (("\u3164", "Ben"), ("Player", "Ben")),
        (("\u2800", "\u200b"), ("Player (seat 1)", "Player (seat 2)")),
        (("A", "A", "A (seat 1)"), ("A (seat 1)", "A (seat 2)", "A (seat 1) (seat 3)")),
    ],
)
def test_names_that_look_alike_or_like_nothing_are_told_apart(names, shown):
    assert told_apart(names) == shown


async def test_two_players_of_one_name_are_told_apart_in_a_vote(server):
    first, second = server.member("Alex"), server.member("Alex")
    await server.slash(first, "mexica new", order="joined")
    await server.slash(second, "game join")
    await server.slash(first, "game start")
    await server.slash(first, "game pause")
    assert "Still to agree: Alex (seat 2)" in refused(await server.slash(first, "game pause")).replace(
        "\\", ""
    )


@pytest.mark.parametrize(("deed", "words"), [("pause", "is paused"), ("abandon", "was abandoned")])
async def test_score_and_board_say_that_a_game_is_not_running(server, deed, words):
    await server.begin_mexica()
    await (server.abandon(server.mod) if deed == "abandon" else server.slash(server.mod, "game pause"))
    for command in ("score", "board"):
        assert words in said(await server.slash(server.ana, command))


async def test_someone_who_has_left_the_server_and_is_overdue_has_no_veto(server):
    await server.begin_mexica(pace="1 day")
    await server.wait(hours=25)
    server.guild.remove_member(server.ana)
    await server.abandon(server.ben)
    assert (await server.loaded()).table.status == "abandoned"


async def test_a_newcomer_to_an_imported_game_needs_the_vote(server):
    await server.take_up("mexica-2", 20)
    await server.slash(server.ben, "game replace", newcomer=server.eve, player="2")
    await server.tap(server.eve, "Take the seat")
    await server.slash(server.eve, "game abandon")
    assert (await server.loaded()).table.status == "running"


async def test_a_picture_that_cannot_be_drawn_is_our_fault_and_the_ping_goes_out_in_words(server):
    await server.begin_mexica()
    with patch.object(pictures, "board_png", side_effect=OSError("broken font")):
        await server.play(server.ana, "canal d2; end")
    assert "Ana laid a canal on D2" in server.pings(server.ben)[-1]
    assert any("broken font" in error for error in server.errors)
    server.errors.clear()


async def test_whoever_gets_a_say_in_an_open_vote_is_pinged(server):
    await server.begin_mexica(3)
    await server.slash(server.cho, "game computer", player="Cho", level="easy")
    await server.slash(server.ana, "game pause")
    server.wire.pings.clear()
    await server.slash(server.cho, "game reclaim")
    (ping,) = server.pings(server.cho)
    assert "whether you agree to pause" in ping


async def test_a_newcomers_console_does_not_credit_them_with_the_leavers_moves(server):
    await server.begin_mexica()
    await server.play(server.ana, "canal d2 d3")
    await server.slash(server.ana, "game replace", newcomer=server.eve, player="Ana")
    await server.tap(server.eve, "Take the seat")
    assert "Ana laid a canal" in server.board().content
    await server.tap(server.eve, "More")
    assert "Eve laid" not in text_of(server.console(server.eve))
