import re

import pytest

from bot.chat.features.console.board_buttons import MORE, SUPPLY, UNDO_ALL
from bot.chat.features.console.screens import MENU, SECTIONS
from bot.chat.features.exploring.screens import YOUR_PLAN
from bot.chat.features.settings.personal_settings import VIEWS
from bot.chat.features.turns.wording import SINCE_YOUR_LAST_TURN, YOUR_TURN_WITH_LINK
from bot.chat.messages.controls import RED
from bot.chat.messages.labels import BACK, END_TURN, KEEP_PLAYING, PLAN_MY_TURN, SCORE, WHOLE_BOARD
from bot.chat.messages.scenes import scene_of
from bot.chat.posting.buried_boards import BURIED_UNDER
from bot.chat.posting.painter import COLOUR_IS, COLOUR_KEY
from bot.tables.errors import NOT_YOUR_TURN, STALE_BUTTON
from bot.tables.loaded_table import NO_SEAT
from bot.tables.turns import play
from engine.guide.pages import priced
from engine.mexica.guide import CAN_STILL_FOUND
from engine.mexica.guide.console.first_page import CANAL, SAVE_AND_END, SAVE_ONE, TEMPLE
from engine.mexica.guide.console.temples import TEMPLE_OF_HEIGHT
from engine.words import bold
from harness.deeds import did
from harness.messages import Worded, holds, pattern
from harness.server import labels, refused, said, text_of
from render.drawing import lettering
from render.mexica.wording.deeds import BUILT_TEMPLES, LAID, SAVED
from render.mexica.wording.status import AP_AND_TOKENS_LEFT, AP_LEFT
from render.mexica.wording.text_view import CANALS
from render.scene import SEAT_NAMES
from render.wording import help_pages, scores, text_view
from tests.bot.chat.console.reading import build_temple, button, picture


def come_in_order(server, message, *texts):
    starts = [re.search(pattern(server.words, text), text_of(message)).start() for text in texts]
    return starts == sorted(starts)


async def test_one_console_stays_for_the_turn_and_each_action_changes_the_public_board(mexica):
    ana, board = mexica.ana, mexica.board()
    await mexica.tap(ana, SAVE_ONE)
    (console,) = mexica.consoles(ana)
    assert console.flags.ephemeral and picture(console)
    assert did("Ana", SAVED, n=1) in text_of(console)
    assert AP_AND_TOKENS_LEFT(name="Ana", ap=5, n=1) in text_of(mexica.board())
    await build_temple(mexica, ana, 2)
    assert did("Ana", BUILT_TEMPLES) in text_of(mexica.console(ana))
    assert did("Ana", BUILT_TEMPLES) in text_of(mexica.board())
    assert mexica.board().attachments[0].url != board.attachments[0].url
    await mexica.tap(ana, MENU, console)
    await mexica.tap(ana, UNDO_ALL, mexica.console(ana))
    assert len(await mexica.log()) == 3 and SINCE_YOUR_LAST_TURN in text_of(mexica.board())
    assert [post.id for post in mexica.consoles(ana)] == [console.id] and mexica.board().id == board.id
    await build_temple(mexica, ana, 4)
    await mexica.tap(ana, SAVE_AND_END(n=2), mexica.console(ana))
    assert await mexica.mover() is mexica.ben and mexica.consoles(ana) == mexica.consoles(mexica.ben) == []


async def test_a_consoles_picture_is_uploaded_with_every_tap_even_if_it_is_the_same(mexica):
    console = (await mexica.tap(mexica.ana, MORE)).response
    (first,) = console.attachments
    drawn = await first.read()
    await mexica.play(mexica.ana, "save")
    await mexica.slash(mexica.ana, "undo")
    await mexica.tap(mexica.ana, SAVE_ONE, console)
    (second,) = console.attachments
    assert STALE_BUTTON in text_of(console) and second.id != first.id and await second.read() == drawn
    assert picture(console).endswith(second.filename)


