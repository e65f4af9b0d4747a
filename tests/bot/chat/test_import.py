import json

import pytest

from bot import records
from bot.store import people
from bot.tables.lobby import starting
from engine.errors import CommonRule
from engine.history import BAD_ENTRY
from engine.tikal.rules.refusals import Rule
from engine.words import listed
from harness.server import refused, said, sample_record

RECORD = sample_record("tikal-2") | {"log": sample_record("tikal-2")["log"][:30]}


def upload(server, data, **seats):
    seats = seats or {"player1": server.ana, "player2": server.ben}
    return server.slash(server.ana, "game import", file=("game.json", data), **seats)


async def test_an_exported_game_goes_on_unrated_in_another_channel(server):
    await server.begin_mexica(boat_fare="per_bridge")
    await server.play(server.ana, "canal d2 d3; temple 2")
    data = await (await server.slash(server.ana, "game export")).response.attachments[0].read()
    assert json.loads(data)["players"] == ["Ana", "Ben"]
    other = server.guild.create_text_channel("other")
    await server.slash(
        server.cho, "game import", other, file=("g.json", data), player1=server.cho, player2=server.dev
    )
    assert (await server.loaded(other)).state == (await server.loaded()).state
    assert len(server.pings(server.cho)) == 1
    await server.pass_to_the_end(other)
    assert await server.bot.services.database.read(people.stats_of, server.cho.id) == []


@pytest.mark.parametrize(
    "data",
    [
        json.dumps(RECORD, indent=4).replace("\n", "\r\n").encode("utf-8-sig"),
        json.dumps(RECORD, separators=(",", ":")).encode("utf-16"),
        json.dumps(
            RECORD | {"log": [f" {entry.upper().replace(' ', '  ')} " for entry in RECORD["log"]]}
        ).encode(),
    ],
)
async def test_a_record_is_read_as_people_save_it(server, data):
    await upload(server, data)
    assert (await server.log())[:30] == RECORD["log"]


async def test_a_broken_record_is_refused_with_its_cause(server):
    def changed(**changes):
        return json.dumps(RECORD | changes).encode()

    # A refusal quotes the file, whose keys and values are the same in every language.
    server.typed += ["chess", "yes", "true", "false", "log"]
    for data, cause in [
        (b"\x89PNG\r\n", records.NOT_UTF8),
        (changed()[:-9], records.NOT_JSON),
        (b"[" * 100_000, records.TOO_DEEP),
        (b"[]", records.NOT_AN_OBJECT),
        (changed(format=2), records.OTHER_FORMAT(found=2)),
        (changed(game="chess"), records.UNKNOWN_GAME(games=listed(["mexica", "tikal"]))),
        (changed(players=["one"]), CommonRule.PLAYERS.value(players=1)),
        (changed(options={"auction": "yes"}), CommonRule.OPTION_VALUE.value(name="auction")),
        (changed(log=["draw 1", 7]), records.ENTRY(number=2)),
        (
            changed(log=["draw 1", "place H1 0"]),
            BAD_ENTRY(number=2, entry="place H1 0", cause=Rule.NOT_TOUCHING.value(hex="H1")),
        ),
        (changed(log=["end"] * (records.MAX_ENTRIES + 1)), records.BROKEN["too_long"](most=20000)),
        (changed(players=["a", "b", "c"], log=[]), starting.NAME_MEMBERS(count=3, names=listed("abc"))),
        (changed(log=sample_record("tikal-2")["log"]), starting.ALREADY_OVER),
    ]:
        assert cause in said(result := await upload(server, data)) and result.ephemeral
    assert starting.SAME_MEMBER_TWICE in said(
        await upload(server, changed(), player1=server.ana, player2=server.ana)
    )
    assert server.posts() == []


async def test_an_oversized_file_is_refused_without_being_fetched(server, monkeypatch):
    monkeypatch.setattr(server.bot.http, "get_from_cdn", None)
    assert records.TOO_LARGE(size=512) in refused(await upload(server, b" " * (records.MAX_BYTES + 1)))


async def test_nobody_is_tied_to_a_game_by_someone_elses_import(server):
    data = json.dumps(RECORD).encode()
    assert starting.IMPORTER_NEEDS_SEAT in said(
        await upload(server, data, player1=server.cho, player2=server.dev)
    )
    await upload(server, data)
    await server.slash(server.ben, "game abandon")
    assert (await server.loaded()).table.status == "abandoned"
