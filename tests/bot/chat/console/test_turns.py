import discord
import pytest

from bot.chat.posting.table_messenger import BURIED_UNDER
from harness.server import controls, labels, parts, refused, said, text_of
from render.drawing import lettering

RED = discord.ButtonStyle.danger.value


@pytest.fixture
async def mexica(server):
    await server.begin_mexica()
    return server


def picture(message):
    """The address of a console's picture, or None."""
    return next((part["items"][0]["media"]["url"] for part in parts(message) if "items" in part), None)


def style(message, label):
    return next(control["style"] for control in controls(message) if control.get("label") == label)


async def test_one_console_stays_for_the_turn_and_each_action_changes_the_public_board(mexica):
    ana, board = mexica.ana, mexica.board()
    await mexica.tap(ana, "Save 1 token")
    (console,) = mexica.consoles(ana)
    assert console.flags.ephemeral and picture(console) and "5 AP and 1 action token left" in text_of(console)
    await mexica.tap(ana, "Temple 2", console)
    assert "built a temple" in text_of(mexica.console(ana)) and "built a temple" in mexica.board().content
    assert mexica.board().attachments[0].url != board.attachments[0].url
    await mexica.tap(ana, "Undo all", mexica.console(ana))
    assert len(await mexica.log()) == 3 and "Since your last turn" in mexica.board().content
    assert [post.id for post in mexica.consoles(ana)] == [console.id] and mexica.board().id == board.id
    await mexica.tap(ana, "Temple 4", mexica.console(ana))
    await mexica.tap(ana, "Save 2 tokens and end turn", mexica.console(ana))
    assert await mexica.mover() is mexica.ben and mexica.consoles(ana) == mexica.consoles(mexica.ben) == []


async def test_a_picture_that_stays_the_same_is_not_sent_again(mexica):
    console = (await mexica.tap(mexica.ana, "More")).response
    first = picture(console)
    await mexica.play(mexica.ana, "save")
    await mexica.slash(mexica.ana, "undo")
    await mexica.tap(mexica.ana, "Temple 1", console)
    assert "changed nothing" in text_of(console) and picture(console) == first


async def test_a_picture_is_sent_again_if_another_tap_has_replaced_it_meanwhile(mexica):
    console = (await mexica.tap(mexica.ana, "More")).response
    _, events = await mexica.hold(*(mexica.tap(mexica.ana, "Temple 1", console) for _ in range(2)))
    await mexica.release(events[:1])
    await mexica.slash(mexica.ana, "undo")
    await mexica.release(events[1:])
    assert "changed nothing" in text_of(console) and picture(console).endswith(
        console.attachments[0].filename
    )


async def test_ending_is_red_and_asks_only_when_something_would_be_lost(server):
    log = ["deal 3 4 5 6 8 9 11 13", "start H6", "start H8", "canal D2", "canal B3 C3", "end", "end"]
    await server.import_record({"format": 1, "game": "mexica", "players": ["a", "b"], "log": log})
    asked = await server.tap(server.ana, "Save 2 tokens and end turn")
    assert "After that you still have 4 AP" in refused(asked) and await server.log() == log
    await server.tap(server.ana, "Keep playing", asked.response)
    await server.play(server.ana, "teleport b2; walk c2")
    assert style(server.board(), "End turn") == RED
    asked = await server.tap(server.ana, "End turn")
    assert "found this district, for no AP and 2 points" in refused(asked)
    await server.play(server.ana, "found")
    assert "earlier position" in refused(await server.tap(server.ana, "End turn", asked.response))
    await server.tap(server.ana, "End turn", asked.response)
    assert await server.mover() is server.ben


async def test_of_two_consoles_the_stale_one_changes_nothing_and_comes_up_to_date(mexica):
    first, second = [(await mexica.tap(mexica.ana, "More")).response for _ in range(2)]
    await mexica.tap(mexica.ana, "Temple 3", first)
    await mexica.tap(mexica.ana, "Temple 2", second)
    assert (
        "changed nothing" in text_of(second) and "3 AP left" in text_of(second) and "/" not in text_of(second)
    )
    await mexica.tap(mexica.ana, "Temple 2", second)
    assert [entry[-1] for entry in (await mexica.log())[3:]] == ["3", "2"]


async def test_a_console_from_an_earlier_turn_leads_to_a_plan(mexica):
    console = (await mexica.tap(mexica.ana, "More")).response
    await mexica.play(mexica.ana, "end")
    await mexica.tap(mexica.ana, "Temple 1", console)
    assert "changed nothing" in text_of(console) and "Ben: 6 AP left" in text_of(console)
    await mexica.tap(mexica.ana, "Plan my turn", console)
    assert "Your plan" in text_of(console) and len(await mexica.log()) == 4


