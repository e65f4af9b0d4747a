"""A yes counts only for what its giver was shown."""

import pytest

from harness.server import labels, refused, said, text_of
from harness.threads import handle_of
from tests.bot.chat.fair_play.tables import confirm, has_button, status, with_button


async def test_a_bare_rewind_is_no_yes_to_someone_else_s(server):
    await server.begin_mexica()
    for square in ("d2", "d4", "d6", "d8"):
        await server.play(await server.mover(), f"canal {square}; end")
    log = await server.log()
    await server.slash(server.ana, "game rewind", turn=1)
    question = await server.slash(server.ben, "game rewind")
    assert await server.log() == log
    assert "takes back 6 turns" in refused(question) and "Or go back to the start of turn 6" in said(question)
    await server.tap(server.ben, "Ask for turn 6", question.response)
    await server.tap(server.ana, "Yes")
    assert await server.log() == log[:-2]


async def test_a_bare_rewind_goes_back_to_one_s_own_turn_and_says_which_moves_go(server):
    await server.begin_mexica()
    log = await server.log()
    await server.play(server.ana, "canal d2; end")
    await server.play(server.ben, "canal k11; end")
    await server.slash(server.ana, "game rewind")
    moves = "- Turn 3: Ana laid a canal on D2.\n- Turn 4: Ben laid a canal on K11."
    assert moves in server.board().content
    await server.tap(server.ben, "Yes")
    assert await server.log() == log and any(
        f"Taken back:\n{moves}" in post.content for post in server.posts()
    )


async def test_a_rewind_that_grows_says_so_and_asks_again(server):
    await server.begin_mexica(3)
    log = await server.log()
    await server.play(server.ana, "canal d2; end")
    await server.slash(server.ana, "game rewind")
    await server.tap(server.ben, "Yes")
    (late,), events = await server.hold(server.tap(server.cho, "Yes"))
    server.wire.pings.clear()
    await server.play(server.ben, "canal k11; end")
    await server.play(server.cho, "canal d8")
    await server.release(events)
    assert "has changed" in refused(late)
    assert "takes back 3 turns, of Ana, Ben and Cho" in with_button(server, "Yes").content
    assert [
        sum("See if you still do" in ping for ping in server.pings(each)) for each in server.members[:3]
    ] == [1, 1, 0]
    for member in reversed(server.members[:3]):
        assert await server.log() != log
        await server.tap(member, "Yes", with_button(server, "Yes"))
    assert await server.log() == log


async def test_a_yes_to_abandoning_is_not_kept_for_a_later_turn(server):
    await server.begin_mexica()
    await server.slash(server.ana, "game abandon")
    await server.play(server.ana, "temple 4; end")
    await server.slash(server.ben, "game abandon")
    assert (
        await status(server) == "running" and "I ask Ana again" in with_button(server, "Yes, abandon").content
    )


async def test_whoever_made_any_move_of_a_turn_is_asked_before_it_goes(server):
    await server.begin_mexica(3)
    for member in (server.ana, server.ben):
        await server.play(member, "end")
    await server.play(server.cho, "canal d2; canal d3")
    await server.slash(server.cho, "game computer", player="Cho")
    log = await server.log()
    for member in (server.ana, server.ben):
        await server.slash(member, "game rewind", turn=6)
    assert await server.log() == log and "Still to agree: Cho" in with_button(server, "Yes").content


async def test_someone_who_chose_a_stand_in_is_asked_before_the_game_is_abandoned(server):
    await server.begin_mexica(3)
    await server.slash(server.cho, "game computer", player="Cho")
    for member in (server.ana, server.ben):
        await server.slash(member, "game abandon")
    assert await status(server) == "running" and "abandon the game" in server.pings(server.cho)[-1]


async def test_a_long_rewind_against_computers_asks_first(server):
    await server.slash(server.ana, "mexica new", order="joined")
    await server.slash(server.ana, "game computer", level="easy")
    await server.slash(server.ana, "game start")
    for actions in ("start h6", "end", "end"):
        await server.play(server.ana, actions)
    question = await server.slash(server.ana, "game rewind", turn=1)
    assert "can't be undone" in refused(question) and len(await server.log()) > 4
    await server.tap(server.ana, "Rewind", question.response)
    assert len(await server.log()) == 1


