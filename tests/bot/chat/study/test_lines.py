"""/explore: lines on any position, for every seat, which change no game."""

import pytest

from bot.chat.features.common.finding_games import NO_SUCH_GAME
from bot.chat.features.console.screens import READ_ON, SECTIONS
from bot.chat.features.exploring import choosing_lines, screens
from bot.chat.features.exploring.choosing_lines import COPY, LINE
from bot.chat.features.exploring.screens import LINES, NEXT_TURN
from bot.chat.messages.controls import ROW
from bot.chat.messages.labels import EXPLORE, PLAY_MY_PLAN, UNDO
from bot.tables.errors import PLAN_CHANGED
from bot.tables.exploring import positions, service
from bot.tables.exploring.explorer import ALL_LINES_IN_USE
from bot.tables.loaded_table import NOT_STARTED
from bot.tables.turns import private_moves
from bot.tables.turns.plans import STALE_PLAN
from bot.tables.turns.play import ACTION_REFUSED
from engine.mexica.guide.console.first_page import SAVE_ONE
from harness.deeds import you_would
from harness.sample_games import decisions, sample, spread
from harness.server import controls, labels, refused, said, sample_record, text_of
from render.mexica.wording.deeds import FOUNDED
from render.mexica.wording.status import AP_LEFT
from render.wording import scores, text_view
from tests.bot.chat.study.steps import all_but_private_boards, lines_of, taps
from tests.bot.chat.test_hidden_channels import keep_to
from tests.engine.mexica.rules.island import moat

pytestmark = pytest.mark.usefixtures("undrawn")


async def test_a_spectator_plays_every_seat_steps_back_and_changes_nothing(mexica):
    eve, stored, posts = mexica.eve, await all_but_private_boards(mexica), len(mexica.posts())
    opened = await mexica.slash(eve, "explore")
    board = opened.response
    assert opened.ephemeral and screens.LINE_FROM_TURN(number=1, turn=3) in text_of(board)
    assert screens.YOU_MOVE_FOR(name="Ana") in text_of(board)
    await taps(mexica, eve, board, SAVE_ONE, NEXT_TURN)
    assert screens.YOU_MOVE_FOR(name="Ben") in text_of(board)
    await mexica.restart()
    await taps(mexica, eve, board, SAVE_ONE, SAVE_ONE, NEXT_TURN, SAVE_ONE, UNDO)
    assert await lines_of(mexica, eve) == {1: "save; end; save; save; end"}
    await taps(mexica, eve, board, LINES, choosing_lines.UNDO_TURN)
    assert await lines_of(mexica, eve) == {1: "save; end"}
    assert await all_but_private_boards(mexica) == stored and len(mexica.posts()) == posts


async def test_a_line_keeps_its_position_while_the_game_goes_on_and_while_a_player_undoes(mexica):
    await mexica.play(mexica.ana, "canal d2 d3")
    await mexica.slash(mexica.eve, "explore", actions="canal k2")
    await mexica.slash(mexica.ana, "undo")
    await mexica.play(mexica.ana, "end")
    await mexica.slash(mexica.eve, "settings", view="text")
    board = (await mexica.slash(mexica.eve, "explore")).response
    assert screens.GAME_HAS_GONE_ON(turn=4) in text_of(board) and AP_LEFT(name="Ana", ap=4) in text_of(board)
    await taps(mexica, mexica.eve, board, LINES, choosing_lines.NOW)
    assert screens.LINE_FROM_TURN(number=2, turn=4) in text_of(board)
    assert await lines_of(mexica, mexica.eve) == {1: "canal K2", 2: ""}


