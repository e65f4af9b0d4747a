import pytest

from harness.server import labels, refused, said, text_of
from render.wording.help_pages import lessons


async def tap(server, label):
    return await server.tap(server.ana, label, server.console(server.ana))


@pytest.mark.parametrize(("game", "view"), [("mexica", "picture"), ("tikal", "picture"), ("tikal", "text")])
async def test_the_lessons_are_private_and_end_at_a_table_with_the_easy_computer(server, game, view):
    await server.slash(server.ana, "settings", view=view)
    await server.slash(server.ana, "learn", game=game)
    for lesson in lessons(game):
        shown = server.console(server.ana)
        assert lesson.aim in text_of(shown) and bool(shown.attachments) == (view == "picture")
        assert "Well done" in said(await tap(server, "Show me"))
        await tap(server, "Next")
    assert server.posts() == []
    last = server.console(server.ana)
    assert ", 1 of" in refused(await server.tap(server.ana, "The rules", last))
    await server.tap(server.ana, "Play the easy computer", last)
    (channel,) = server.channel.threads or [server.channel]
    table = (await server.loaded(channel)).table
    assert (table.game, table.status) == (game, "running")
    assert {seat.level for seat in table.seats} == {None, "easy"}


async def test_it_is_resumed_after_a_restart_in_a_dm_and_erased_with_the_rest(server):
    assert labels((await server.slash(server.ana, "learn")).response) == ["Learn Mexica", "Learn Tikal"]
    await server.slash(server.ana, "learn", game="mexica")
    await tap(server, "Skip")
    await server.restart()
    assert "lesson 2 of" in said(await server.ana.user.slash("learn", game="mexica"))
    assert "lesson 1 of" in refused(await server.slash(server.ben, "learn", game="mexica"))
    await server.erase(server.ana)
    assert str(server.ana.id) not in await server.dump()


async def test_a_wrong_turn_can_be_undone_and_an_old_screen_changes_nothing(server):
    for _ in range(2):
        await server.slash(server.ana, "learn", game="mexica")
    old, _ = server.consoles(server.ana)
    assert "Not yet" in said(await tap(server, "End turn"))
    assert "changed nothing" in said(await server.tap(server.ana, "Skip", old))
    undone = said(await tap(server, "Undo"))
    assert "lesson 1 of" in undone and "Not yet" not in undone


async def test_a_lobby_leads_to_its_game_s_lessons(server):
    await server.slash(server.ana, "tikal new")
    assert "Tikal, lesson 1 of" in refused(await server.tap(server.ben, "Learn it"))
