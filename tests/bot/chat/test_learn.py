import pytest

from bot.chat.features.help.commands import LEARN_GAME, PAGE_TITLE
from bot.chat.features.lessons.screens import (
    BACK_TO_THE_LESSON,
    LESSON_TITLE,
    NOT_YET,
    PLAY_EASY_COMPUTER,
    SHOW_ME,
    SKIP,
    THE_RULES,
    WELL_DONE,
    YOUR_AIM,
)
from bot.chat.features.lobby.posts import LEARN_IT
from bot.chat.messages.labels import END_TURN, NEXT, UNDO, WHOLE_BOARD
from bot.tables.errors import STALE_BUTTON
from engine.registry import GAMES
from harness.server import labels, refused, said, text_of
from render.wording.help_pages import lessons


async def tap(server, label):
    return await server.tap(server.ana, label, server.console(server.ana))


@pytest.mark.usefixtures("no_english_drawn")
@pytest.mark.parametrize("view", ["picture", "text"])
@pytest.mark.parametrize("game", ["mexica", "tikal"])
async def test_the_lessons_are_private_and_end_at_a_table_with_the_easy_computer(server, game, view):
    await server.slash(server.ana, "settings", view=view)
    await server.slash(server.ana, "learn", game=game)
    for lesson in lessons(game):
        shown = server.console(server.ana)
        assert YOUR_AIM(aim=lesson.aim) in text_of(shown) and lesson.idea in text_of(shown)
        assert bool(shown.attachments) == (view == "picture")
        if view == "text":
            assert lesson.idea in said(await tap(server, WHOLE_BOARD))
            await tap(server, BACK_TO_THE_LESSON)
        assert WELL_DONE in said(await tap(server, SHOW_ME))
        await tap(server, NEXT)
    assert server.posts() == []
    last = server.console(server.ana)
    assert PAGE_TITLE(game=GAMES[game].title, page=1) in refused(
        await server.tap(server.ana, THE_RULES, last)
    )
    await server.tap(server.ana, PLAY_EASY_COMPUTER, last)
    (channel,) = server.channel.threads or [server.channel]
    table = (await server.loaded(channel)).table
    assert (table.game, table.status) == (game, "running")
    assert {seat.level for seat in table.seats} == {None, "easy"}


async def test_it_is_resumed_after_a_restart_in_a_dm_and_erased_with_the_rest(server):
    choice = (await server.slash(server.ana, "learn")).response
    assert labels(choice) == [LEARN_GAME(game="Mexica"), LEARN_GAME(game="Tikal")]
    await server.slash(server.ana, "learn", game="mexica")
    await tap(server, SKIP)
    await server.restart()
    assert LESSON_TITLE(number=2) in said(await server.ana.user.slash("learn", game="mexica"))
    assert LESSON_TITLE(number=1) in refused(await server.slash(server.ben, "learn", game="mexica"))
    await server.erase(server.ana)
    assert str(server.ana.id) not in await server.dump()


async def test_a_wrong_turn_can_be_undone_and_an_old_screen_changes_nothing(server):
    for _ in range(2):
        await server.slash(server.ana, "learn", game="mexica")
    old, _ = server.consoles(server.ana)
    assert NOT_YET in said(await tap(server, END_TURN))
    assert STALE_BUTTON in said(await server.tap(server.ana, SKIP, old))
    undone = said(await tap(server, UNDO))
    assert LESSON_TITLE(number=1) in undone and NOT_YET not in undone


async def test_a_lobby_leads_to_its_game_s_lessons(server):
    await server.slash(server.ana, "tikal new")
    assert LESSON_TITLE(game="Tikal", number=1) in refused(await server.tap(server.ben, LEARN_IT))
