"""The computer joins in on a private board only where it could give no unfair help."""

import pytest

from bot.chat.features.exploring import screens
from bot.chat.features.exploring.screens import COMPUTER, LINES
from bot.computer.hints import TOOK_TOO_LONG
from bot.computer.line_partner import IS_A_RUNNING_GAME, NOT_WITHOUT_HINTS
from bot.computer.worker import TookTooLong
from engine.coach.advice import Advice
from harness.server import labels, refused, sample_record, text_of
from tests.bot.chat.study.steps import lines_of, taps

pytestmark = pytest.mark.usefixtures("undrawn")


@pytest.fixture
def quick(server):
    async def advise(game, state, seed):
        return Advice(["save", "end"])

    server.bot.services.searches.advise = advise


async def menu_of(server, member, channel=None, **options):
    board = (await server.slash(member, "explore", channel, **options)).response
    await taps(server, member, board, LINES)
    return board


async def test_where_hints_are_allowed_it_plays_the_turn_of_any_seat(server):
    await server.begin_mexica(hints="always")
    board = await menu_of(server, server.eve, actions="end")
    await taps(server, server.eve, board, COMPUTER)
    entries = (await lines_of(server, server.eve))[1].split("; ")
    assert len(entries) > 2 and entries[-1] == "end" and screens.YOU_MOVE_FOR(name="Ana") in text_of(board)
    assert len(await server.log()) == 3


async def test_a_search_that_takes_too_long_says_so(server):
    async def advise(game, state, seed):
        raise TookTooLong

    server.bot.services.searches.advise = advise
    await server.begin_mexica(hints="always")
    assert TOOK_TOO_LONG in refused(await server.tap(server.eve, COMPUTER, await menu_of(server, server.eve)))


async def test_without_hints_it_waits_until_the_game_is_over(mexica, quick):
    for member in (mexica.ana, mexica.eve):
        assert COMPUTER not in labels(await menu_of(mexica, member))
    await mexica.play(mexica.ana, "resign 1")
    await taps(mexica, mexica.eve, await menu_of(mexica, mexica.eve, turn=3), COMPUTER)
    assert await lines_of(mexica, mexica.eve) == {1: "save; end"}


async def test_a_button_that_was_made_while_it_was_allowed_is_judged_again(server, quick):
    await server.begin_mexica(hints="always")
    board = await menu_of(server, server.eve)

    def forbid(loaded):
        loaded.table.setup.hints = "never"

    await server.bot.services.tables.change((await server.loaded()).where, forbid)
    assert NOT_WITHOUT_HINTS in refused(await server.tap(server.eve, COMPUTER, board))


async def test_ones_own_copy_of_a_running_game_counts_as_that_game_even_once_it_is_over(server, quick):
    other = server.guild.create_text_channel("other")
    await server.take_up("mexica-2", 30)
    await server.take_up("mexica-2", 30, other, hints="always")
    assert COMPUTER not in labels(await menu_of(server, server.ana, other))
    await server.play(server.ben, "resign 2", other)
    assert COMPUTER not in labels(await menu_of(server, server.ana, other))


async def test_a_friends_copy_gives_no_help_to_a_player_of_the_running_game(server, quick):
    other, record = server.guild.create_text_channel("other"), sample_record("mexica-2")
    await server.take_up("mexica-2", 30)
    server.ana, server.members = server.cho, server.members[2:] + server.members[:2]
    await server.import_record(record | {"log": record["log"][:30]}, other, hints="always")
    player = server.members[-1]
    board = await menu_of(server, player, other, turn=3)
    assert IS_A_RUNNING_GAME in refused(await server.tap(player, COMPUTER, board))
    await taps(server, server.eve, await menu_of(server, server.eve, other, turn=3), COMPUTER)
    assert await lines_of(server, server.eve, 2) == {1: "save; end"}


async def test_a_line_that_is_steered_into_ones_running_game_gets_no_help(server, quick):
    other, log = server.guild.create_text_channel("other"), sample_record("mexica-2")["log"]
    await server.take_up("mexica-2", 3, other, hints="always")
    await server.take_up("mexica-2", 30)
    board = await menu_of(server, server.ana, other, actions="; ".join(log[3:30]))
    assert IS_A_RUNNING_GAME in refused(await server.tap(server.ana, COMPUTER, board))
