"""/puzzle, the server's list and the daily post."""

import pytest

from bot.chat.features.console.screens import MENU, SECTIONS
from bot.chat.features.puzzles import screens, wording
from bot.chat.features.puzzles.commands import NAME_THE_GAME, TOO_OLD, WHICH_GAME
from bot.chat.features.puzzles.messenger import SOLVE_IT, YESTERDAYS_ANSWER
from bot.chat.features.settings import server_settings, server_wording
from bot.chat.messages.controls import ROW
from bot.chat.messages.labels import END_TURN, KEEP_PLAYING, TRY_AGAIN, UNDO
from bot.model import puzzle_days
from bot.model.puzzle_days import DAYS_KEPT, PuzzleDay, day_at
from bot.people.puzzle_attempts import FIRST_TRY_COUNTS, NO_DRAWS
from bot.store import puzzles as stored
from bot.tables.errors import STALE_BUTTON
from bot.tables.turns.private_moves import ONLY_ONE_TURN
from engine.puzzles import Occasion, Puzzle, lead, puzzles
from engine.registry import GAMES
from engine.tikal.guide.console.first_page import OPENERS
from harness.server import controls, labels, refused, said, text_of
from render.wording import scores, text_view
from tests.bot.chat.study.steps import taps

AT_A_SITE = ("draw 4", "place C4 4", "deploy A5", "move A5 B4", "move B4 C4")


def wall(server):
    with server.env.time_context():
        return server.bot.services.time.wall()


def today(server, game="mexica"):
    return PuzzleDay(game, day_at(wall(server)))


async def hand_in(server, member, entries, game="mexica"):
    """Types a turn, and says yes if it is asked. Returns the console."""
    board = (await server.slash(member, "puzzle", game=game, actions="; ".join(entries))).response
    if screens.HAND_IT_IN in labels(board):
        await server.tap(member, screens.HAND_IT_IN, board)
    return board


async def listed(server, of=None):
    found = await server.bot.services.database.read(stored.server_list, server.guild.id, of or today(server))
    return [(first.name, first.lead) for first in found]


def idle_lead(of):
    return lead(of.puzzle.history, of.puzzle.seat)


@pytest.fixture
def at_a_site(monkeypatch):
    """Every day's puzzle is one in which a treasure could be recovered, and whose best turn is not known."""
    tikal = GAMES["tikal"]

    def puzzle_of(game, day):
        return Puzzle(tikal, day.toordinal(), Occasion.SCORING_TURN, 2, AT_A_SITE, ("end",), 0, -3, 0)

    monkeypatch.setattr(puzzle_days, "puzzle_of", puzzle_of)


@pytest.mark.usefixtures("no_english_drawn")
@pytest.mark.parametrize("game", GAMES)
async def test_the_best_known_turn_solves_it_and_nothing_is_public(server, game):
    which = await server.slash(server.ana, "puzzle")
    assert WHICH_GAME in refused(which)
    await server.tap(server.ana, screens.PUZZLE_OF_GAME(game=GAMES[game].title), which.response)
    assert wording.AIM in text_of(server.console(server.ana))
    of = today(server, game)
    board = await hand_in(server, server.ana, of.puzzle.answer, game)
    assert wording.SOLVED in text_of(board) and screens.COUNTS_HERE in text_of(board)
    assert await listed(server, of) == [("Ana", of.puzzle.best)] and server.posts() == []


@pytest.mark.usefixtures("undrawn")
async def test_only_the_first_try_counts_and_it_asks_before_it_wastes_ap(server):
    ana, of = server.ana, today(server)
    board = (await server.slash(ana, "puzzle", game="mexica")).response
    await taps(server, ana, board, END_TURN)
    assert FIRST_TRY_COUNTS in text_of(board) and await listed(server) == []
    await taps(server, ana, board, KEEP_PLAYING, END_TURN)
    await server.restart()
    await server.race(*(server.tap(ana, screens.HAND_IT_IN, board) for _ in range(2)))
    await server.slash(ana, "puzzle", game="mexica")
    board = server.console(ana)
    assert wording.SHORT(n=of.puzzle.best - idle_lead(of)) in text_of(board)
    assert screens.COUNTS_HERE in text_of(board) and screens.ANSWER_COMES in text_of(board)
    await taps(server, ana, board, TRY_AGAIN)
    board = await hand_in(server, ana, of.puzzle.answer)
    assert wording.SOLVED in text_of(board) and screens.ONLY_FIRST_COUNTS in text_of(board)
    await hand_in(server, server.ben, of.puzzle.answer)
    assert await listed(server) == [("Ben", of.puzzle.best), ("Ana", idle_lead(of))]
    await taps(server, ana, board, screens.SERVER_LIST)
    assert wording.LIST_SOLVED(name="Ben") in text_of(board) and wording.LIST_SHORT(name="Ana") in text_of(
        board
    )