async def test_three_lines_are_kept_and_a_fourth_asks_which_shall_go(mexica):
    eve = mexica.eve
    board = (await mexica.slash(eve, "explore", actions="canal d2")).response
    await taps(mexica, eve, board, LINES, COPY, SAVE_ONE, LINES, COPY, NEXT_TURN, LINES)
    three = {1: "canal D2", 2: "canal D2; save", 3: "canal D2; save; end"}
    assert (
        await lines_of(mexica, eve) == three
        and text_of(board).count(choosing_lines.IS_FROM_TURN(turn=3)) == 3
    )
    await taps(mexica, eve, board, COPY)
    assert ALL_LINES_IN_USE in text_of(board) and await lines_of(mexica, eve) == three
    await taps(mexica, eve, board, choosing_lines.REPLACE_LINE(number=2))
    assert await lines_of(mexica, eve) == three | {2: three[3]}
    asked = await mexica.slash(eve, "explore", turn=1, actions="noble h8")
    assert ALL_LINES_IN_USE in said(asked)
    await taps(mexica, eve, asked.response, choosing_lines.REPLACE_LINE(number=3))
    assert screens.LINE_FROM_TURN(number=3, turn=1) in text_of(asked.response)
    await taps(mexica, eve, asked.response, LINES, LINE(number=1), LINES, choosing_lines.DROP)
    assert await lines_of(mexica, eve) == {2: three[3], 3: "start H8"}


async def test_a_plan_goes_on_into_the_replies_and_only_its_own_turn_is_played(mexica):
    ben = mexica.ben
    plan = await mexica.slash(ben, "plan", actions="canal d2 d3; save; end; canal k2; end; canal b3")
    assert screens.AFTER_YOUR_PLAN in said(plan)
    await mexica.play(mexica.ana, "canal k2; end")
    broken = await mexica.slash(ben, "plan")
    assert screens.STEP_IS_BROKEN(number=3) in said(broken), "a broken reply does not break the plan"
    await mexica.tap(ben, PLAY_MY_PLAN)
    assert (await mexica.log())[5:] == ["canal D2 D3", "save"] and await mexica.mover() is ben
    assert await lines_of(mexica, ben) == {1: "end; canal K2; end; canal B3"}
    await mexica.play(ben, "end")
    assert await lines_of(mexica, ben) == {}


async def test_looking_at_another_line_leaves_the_plan_as_it_is(mexica):
    ana = mexica.ana
    board = (await mexica.slash(ana, "explore", actions="canal d2")).response
    assert screens.YOUR_PLAN in text_of(board), "on one's own move, the present position is the plan's"
    await taps(mexica, ana, board, LINES, COPY, SAVE_ONE)
    assert PLAY_MY_PLAN not in labels(board) and await mexica.plan(ana) == [["canal D2"]]
    await taps(mexica, ana, board, screens.MAKE_IT_MY_PLAN, PLAY_MY_PLAN)
    assert (await mexica.log())[3:] == ["canal D2", "save"]


async def test_a_lost_seat_and_the_end_of_the_game_drop_the_plan_and_keep_other_lines(server):
    await server.begin_mexica(3)
    for member in (server.ben, server.cho):
        await server.slash(member, "plan", actions="save")
        await server.slash(member, "explore", turn=4, actions="canal d2")
    await server.play(server.ben, "resign 2")
    assert await lines_of(server, server.ben) == {2: "canal D2"}
    assert await lines_of(server, server.cho) == {1: "save", 2: "canal D2"}
    await server.play(server.ana, "resign 1")
    assert await lines_of(server, server.cho) == {2: "canal D2"}
    await server.slash(server.cho, "settings", view="text")
    after = await server.slash(server.cho, "explore", actions="end")
    assert AP_LEFT(name="Ben", ap=6) in said(after), "he had not resigned in that position"


async def test_a_tap_of_an_earlier_board_changes_nothing(mexica):
    first, second = [(await mexica.slash(mexica.eve, "explore")).response for _ in range(2)]
    await mexica.race(*(mexica.tap(mexica.eve, SAVE_ONE, first) for _ in range(2)))
    assert STALE_PLAN in said(await mexica.tap(mexica.eve, NEXT_TURN, second))
    assert await lines_of(mexica, mexica.eve) == {1: "save"}


