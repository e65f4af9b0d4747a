"""Faults of the kinds that the soak looks for, each in its smallest form."""

import sys
from random import Random

import pytest

from bot.chat.features.common.interactions import NOT_A_MEMBER
from bot.chat.features.settings.personal_settings import ERASE_MY_DATA
from bot.chat.features.turns.wording import TOOK_THIS_BACK
from bot.chat.replies.error_replies import DISCORD_FAILED, NOT_SAVED
from bot.errors import StorageFailed
from bot.records import HALF_A_CHARACTER, read_record
from bot.tables.errors import NOT_YOUR_TURN
from bot.tables.limits_for_one_person import TO_ONE_MEMBER
from engine.errors import Refusal
from harness.server import refused, text_of
from tests.soak import storage
from tests.soak.rig import messages, rig, tries

RECORD = '{"format": 1, "game": "tikal", "players": ["a", "b"], "options": {"auction": %s}, "log": [%s]}'


def test_an_option_nested_to_any_depth_is_refused_in_few_words():
    for depth in range(1, sys.getrecursionlimit() + 10):
        with pytest.raises(Refusal) as refusal:
            read_record((RECORD % ("[" * depth + "]" * depth, "")).encode())
        assert len(str(refusal.value)) < 200


def test_the_refusal_of_a_record_with_half_a_character_can_be_sent():
    with pytest.raises(Refusal) as refusal:
        read_record((RECORD % ("false", r'"draw \ud800"')).encode())
    assert refusal.value.message == HALF_A_CHARACTER


async def test_a_refused_command_stays_refused_when_it_is_delivered_again(tmp_path):
    async with rig(tmp_path / "sacbe.db", seed=1) as (server, _):
        await server.begin_mexica()
        (early,), events = await server.hold(server.slash(server.ben, "play", actions="end"))
        await server.release(events)
        assert NOT_YOUR_TURN(name="Ana") in refused(early)
        await server.play(server.ana, "end")
        await server.release(events)
        assert await server.mover() is server.ben


@pytest.mark.parametrize("when", ["fail_before", "fail_after"])
@pytest.mark.parametrize("command", ["undo", "board"])
async def test_one_reset_of_the_first_answer_leaves_no_command_unanswered(tmp_path, when, command):
    async with rig(tmp_path / "sacbe.db", seed=1) as (server, _):
        await server.begin_mexica()
        await server.play(server.ana, "canal d2")
        resets = [ConnectionResetError(104, "injected")]
        setattr(server.wire, when, lambda method, path: resets.pop() if resets else None)
        result = await server.slash(server.ana, command)
        answer = {"undo": TOOK_THIS_BACK(name="Ana"), "board": DISCORD_FAILED}[command]
        assert answer in text_of(result.response)
        assert all(message.content for message in messages(server, server.channel))


async def test_a_seat_offered_to_someone_outside_the_server_is_refused(tmp_path):
    async with rig(tmp_path / "sacbe.db", seed=1) as (server, _):
        await server.begin_mexica()
        result = await server.slash(server.ana, "game replace", newcomer=server.env.create_user("Zed"))
        assert refused(result) == NOT_A_MEMBER(name="Zed")


async def test_the_computer_takes_over_a_seat_even_if_the_erasure_is_cut_short(tmp_path, monkeypatch):
    async with rig(tmp_path / "sacbe.db", seed=1) as (server, _):

        def fail(db, user):
            raise StorageFailed("database or disk is full")

        await server.begin_mexica()
        monkeypatch.setattr("bot.store.people.forget", fail)
        question = await server.slash(server.ana, "settings", erase=True)
        assert refused(await server.tap(server.ana, ERASE_MY_DATA, question.response)) == NOT_SAVED
        assert await server.mover() is server.ben


async def test_the_storage_trial_opens_more_games_than_one_member_can_be_seated_in_in_vain(tmp_path):
    async with rig(tmp_path / "sacbe.db", seed=1) as (server, ledger):
        trial = storage.Trial(server, ledger, Random(1))
        for _ in range(TO_ONE_MEMBER + 1):
            await trial.open_game()
            await server.abandon(server.mod)
        assert [table.status for table in ledger.tables()] == ["abandoned"] * (TO_ONE_MEMBER + 1)


def test_a_loop_of_the_soak_that_never_finds_its_way_out_fails():
    with pytest.raises(AssertionError, match="tries to get out have failed"):
        list(tries("get out"))


async def test_a_table_that_is_joined_during_an_erasure_forgets_the_person_too(tmp_path):
    async with rig(tmp_path / "sacbe.db", seed=1) as (server, ledger):
        other = server.guild.create_text_channel("other")
        await server.begin_mexica()
        await server.slash(server.cho, "tikal new", other)
        question = (await server.slash(server.ana, "settings", erase=True)).response
        await server.race(
            server.tap(server.ana, ERASE_MY_DATA, question), server.slash(server.ana, "game join", other)
        )
        assert [len(table.body["seats"]) for table in ledger.audit()] == [2, 1]
        assert str(server.ana.id) not in await server.dump()
