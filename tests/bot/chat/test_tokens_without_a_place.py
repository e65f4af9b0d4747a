"""However a turn ends, the bot discards a district token that can't be placed, and says why."""

import pytest

from bot.chat.features.hints.screen import PLAY_IT_AND_END
from bot.chat.messages.labels import END_TURN, HINT, YES
from bot.tables.turns import play, undo
from engine.mexica.rules.unplaceable_tokens import Obstacle
from harness.server import labels, refused, said, text_of
from render.mexica.wording.deeds import DISCARDED_BY_AGREEMENT, DISCARDED_WITH_PROOF, ENDED
from tests.bot.chat.test_discarding import ballot, discard, news
from tests.engine.mexica.rules.island import moat

LOG = moat().log()
REASON = DISCARDED_WITH_PROOF[Obstacle.BARE_PALACE](size=5, square="H7")


@pytest.fixture
async def mover(server):
    """The member who is to move in an imported game whose log lacks the discard."""
    record = {"format": 1, "game": "mexica", "players": ["A", "B"], "log": LOG}
    await server.import_record(record, hints="always")
    assert await server.log() == LOG
    return await server.mover()


def rival_of(server, member):
    return server.ben if member is server.ana else server.ana


async def assert_discarded(server):
    added = (await server.log())[len(LOG) :]
    assert added[added.index("end") - 1] == "discard 5" and added.count("discard 5") == 1
    assert REASON in news(server) and DISCARDED_BY_AGREEMENT not in news(server)


async def test_a_typed_turn_is_told_with_the_reason_also_in_the_history(server, mover):
    await server.restart()
    await server.play(mover, "save; end")
    await assert_discarded(server)
    assert ENDED[0] not in text_of(next(post for post in server.posts() if REASON in text_of(post)))
    assert REASON in said(await server.slash(server.eve, "history"))


async def test_the_question_before_an_end_is_about_the_player_s_own_moves_and_discards_nothing(server, mover):
    asked = await server.tap(mover, END_TURN)
    assert play.AP_LEFT(ap=6) in said(asked)
    assert await server.log() == LOG
    await server.tap(mover, END_TURN, asked.response)
    await assert_discarded(server)


async def test_a_hint_is_played_to_its_end(server, mover):
    result = await server.tap(mover, PLAY_IT_AND_END, (await server.tap(mover, HINT)).response)
    if play.END_ANYWAY in said(result):
        await server.tap(mover, END_TURN, result.response)
    await assert_discarded(server)


async def test_a_skipped_turn(server, mover):
    await server.skip(server.mod)
    await assert_discarded(server)


async def test_a_turn_of_the_computer(server, mover):
    await server.slash(mover, "game computer", player=str(moat().state.to_move + 1))
    await assert_discarded(server)


async def test_a_turn_of_a_seat_that_has_resigned(server):
    """The one token is a 13, and the one tile that is left can't close so much land."""
    doubles = [f"canal {x}{y} {x}{y + 1}" for y in (12, 10, 4, 2) for x in "BCDEFGHIJK"][:35]
    canals = [*doubles, *(f"canal {x}9" for x in "CDEFG")]
    turns = [entry for at in range(0, 40, 5) for entry in (*canals[at : at + 5], "end")]
    log = ["deal 3 4 5 6 8 9 11 13", "start H6", "start H8", "start G7", *["end"] * 3, *turns, "resign 3"]
    log += [f"discard {size}" for size in (3, 4, 5, 6, 8, 9, 11)]
    await server.import_record({"format": 1, "game": "mexica", "players": list("ABC"), "log": log})
    assert await server.log() == [*log, "discard 13", "end"]
    assert DISCARDED_WITH_PROOF[Obstacle.TOO_FEW_TILES](size=13) in news(server)


async def test_undo_works_until_the_end_and_a_rewind_brings_the_token_back(server, mover):
    rival = rival_of(server, mover)
    await server.play(mover, "save")
    await server.slash(mover, "undo")
    assert await server.log() == LOG
    await server.play(mover, "save; end")
    assert undo.NOTHING_TO_UNDO in refused(await server.slash(rival, "undo"))
    await server.slash(mover, "game rewind")
    vote = next(post for post in reversed(server.posts()) if labels(post) and END_TURN not in labels(post))
    await rival.click(vote, label=labels(vote)[0])
    assert await server.log() == LOG and (await server.loaded()).state.shown == (5,)
    await server.play(mover, "end")
    await assert_discarded(server)


async def test_an_open_vote_on_that_token_closes(server, mover):
    await discard(server, mover, 5)
    assert YES in labels(ballot(server))
    await server.play(mover, "end")
    await assert_discarded(server)
    assert (await server.loaded()).table.votes == []
    assert not any(YES in labels(post) for post in server.posts())