@pytest.mark.usefixtures("undrawn", "at_a_site")
async def test_a_draw_is_refused_and_whoever_beats_the_best_known_turn_is_told(server):
    board = (await server.slash(server.ana, "puzzle", game="tikal")).response
    assert not any(OPENERS["recover"] in label for label in labels(board))
    assert not any("recover" in str(control) for control in controls(board))
    for actions, cause in (("deploy; recover c4", NO_DRAWS), ("end; deploy", ONLY_ONE_TURN)):
        assert cause in refused(await server.slash(server.ana, "puzzle", game="tikal", actions=actions))
    assert NAME_THE_GAME in refused(await server.slash(server.ana, "puzzle", actions="end"))
    assert wording.BEATEN(n=1) in text_of(await hand_in(server, server.ana, ["send a4", "end"], "tikal"))


@pytest.mark.usefixtures("undrawn")
async def test_the_best_turn_comes_the_next_day_and_a_late_try_does_not_count(server):
    of = today(server)
    board = await hand_in(server, server.ana, ["end"])
    assert screens.SHOW_BEST_TURN not in labels(board)
    late = (await server.slash(server.ben, "puzzle", game="mexica")).response
    await server.wait(days=1)
    await taps(server, server.ben, late, END_TURN)
    assert screens.ONLY_FIRST_COUNTS in text_of(late) and await listed(server, of) == [("Ana", idle_lead(of))]
    fresh = (await server.slash(server.ana, "puzzle", game="mexica")).response
    assert screens.ENDING_HANDS_IN in text_of(fresh), "a new day, and a new first try"
    await taps(server, server.ana, fresh, MENU, screens.YESTERDAY, screens.SHOW_BEST_TURN)
    assert screens.BEST_TURN(best=scores.margin(of.puzzle.best)) in text_of(fresh)


@pytest.mark.usefixtures("undrawn")
async def test_a_first_try_in_a_dm_is_the_one_that_counts_on_a_server(server):
    of = today(server)
    board = (await server.ana.user.slash("puzzle", game="mexica", actions="end")).response
    await server.tap(server.ana.user, screens.HAND_IT_IN, board)
    assert screens.COUNTS_ANYWHERE in text_of(board) and screens.SERVER_LIST not in labels(board)
    assert await listed(server) == []
    await hand_in(server, server.ana, of.puzzle.answer)
    assert await listed(server) == [("Ana", idle_lead(of))]


@pytest.mark.usefixtures("undrawn")
async def test_it_is_played_in_the_text_view_with_undo_and_stale_buttons(server):
    ana = server.ana
    await server.slash(ana, "settings", view="text")
    board, second = [(await server.slash(ana, "puzzle", game="mexica")).response for _ in range(2)]
    assert text_view.YOU_HAVE in text_of(board) and not board.attachments
    await server.slash(ana, "puzzle", game="mexica", actions=today(server).puzzle.answer[0])
    assert STALE_BUTTON in said(await server.tap(ana, END_TURN, second)) and screens.YOU_ARE_NOW in text_of(
        second
    )
    await taps(server, ana, second, UNDO)
    assert wording.AIM in text_of(second)
    await taps(server, ana, second, MENU, SECTIONS["board"])
    assert text_view.TO_MOVE in text_of(second)


