import json

import pytest

from bot import records
from bot.store import people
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

    for data, cause in [
        (b"\x89PNG\r\n", "not JSON"),
        (changed()[:-9], "not JSON"),
        (b"[" * 100_000, "nested too deeply"),
        (b"[]", "JSON object"),
        (changed(format=2), "format 2"),
        (changed(game="chess"), "mexica and tikal"),
        (changed(players=["one"]), "2 to 4 players"),
        (changed(options={"auction": "yes"}), "auction"),
        (changed(log=["draw 1", 7]), "entry 2"),
        (changed(log=["draw 1", "place H1 0"]), "Entry 2, “place H1 0”: H1 touches no explored hex"),
        (changed(log=["end"] * (records.MAX_ENTRIES + 1)), "at most 20000"),
        (changed(players=["a", "b", "c"], log=[]), "3 seats (a, b and c)"),
        (changed(log=sample_record("tikal-2")["log"]), "already over"),
    ]:
        assert cause in said(result := await upload(server, data)) and result.ephemeral
    assert "different member" in said(await upload(server, changed(), player1=server.ana, player2=server.ana))
    assert server.posts() == []


async def test_an_oversized_file_is_refused_without_being_fetched(server, monkeypatch):
    monkeypatch.setattr(server.bot.http, "get_from_cdn", None)
    assert "512 KiB" in refused(await upload(server, b" " * (records.MAX_BYTES + 1)))


async def test_nobody_is_tied_to_a_game_by_someone_elses_import(server):
    data = json.dumps(RECORD).encode()
    assert "Name yourself" in said(await upload(server, data, player1=server.cho, player2=server.dev))
    await upload(server, data)
    await server.slash(server.ben, "game abandon")
    assert (await server.loaded()).table.status == "abandoned"