async def test_a_typed_command_that_arrives_again_after_a_restart_is_made_once(mexica):
    _, events = await mexica.hold(mexica.slash(mexica.eve, "explore", actions="save"))
    await mexica.release(events)
    await mexica.restart()
    await mexica.release(events)
    assert await lines_of(mexica, mexica.eve) == {1: "save"}


async def test_a_game_is_explored_from_elsewhere_only_while_its_reader_may_see_it(server):
    closed = server.guild.create_text_channel("club")
    await keep_to(server, closed, server.ana, server.ben, server.eve)
    await server.begin_mexica(channel=closed)
    assert NO_SUCH_GAME(number=1) in refused(await server.slash(server.dev, "explore", game=1))
    board = (await server.slash(server.eve, "explore", game=1)).response
    await taps(server, server.eve, board, SAVE_ONE)
    await keep_to(server, closed, server.ana, server.ben)
    for label in (SAVE_ONE, LINES):
        assert NO_SUCH_GAME(number=1) in refused(await server.tap(server.eve, label, board))
    assert await lines_of(server, server.eve) == {1: "save"}


async def test_bad_input_is_refused_with_its_cause_and_nothing_is_lost(server, monkeypatch):
    await server.slash(server.ana, "mexica new")
    assert NOT_STARTED in refused(await server.slash(server.eve, "explore"))
    await server.slash(server.ben, "game join")
    await server.slash(server.ana, "game start")
    for _ in range(2):
        await server.pass_turn()
    await server.slash(server.eve, "explore", actions="save; end")
    assert positions.NO_SUCH_TURN(turn=4, last=3) in refused(
        await server.slash(server.eve, "explore", turn=4)
    )
    assert ACTION_REFUSED(number=3) in refused(
        await server.slash(server.eve, "explore", actions="end; end; xx")
    )
    monkeypatch.setattr(private_moves, "MAX_ENTRIES", 3)
    too_long = await server.slash(server.eve, "explore", actions="save; save")
    assert private_moves.LINE_IS_FULL(most=3) in refused(too_long)
    assert await lines_of(server, server.eve) == {1: "save; end"}


async def test_only_the_latest_games_keep_their_lines_and_ones_own_running_games_always_do(
    server, monkeypatch
):
    monkeypatch.setattr(service, "GAMES_KEPT", 1)
    channels = [server.guild.create_text_channel(f"table-{number}") for number in range(3)]
    for players, channel in zip((3, 2, 2), channels, strict=True):
        await server.begin_mexica(players, channel)
        await server.slash(server.cho, "explore", channel, actions="save")
    assert [bool(await lines_of(server, server.cho, table)) for table in (1, 2, 3)] == [True, False, True]


async def test_erasure_takes_a_spectators_lines(mexica):
    await mexica.slash(mexica.eve, "explore", actions="save")
    assert str(mexica.eve.id) in await mexica.dump()
    await mexica.erase(mexica.eve)
    assert str(mexica.eve.id) not in await mexica.dump()


async def test_a_finished_game_opens_before_its_last_turn_and_a_line_can_end_it(server):
    record = sample_record("mexica-2")
    await server.take_up("mexica-2", len(record["log"]) - 1)
    await server.play(await server.mover(), "end")
    board = (
        await server.tap(server.eve, EXPLORE, (await server.slash(server.eve, "history")).response)
    ).response
    last = len(sample("mexica-2").turns())
    assert screens.LINE_FROM_TURN(turn=last) in text_of(board)
    entries = sample("mexica-2").log()[-len(sample("mexica-2").turns()[-1]) :]
    board = (await server.slash(server.eve, "explore", actions="; ".join(entries))).response
    assert scores.GAME_OVER in text_of(board) and NEXT_TURN not in labels(board)
    assert private_moves.LINE_HAS_ENDED_GAME in refused(
        await server.slash(server.eve, "explore", actions="end")
    )