@pytest.mark.usefixtures("no_english_drawn")
async def test_a_channel_gets_each_days_puzzle_once_with_yesterdays_solvers(server):
    boss, of = server.manager(), today(server)
    assert server_settings.ONLY_A_MANAGER in refused(
        await server.slash(server.ana, "server", puzzles=server.channel)
    )
    chosen = await server.slash(boss, "server", game="mexica", puzzles=server.channel)
    assert server_wording.PUZZLE_GOES_TO(game="Mexica") in said(chosen)
    (post,) = server.posts()
    assert post.attachments and wording.AIM in text_of(post)
    assert wording.AIM in refused(await server.tap(server.ana, SOLVE_IT, post))
    await hand_in(server, server.member("@everyone *x*"), of.puzzle.answer)
    await hand_in(server, server.ben, ["end"])
    await server.slash(boss, "server", game="mexica", puzzles=server.channel)
    await server.restart()
    await server.wait(minutes=5)
    assert len(server.posts()) == 1
    await server.restart(days=1)
    await server.wait(minutes=5)
    _, post = server.posts()
    assert wording.SOLVED_YESTERDAY(names="@everyone *x*") in text_of(post) and "Ben" not in text_of(post)
    assert not server.wire.pings and screens.BEST_TURN not in text_of(post)
    answer = await server.tap(server.ben, YESTERDAYS_ANSWER, post)
    assert screens.BEST_TURN(best=scores.margin(of.puzzle.best)) in refused(answer)
    assert server_wording.PUZZLES_OFF in said(await server.slash(boss, "server", stop="puzzles"))
    await server.restart(days=1)
    await server.wait(minutes=5)
    assert len(server.posts()) == 2


@pytest.mark.usefixtures("undrawn")
async def test_an_old_post_gives_no_answer_when_its_puzzle_has_come_round_again(server):
    await server.slash(server.manager(), "server", game="mexica", puzzles=server.channel)
    (post,), of = server.posts(), today(server)
    await hand_in(server, server.ana, ["end"])
    await server.restart(days=DAYS_KEPT * len(puzzles(GAMES["mexica"])) - 1)
    await server.wait(minutes=2)
    assert today(server).puzzle == of.day_before.puzzle
    answer = refused(await server.tap(server.ben, YESTERDAYS_ANSWER, post))
    assert TOO_OLD in answer and screens.BEST_TURN not in answer
    assert str(server.ana.id) not in await server.dump(), "old tries and results are forgotten"


@pytest.mark.usefixtures("undrawn")
async def test_a_refusing_channel_is_asked_three_times_a_day_and_a_passing_failure_until_it_passes(server):
    path, tried = f"/channels/{server.channel.id}/messages", []
    post = server.bot.services.daily_puzzles._messenger.post

    async def counted(*arguments):
        tried.append(arguments[1].day)
        await post(*arguments)

    server.bot.services.daily_puzzles._messenger.post = counted
    await server.wait(minutes=24 * 60 + 1 - wall(server) % 86400 // 60)
    server.refuse(server.channel)
    await server.slash(server.manager(), "server", game="tikal", puzzles=server.channel)
    await server.wait(hours=8)
    assert len(tried) == 3 and server.posts() == []
    server.wire.mend()
    server.wire.fail("POST", path, 503, times=4)
    await server.wait(hours=17)
    assert len(server.posts()) == 1 and len(tried) > 4


@pytest.mark.usefixtures("undrawn")
async def test_erasure_covers_tries_and_results(server):
    await hand_in(server, server.eve, ["end"])
    assert "Eve" in await server.dump()
    await server.erase(server.eve)
    assert str(server.eve.id) not in await server.dump() and "Eve" not in await server.dump()


@pytest.mark.usefixtures("undrawn")
async def test_each_puzzle_of_a_week_has_a_first_page_of_at_most_fifteen_buttons(server):
    for _ in range(7):
        for game in GAMES:
            board = (await server.slash(server.ana, "puzzle", game=game)).response
            assert wording.TITLE(level=today(server).date.isoweekday()) in text_of(board)
            assert sum(ROW if "options" in control else 1 for control in controls(board)) <= 15
        await server.restart(days=1)


@pytest.mark.usefixtures("undrawn")
async def test_typed_actions_go_to_the_puzzle_that_is_open_and_later_to_todays(server):
    board = (await server.slash(server.ana, "puzzle", game="mexica")).response
    await taps(server, server.ana, board, MENU, screens.YESTERDAY)
    assert screens.ONLY_FIRST_COUNTS in text_of(await hand_in(server, server.ana, ["end"]))
    assert await listed(server) == []
    await server.wait(minutes=61)
    assert screens.COUNTS_HERE in text_of(await hand_in(server, server.ana, ["end"]))