async def test_a_console_has_its_picture_although_another_tap_has_replaced_it_meanwhile(mexica):
    console = (await mexica.tap(mexica.ana, MORE)).response
    _, events = await mexica.hold(*(mexica.tap(mexica.ana, SAVE_ONE, console) for _ in range(2)))
    await mexica.release(events[:1])
    await mexica.slash(mexica.ana, "undo")
    await mexica.release(events[1:])
    assert STALE_BUTTON in text_of(console) and picture(console).endswith(console.attachments[0].filename)


async def test_ending_is_red_and_asks_only_when_something_would_be_lost(server):
    log = ["deal 3 4 5 6 8 9 11 13", "start H6", "start H8", "canal D2", "canal B3 C3", "end", "end"]
    await server.import_record({"format": 1, "game": "mexica", "players": ["a", "b"], "log": log})
    asked = await server.tap(server.ana, SAVE_AND_END(n=2))
    assert play.AP_LEFT_AFTER_THAT(ap=4) in refused(asked) and await server.log() == log
    await server.tap(server.ana, KEEP_PLAYING, asked.response)
    await server.play(server.ana, "teleport b2; walk c2")
    assert button(server.board(), END_TURN)["style"] == RED.value
    asked = await server.tap(server.ana, END_TURN)
    assert CAN_STILL_FOUND(n=2) in refused(asked)
    await server.play(server.ana, "found")
    assert STALE_BUTTON in refused(await server.tap(server.ana, END_TURN, asked.response))
    await server.tap(server.ana, END_TURN, asked.response)
    assert await server.mover() is server.ben


async def test_of_two_consoles_the_stale_one_changes_nothing_and_comes_up_to_date(mexica):
    first, second = [(await mexica.tap(mexica.ana, TEMPLE)).response for _ in range(2)]
    await mexica.tap(mexica.ana, TEMPLE_OF_HEIGHT(height=3), first)
    await mexica.tap(mexica.ana, TEMPLE_OF_HEIGHT(height=2), second)
    assert STALE_BUTTON in text_of(second) and await first.attachments[0].read() == (
        await second.attachments[0].read()
    )
    assert "/" not in text_of(second)
    await build_temple(mexica, mexica.ana, 2, second)
    assert [entry[-1] for entry in (await mexica.log())[3:]] == ["3", "2"]


async def test_a_console_from_an_earlier_turn_leads_to_a_plan(mexica):
    console = (await mexica.tap(mexica.ana, MORE)).response
    await mexica.play(mexica.ana, "end")
    await mexica.tap(mexica.ana, SAVE_ONE, console)
    assert STALE_BUTTON in text_of(console) and AP_LEFT(name="Ben", ap=6) in text_of(console)
    await mexica.tap(mexica.ana, PLAN_MY_TURN, console)
    assert YOUR_PLAN in text_of(console) and len(await mexica.log()) == 4


async def test_others_are_told_why_the_buttons_are_not_theirs(mexica):
    waiting = await mexica.tap(mexica.ben, CANAL)
    assert NOT_YOUR_TURN(name="Ana") in refused(waiting)
    assert YOUR_PLAN in said(await mexica.tap(mexica.ben, PLAN_MY_TURN, waiting.response))
    assert NO_SEAT in refused(await mexica.tap(mexica.eve, END_TURN))
    supply = said(await mexica.tap(mexica.eve, SUPPLY))
    assert help_pages.ap_table("mexica") in supply
    assert text_view.supply(scene_of(await mexica.loaded())) in supply


@pytest.mark.parametrize("lines", [BURIED_UNDER - 1, 25])
@pytest.mark.parametrize("on_board", [True, False])
async def test_a_board_that_chat_has_buried_moves_to_the_bottom(mexica, lines, on_board):
    old = mexica.board()
    tapped = old if on_board else (await mexica.tap(mexica.ana, MORE)).response
    for _ in range(lines):
        await mexica.ben.send(mexica.channel, "chatter")
    await mexica.tap(mexica.ana, SAVE_ONE, tapped)
    (board,) = [post for post in mexica.posts() if post.components]
    assert did("Ana", SAVED, n=1) in text_of(board)
    assert (board.id == mexica.posts()[-1].id != old.id) == (lines == 25)
    assert not on_board or mexica.console(mexica.ana).id > board.id