async def test_the_text_view_tells_the_whole_board_of_a_line(mexica):
    await mexica.slash(mexica.eve, "settings", view="text")
    board = (await mexica.slash(mexica.eve, "explore", actions="end; canal k2")).response
    await taps(mexica, mexica.eve, board, LINES, SECTIONS["board"])
    told = text_of(board)
    while READ_ON in labels(board):
        told += text_of((await mexica.tap(mexica.eve, READ_ON, board)).response)
    assert text_view.TO_MOVE(seat=2) in type(text_of(board))(told) and "K2" in told


@pytest.mark.parametrize("name", ["mexica-4", "tikal-3-auction"])
async def test_every_turn_of_a_game_opens_and_its_first_page_has_at_most_fifteen_buttons(server, name):
    whole = sample(name)
    await server.take_up(name, decisions(whole)[-1], hints="always")
    last = positions.turn_in_play((await server.loaded()).history)
    for turn in spread(14, list(range(1, last + 1))):
        board = (await server.slash(server.eve, "explore", turn=turn)).response
        assert screens.LINE_FROM_TURN(number=1, turn=turn) in text_of(board)
        assert sum(ROW if "options" in control else 1 for control in controls(board)) <= 15, turn


async def test_a_line_discards_a_token_that_has_no_place_as_the_table_would(server):
    await server.import_record({"format": 1, "game": "mexica", "players": ["A", "B"], "log": moat().log()})
    mover, log = await server.mover(), await server.log()
    plan = await server.slash(mover, "plan", actions="save; end")
    assert await server.plan(mover) == [["save"], ["end"]] and await server.log() == log
    explorer = await server.bot.services.explorations.change(
        (await server.loaded()).where, mover.id, lambda explorer: None
    )
    assert explorer.variation().history.log() == ["save", "discard 5", "end"]
    await server.tap(mover, PLAY_MY_PLAN, plan.response)
    assert await server.log() == [*log, "save"]


async def test_a_changed_plan_is_shown_without_its_replies_before_it_is_played(server):
    log = ["deal 3 4 5 6 8 9 11 13", "start H6", "start H8", "canal D2", "canal B3 C3", "end"]
    await server.import_record({"format": 1, "game": "mexica", "players": ["a", "b"], "log": log})
    await server.play(server.ben, "teleport b1; end")
    await server.slash(server.ben, "plan", actions="found c2; end; canal k2")
    await server.play(server.ana, "teleport b2; end")
    line = await server.slash(server.ben, "plan", actions="save")
    shown = await server.tap(server.ben, PLAY_MY_PLAN, line.response)
    assert PLAN_CHANGED in said(shown) and you_would(FOUNDED, square="C2") in said(shown)
    assert "K2" not in said(shown) and (await server.log())[-1] == "end"
    await server.tap(server.ben, PLAY_MY_PLAN, shown.response)
    assert (await server.log())[-1] == "found C2"


async def test_a_plan_that_was_played_comes_back_with_undo_whatever_was_explored_meanwhile(mexica):
    await mexica.slash(mexica.ana, "plan", actions="save")
    await mexica.tap(mexica.ana, PLAY_MY_PLAN)
    await mexica.slash(mexica.ana, "explore", turn=2)
    await mexica.slash(mexica.ana, "undo")
    assert await mexica.plan(mexica.ana) == [["save"]]


async def test_a_turn_that_is_named_opens_at_its_start_and_plan_always_means_the_plan(mexica):
    for actions in ("save; end; save", "canal d2"):
        await mexica.slash(mexica.eve, "explore", turn=3, actions=actions)
    assert await lines_of(mexica, mexica.eve) == {1: "save; end; save", 2: "canal D2"}
    board = (await mexica.slash(mexica.ben, "plan", actions="canal d2")).response
    await taps(mexica, mexica.ben, board, LINES, COPY, LINES, LINE(number=1), LINES, choosing_lines.DROP)
    await taps(mexica, mexica.ben, board, LINES, COPY)
    assert await mexica.plan(mexica.ben) == []
    await mexica.slash(mexica.ben, "plan", actions="save")
    assert await mexica.plan(mexica.ben) == [["save"]]
