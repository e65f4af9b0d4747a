"""A turn's summary keeps the picture of its last action."""

import pytest

from bot.chat.features.console.board_buttons import MORE
from bot.chat.features.console.screens import MENU
from bot.chat.messages.labels import END_TURN, UNDO
from engine.mexica.guide.console.first_page import SAVE_AND_END, SAVE_ONE
from harness.server import labels
from render.drawing import pictures
from render.drawing.pictures import board_png
from render.scene import Scene


@pytest.fixture
def drawn(monkeypatch):
    """The scenes of the small boards that the bot has drawn. Those of a call to a turn are large."""
    scenes = []

    def draw(words, scene, is_small=False):
        scenes.extend([scene] * is_small)
        return board_png(words, scene, is_small)

    monkeypatch.setattr(pictures, "board_png", draw)
    return scenes


async def end_turn(server, message=None):
    """By a tap, and by another if that asks first."""
    await server.tap(server.ana, END_TURN, message)
    if await server.mover() is server.ana:
        await server.tap(server.ana, END_TURN, server.console(server.ana))


async def summary(server, *entries):
    """The summary of Ana's turn, which must show just these entries, as a picture drawn afresh does."""
    loaded = await server.loaded()
    *steps, end = loaded.history.steps[-len(entries) - 1 :]
    assert loaded.history.log()[-len(entries) - 1 :] == [*entries, "end"]
    *_, post, call = server.posts()
    assert END_TURN in labels(call) and not post.components
    scene = Scene(loaded.table.game, end.before, loaded.table.names, tuple(steps))
    (picture,) = post.attachments
    assert await picture.read() == board_png(server.words, scene, is_small=True) and picture.description
    return post


@pytest.mark.parametrize("in_console", [False, True])
async def test_a_board_that_becomes_the_summary_is_neither_drawn_nor_uploaded_again(
    mexica, drawn, in_console
):
    await mexica.play(mexica.ana, "canal d2; save")
    board = mexica.board()
    await end_turn(mexica, (await mexica.tap(mexica.ana, MORE)).response if in_console else None)
    post = await summary(mexica, "canal D2", "save")
    assert (post.id, post.attachments[0].id) == (board.id, board.attachments[0].id) and len(drawn) == 1


async def test_tikal_keeps_its_picture_too(server, drawn):
    await server.begin("tikal")
    loaded = await server.loaded()
    await server.play(server.ana, f"{loaded.game.spell(loaded.game.guide.idle(loaded.state))}; send a4 2")
    board, entries = server.board(), await server.log()
    await end_turn(server)
    steps = (await server.loaded()).history.steps[: len(entries)]
    post = server.posts()[-2]
    assert (post.id, post.attachments[0].id) == (board.id, board.attachments[0].id) and not post.components
    assert [scene.state for scene in drawn] == [steps[-1].after] and await server.mover() is server.ben


async def test_a_typed_end_uploads_the_kept_picture_with_its_new_message(mexica, drawn):
    await mexica.play(mexica.ana, "canal d2")
    board = mexica.board()
    await mexica.play(mexica.ana, "end")
    assert (await summary(mexica, "canal D2")).id != board.id and len(drawn) == 1


@pytest.mark.parametrize("typed", [False, True])
async def test_a_command_that_plays_and_ends_has_its_summary_drawn(mexica, drawn, typed):
    await mexica.play(mexica.ana, "temple h5 4")
    await (mexica.play(mexica.ana, "save; save; end") if typed else mexica.tap(mexica.ana, SAVE_AND_END(n=2)))
    await summary(mexica, "temple H5 4", "save", "save")
    assert len(drawn) == 2


async def test_what_was_undone_is_not_in_the_summary(mexica, drawn):
    await mexica.play(mexica.ana, "canal d2")
    for label in (SAVE_ONE, UNDO):
        await mexica.tap(mexica.ana, label)
    drawn.clear()
    await end_turn(mexica)
    await summary(mexica, "canal D2")
    assert drawn == []


async def test_a_turn_that_was_undone_altogether_keeps_no_picture(mexica):
    for label in (SAVE_ONE, UNDO):
        await mexica.tap(mexica.ana, label)
    await end_turn(mexica)
    await summary(mexica)


async def test_a_kept_picture_is_uploaded_again_if_the_board_has_shown_another_since(mexica, drawn):
    """After Undo the board is the call to the turn again, with a picture of its own."""
    await mexica.play(mexica.ana, "save; save")
    await mexica.tap(mexica.ana, UNDO)
    board = mexica.board()
    await mexica.tap(mexica.ana, SAVE_AND_END(n=2))
    await mexica.tap(mexica.ana, END_TURN, mexica.console(mexica.ana))
    assert (await summary(mexica, "save", "save")).id == board.id and len(drawn) == 1


def fail_edits(server, is_made):
    """No board can be shown. With `is_made`, an edit takes effect and only its answer is lost."""
    server.wire.fail("POST", r"/channels/\d+/messages", 503)
    if is_made:
        server.wire.fail_after = lambda method, path: method == "PATCH" and ConnectionResetError()
    else:
        server.wire.fail("PATCH", ".*", 503)


@pytest.mark.parametrize("is_made", [False, True])
@pytest.mark.parametrize("is_undone", [False, True])
async def test_after_a_failed_edit_the_summary_has_the_right_picture(mexica, is_made, is_undone):
    ana = mexica.ana
    await mexica.play(ana, "canal d2")
    board, console = mexica.board(), (await mexica.tap(ana, MORE)).response
    before = await board.attachments[0].read()
    fail_edits(mexica, is_made)
    await mexica.tap(ana, SAVE_ONE, console)
    assert (await mexica.board().attachments[0].read() != before) == is_made
    mexica.wire.mend()
    if not is_made:
        await mexica.tap(ana, MENU, console)  # It is stale, and so comes up to date.
    if is_undone:
        await mexica.tap(ana, UNDO, console)
    await end_turn(mexica, console)
    await mexica.wait(minutes=5)
    await summary(mexica, "canal D2", *["save"] * (not is_undone))


@pytest.mark.parametrize("is_made", [False, True])
async def test_a_summary_that_cannot_be_edited_in_comes_later_with_its_picture(mexica, is_made):
    await mexica.play(mexica.ana, "temple h5 4; save; save")
    fail_edits(mexica, is_made)
    await mexica.tap(mexica.ana, END_TURN)
    mexica.wire.mend()
    await mexica.wait(minutes=5)
    await summary(mexica, "temple H5 4", "save", "save")


async def test_after_a_restart_the_summary_is_drawn_and_uploaded(mexica, drawn):
    await mexica.play(mexica.ana, "canal d2")
    board = mexica.board()
    await mexica.restart()
    await end_turn(mexica)
    post = await summary(mexica, "canal D2")
    assert post.id == board.id and post.attachments[0].id != board.attachments[0].id and len(drawn) == 2