async def change(server, *options):
    panel = (await server.tap(server.ana, "Options", with_button(server, "Options"))).response
    for option in options:
        await server.tap(server.ana, option, panel)
    return panel


async def test_those_who_have_accepted_are_asked_again_when_the_terms_change(server):
    await server.slash(server.ana, "mexica new", player2=server.ben, player3=server.cho, rated=False)
    await server.slash(server.ben, "game join")
    (late,), events = await server.hold(server.tap(server.cho, "Accept", with_button(server, "Accept")))
    server.wire.pings.clear()
    await change(server, "Pace: relaxed", "Overdue: wait", "Rated: no")
    await server.release(events)
    assert len(server.pings(server.ben)) == 1
    for shown in (
        refused(late),
        text_of(with_button(server, "Accept")),
        text_of(with_button(server, "I still play")),
    ):
        assert "Up to 1 day for a turn. After that, I skip" in shown and "Rated." in shown
    await server.tap(server.cho, "Accept", with_button(server, "Accept"))
    assert "a new yes from Ben" in refused(await server.slash(server.ana, "game start"))
    assert "Play on these terms" in labels((await server.slash(server.ben, "game start")).response)
    assert await status(server) == "lobby"
    await server.tap(server.ben, "I still play", with_button(server, "I still play"))
    assert await status(server) == "running" and not has_button(server, "I still play")


async def test_a_computer_that_leaves_makes_a_game_rated_which_needs_a_new_yes(server):
    await server.slash(server.ana, "mexica new")
    await server.slash(server.ana, "game computer")
    panel = await change(server)
    assert "Unrated." in panel.content and "Rated: yes" not in labels(panel)
    await server.slash(server.ben, "game join")
    await server.tap(server.ana, "Remove computer", with_button(server, "Remove computer"))
    assert "a new yes from Ben" in refused(await server.slash(server.ana, "game start"))
    await server.slash(server.ana, "game computer")
    await server.slash(server.ana, "game start")
    assert await status(server) == "running"


async def test_the_way_on_from_a_busy_channel_keeps_what_was_typed(server):
    await server.begin_mexica()
    answer = await server.slash(
        server.cho, "tikal new", player2=server.dev, pace="1 day", auction=True, name="Duel"
    )
    await server.restart()
    await server.tap(server.cho, "Open one in a thread", answer.response)
    table = (await server.loaded(*server.channel.threads)).table
    assert (table.setup.pace, table.setup.name, table.setup.options) == ("1 day", "Duel", {"auction": True})
    assert table.setup.invited_only and table.lobby.answers_of(server.dev.id) == ["open"]


async def test_erasure_reaches_a_table_that_was_only_typed(server):
    await server.begin_mexica()
    answer = await server.slash(server.cho, "tikal new", player2=server.dev)
    await server.erase(server.dev)
    assert str(server.dev.id) not in await server.dump()
    assert "no longer have" in refused(await server.tap(server.cho, "Open one in a thread", answer.response))


async def test_a_rematch_beside_someone_else_s_lobby_gets_a_thread(server):
    await server.begin_mexica()
    await server.slash(server.ana, "play", actions="resign 1")
    result = with_button(server, "Rematch")
    await server.slash(server.cho, "mexica new")
    for member in (server.ana, server.ben):
        await server.tap(member, "Rematch", result)
    (thread,) = server.channel.threads
    assert (await server.loaded()).table.names == ("Cho",)
    assert await status(server, handle_of(server, thread.id)) == "running"


@pytest.mark.parametrize(
    ("command", "label"), [("computer", "Computer for Ben"), ("replace", "Offer the seat of Ben")]
)
async def test_a_moderator_who_names_nobody_is_asked_whose_seat(server, command, label):
    await server.begin_mexica()
    options = {"level": "easy"} if command == "computer" else {"newcomer": server.eve}
    await confirm(server, server.mod, f"game {command}", label, **options)
    table = (await server.loaded()).table
    assert table.seats[1].level == "easy" if command == "computer" else table.offer.seat == 1
