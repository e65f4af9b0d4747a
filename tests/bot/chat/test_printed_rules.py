"""Choosing Mexica's rules for a table."""

import json

import pytest

from bot.chat.features.help.commands import AT_THIS_TABLE
from bot.chat.features.lobby.posts import FOR_TWO
from bot.tables.lobby.seating import FULL_FOR_TWO, OPTIONS_FOR_TWO
from engine.words import sentences
from harness.messages import Worded
from harness.server import refused, said, text_of
from render.mexica.wording.options import MIXED, SENTENCES, WHOLE_SETS
from render.wording import help_pages

PRINTED = {"boat_fare": "per_bridge", "palace_bonus": "both", "neutral_temples": True}
HOUSE = {"boat_fare": "flat", "palace_bonus": "final", "neutral_temples": False}


async def exported(server):
    result = await server.slash(server.ana, "game export")
    (file,) = (result.followups[-1] if result.followups else result.response).attachments
    return json.loads(await file.read())


@pytest.mark.parametrize(
    ("chosen", "options", "told"),
    [
        ({}, HOUSE, sentences(WHOLE_SETS["house"], SENTENCES["boat_fare"]["flat"])),
        (
            {"rules": "printed"},
            PRINTED,
            sentences(WHOLE_SETS["printed"], SENTENCES["boat_fare"]["per_bridge"]),
        ),
        ({"rules": "printed", "neutral_temples": False}, PRINTED | {"neutral_temples": False}, MIXED),
        ({"rules": "house", "palace_bonus": "both"}, HOUSE | {"palace_bonus": "both"}, MIXED),
        ({"neutral_temples": True}, HOUSE | {"neutral_temples": True}, SENTENCES["neutral_temples"][True]),
    ],
)
async def test_the_lobby_and_the_help_say_which_rules_are_in_force(server, chosen, options, told):
    await server.slash(server.ana, "mexica new", **chosen)
    assert (await server.loaded()).table.setup.options == options
    assert told in text_of(server.board())
    in_force = sentences(*help_pages.options("mexica", options))
    assert told in Worded(server.words.markdown(in_force))
    assert AT_THIS_TABLE(options=in_force) in said(await server.slash(server.ben, "help"))


async def test_the_house_rules_undo_what_the_server_last_chose(server):
    await server.slash(server.ana, "mexica new", rules="printed")
    await server.slash(server.ana, "game leave")
    await server.slash(server.ana, "mexica new", rules="house")
    assert (await server.loaded()).table.setup.options == HOUSE


@pytest.mark.parametrize("players", [2, 3])
async def test_the_printed_rules_bring_neutral_temples_only_for_two(server, players):
    await server.begin_mexica(players, rules="printed")
    await server.play(server.ana, "save; end")
    record = await exported(server)
    assert record["options"] == PRINTED
    assert record["log"][1].startswith("neutral " if players == 2 else "start ")


async def test_neutral_temples_asked_for_by_name_keep_that_lobby_to_two(server):
    await server.slash(server.ana, "mexica new", neutral_temples=True)
    await server.slash(server.ben, "game join")
    assert FOR_TWO in text_of(server.board())
    cause = FULL_FOR_TWO(option=OPTIONS_FOR_TWO["neutral_temples"])
    assert cause in refused(await server.slash(server.cho, "game join"))
    assert cause in refused(await server.slash(server.ana, "game computer"))
    await server.slash(server.ana, "game abandon")
    await server.begin("mexica", 3)
    assert len((await server.loaded()).state.scores) == 3


async def test_a_record_without_neutral_temples_does_not_name_them(server):
    await server.begin_mexica()
    assert (await exported(server))["options"] == {"boat_fare": "flat", "palace_bonus": "final"}