async def test_others_are_told_why_the_buttons_are_not_theirs(mexica):
    waiting = await mexica.tap(mexica.ben, "Canal")
    assert "Ana's turn" in refused(waiting)
    assert "Your plan" in said(await mexica.tap(mexica.ben, "Plan my turn", waiting.response))
    assert "no seat" in refused(await mexica.tap(mexica.eve, "End turn"))
    supply = said(await mexica.tap(mexica.eve, "Supply"))
    assert "Teleport" in supply and "District tokens to come" in supply


@pytest.mark.parametrize("lines", [BURIED_UNDER - 1, 25])
@pytest.mark.parametrize("on_board", [True, False])
async def test_a_board_that_chat_has_buried_moves_to_the_bottom(mexica, lines, on_board):
    old = mexica.board()
    tapped = old if on_board else (await mexica.tap(mexica.ana, "More")).response
    for _ in range(lines):
        await mexica.ben.send(mexica.channel, "chatter")
    await mexica.tap(mexica.ana, "Save 1 token", tapped)
    (board,) = [post for post in mexica.posts() if post.components]
    assert "saved 1 action token" in board.content
    assert (board.id == mexica.posts()[-1].id != old.id) == (lines == 25)
    assert not on_board or mexica.console(mexica.ana).id > board.id


async def test_a_private_board_on_ones_own_turn_becomes_the_console(mexica):
    assert labels((await mexica.slash(mexica.ben, "board")).response) == []
    board = (await mexica.slash(mexica.ana, "board")).response
    await mexica.tap(mexica.ana, "Save 1 token", board)
    assert board.flags.components_v2 and "5 AP" in text_of(board)


async def test_the_side_tables_are_one_tap_away(server):
    await server.take_up("tikal-2", 200)
    member = await server.mover()
    console = (await server.tap(member, "More")).response
    await server.tap(member, "Info", console)
    assert "Temple levels left" in text_of(console) and "Treasures not yet found" in text_of(console)
    await server.tap(member, "Score", console)
    assert "If scored now" in text_of(console) and not picture(console)
    await server.tap(member, "Whole board", console)
    assert picture(console)


async def test_an_autobid_is_set_by_taps_also_out_of_turn(server):
    await server.begin("tikal", 3, auction=True)
    order = (await server.tap(server.ben, "Autobid")).response
    old = (await server.tap(server.cho, "Autobid")).response
    await server.tap(server.ben, "2", order)
    assert "bid for you up to 2" in text_of(order)
    await server.tap(server.cho, "Pass for me", (await server.tap(server.cho, "Autobid")).response)
    await server.tap(server.ana, "Bid 1")
    assert (await server.log())[3:] == ["bid 1", "bid 2", "pass"]
    await server.play(server.ana, "pass")
    await server.pass_turn()
    assert "earlier auction" in said(await server.tap(server.cho, "5", old))
    assert (await server.loaded()).table.seats[2].autobid[1] == 0


async def test_the_text_view_has_the_same_console_and_pings_in_words(mexica):
    ben = mexica.ben
    assert "everything in words" in said(await mexica.slash(ben, "settings", view="text", notify="dm"))
    await mexica.play(mexica.ana, "canal d2; end")
    (ping,) = ben.user.dm_channel.history()
    order = [
        ping.content.index(words) for words in ("your turn", "6 AP left", "Noble: on H8", "laid a canal")
    ]
    assert order == sorted(order) and not ping.attachments
    console = (await mexica.tap(ben, "More")).response
    assert (
        text_of(console).startswith("**Ben: 6 AP left") and not picture(console) and not console.attachments
    )
    assert "Temple 2 · 2 AP" in labels(console)
    for label in ("Info", "Whole board"):
        await mexica.tap(ben, label, console)
    assert text_of(console).index("Blue: Ben") < text_of(console).index("Red: Ana")
    assert "Canals: D2" in said(await mexica.slash(ben, "board"))
    assert (await mexica.slash(ben, "board", view="picture")).response.attachments


async def test_a_name_that_cannot_be_drawn_is_tied_to_its_colour(server):
    server.ana = server.members[0] = server.member("odd", nick="ᚠᚢᚦ")
    assert lettering.drawable("ᚠᚢᚦ", "Red") == "Red"
    await server.begin_mexica()
    console = await server.tap(server.ana, "More")
    for shown in (server.board().content, said(console), said(await server.slash(server.eve, "history"))):
        assert "On the picture, Red is ᚠᚢᚦ." in shown


async def test_a_move_stands_if_its_console_cannot_be_shown(mexica):
    console = (await mexica.tap(mexica.ana, "More")).response
    mexica.wire.fail("PATCH", "/webhooks/.*", 503)
    result = await mexica.tap(mexica.ana, "Temple 1", console)
    assert not result.followups and "built a temple" in mexica.board().content


async def test_no_console_or_board_stays_in_memory(server):
    await server.begin_mexica()
    console = (await server.tap(server.ana, "More")).response
    await server.tap(server.ana, "Temple 2", console)
    await server.slash(server.ben, "plan")
    await server.slash(server.ben, "board")
    assert server.bot._connection._view_store._views == {}