async def test_a_private_board_on_ones_own_turn_becomes_the_console(mexica):
    assert labels((await mexica.slash(mexica.ben, "board")).response) == []
    board = (await mexica.slash(mexica.ana, "board")).response
    await mexica.tap(mexica.ana, SAVE_ONE, board)
    assert board.flags.components_v2 and did("Ana", SAVED, n=1) in text_of(board)


async def test_the_side_tables_are_in_the_menu_and_lead_to_each_other(server):
    await server.take_up("tikal-2", 200)
    member = await server.mover()
    console = (await server.tap(member, MORE)).response
    for label in (MENU, SECTIONS["supply"]):
        await server.tap(member, label, console)
    assert text_view.supply(scene_of(await server.loaded())) in text_of(console)
    await server.tap(member, SCORE, console)
    assert scores.IF_SCORED_NOW in text_of(console) and not picture(console)
    await server.tap(member, WHOLE_BOARD, console)
    assert picture(console)


async def test_the_text_view_has_the_same_console_and_pings_in_words(mexica):
    ben = mexica.ben
    assert VIEWS["text"] in said(await mexica.slash(ben, "settings", view="text", notify="dm"))
    await mexica.play(mexica.ana, "canal d2; end")
    (ping,) = ben.user.dm_channel.history()
    status, own = AP_LEFT(name="Ben", ap=6), text_view.own_pieces(scene_of(await mexica.loaded()), 1)
    assert holds(own, "H8") and not ping.attachments
    assert come_in_order(mexica, ping, YOUR_TURN_WITH_LINK, status, own, did("Ana", LAID))
    console = (await mexica.tap(ben, MORE)).response
    assert text_of(console).startswith(bold(status)) and not picture(console) and not console.attachments
    await mexica.tap(ben, TEMPLE, console)
    assert priced(TEMPLE_OF_HEIGHT(height=2), 2) in labels(console)
    for label in (BACK, MENU, WHOLE_BOARD):
        await mexica.tap(ben, label, console)
    headings = (
        text_view.SEAT_HEADING(seat=seat + 1, colour=SEAT_NAMES[seat], name=name)
        for seat, name in ((1, "Ben"), (0, "Ana"))
    )
    assert come_in_order(mexica, console, *headings)
    view = said(await mexica.slash(ben, "board"))
    assert any(CANALS in Worded(line) and "D2" in line for line in view.splitlines())
    assert (await mexica.slash(ben, "board", view="picture")).response.attachments


async def test_a_name_that_cannot_be_drawn_is_tied_to_its_colour(server):
    server.ana = server.members[0] = server.member("odd", nick="ᚠᚢᚦ")
    assert lettering.drawable("ᚠᚢᚦ", "?") == "?"
    await server.begin_mexica()
    console = await server.tap(server.ana, MORE)
    for shown in (text_of(server.board()), said(console), said(await server.slash(server.eve, "history"))):
        assert COLOUR_KEY(colours=COLOUR_IS(colour=SEAT_NAMES[0], name="ᚠᚢᚦ")) in shown


async def test_a_move_stands_if_its_console_cannot_be_shown(mexica):
    console = (await mexica.tap(mexica.ana, TEMPLE)).response
    mexica.wire.fail("PATCH", "/webhooks/.*", 503)
    result = await mexica.tap(mexica.ana, TEMPLE_OF_HEIGHT(height=1), console)
    assert not result.followups and did("Ana", BUILT_TEMPLES) in text_of(mexica.board())


async def test_no_console_or_board_stays_in_memory(server):
    await server.begin_mexica()
    console = (await server.tap(server.ana, MORE)).response
    await build_temple(server, server.ana, 2, console)
    await server.slash(server.ben, "plan")
    await server.slash(server.ben, "board")
    assert server.bot._connection._view_store._views == {}
