import pytest

from bot.chat.features.help.commands import LEARN_GAME, PAGE_TITLE
from bot.chat.features.lessons.screens import (
    BACK_TO_THE_LESSON,
    LESSON_TITLE,
    NOT_YET,
    ONE_WAY,
    PLAY_EASY_COMPUTER,
    SHOW_ME,
    SKIP,
    START_AGAIN,
    THE_RULES,
    TRY_IT_MYSELF,
    WELL_DONE,
    YOUR_AIM,
)
from bot.chat.features.lobby.posts import LEARN_IT
from bot.chat.messages.labels import END_TURN, NEXT, UNDO, WHOLE_BOARD
from bot.tables.errors import STALE_BUTTON
from engine.mexica.guide.console.first_page import (
    BRIDGE,
    CANAL,
    ENCLOSE,
    GO_TO_DISTRICT,
    MOVE,
    SAVE_ONE,
    TEMPLE,
)
from engine.mexica.guide.console.founding import FOUND_DISTRICT
from engine.registry import GAMES
from engine.tikal.guide.console.first_page import OPENERS
from engine.words import sentences
from harness.server import labels, refused, said, text_of
from render.wording.help_pages import lessons
from tests.bot.chat.console.reading import rows
from tests.soak.rig import quickly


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
        solved = said(await tap(server, SHOW_ME))
        assert sentences(ONE_WAY, lesson.well_done) in solved and WELL_DONE not in solved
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
    """End turn comes with the fifth lesson."""
    await server.slash(server.ana, "learn", game="mexica")
    for _ in range(4):
        await tap(server, SKIP)
    await server.slash(server.ana, "learn", game="mexica")
    old, _ = server.consoles(server.ana)
    assert NOT_YET in said(await tap(server, END_TURN))
    assert STALE_BUTTON in said(await server.tap(server.ana, SKIP, old))
    undone = said(await tap(server, UNDO))
    assert LESSON_TITLE(number=5) in undone and NOT_YET not in undone


async def test_after_show_me_the_learner_can_try_it_and_only_then_is_praised(server):
    await server.slash(server.ana, "learn", game="mexica")
    await tap(server, SHOW_ME)
    await server.restart()
    shown = (await server.slash(server.ana, "learn", game="mexica")).response
    assert ONE_WAY in text_of(shown) and labels(shown) == [NEXT, TRY_IT_MYSELF]
    again = said(await tap(server, TRY_IT_MYSELF))
    assert lessons("mexica")[0].idea in again and ONE_WAY not in again
    done = said(await tap(server, FOUND_DISTRICT))
    assert WELL_DONE in done and ONE_WAY not in done and labels(shown) == [NEXT, START_AGAIN]


#: For each lesson, the lasting keys that it is the first to show.
NEW_KEYS = {
    "mexica": [[], [ENCLOSE, CANAL], [GO_TO_DISTRICT, MOVE], [TEMPLE], [SAVE_ONE, END_TURN], [BRIDGE]],
    "tikal": [
        [],
        [OPENERS["move"], OPENERS["claim"]],
        [],
        *([OPENERS[verb]] for verb in ("dig", "recover", "camp", "guard")),
        [END_TURN],
    ],
}


@pytest.mark.parametrize("game", NEW_KEYS)
async def test_a_lesson_has_no_key_that_is_yet_to_be_taught(server, game):
    every, taught = [key for keys in NEW_KEYS[game] for key in keys], []
    with quickly():
        await server.slash(server.ana, "learn", game=game)
        for keys in NEW_KEYS[game]:
            taught += keys
            shown = [label for row in rows(server.console(server.ana)) for label in row]
            assert [key for key in every if key in shown] == taught
            await tap(server, SKIP)


async def test_a_lobby_leads_to_its_game_s_lessons(server):
    await server.slash(server.ana, "tikal new")
    assert LESSON_TITLE(game="Tikal", number=1) in refused(await server.tap(server.ben, LEARN_IT))
