import pytest

from bot.chat.features.turns.wording import LEFT_UNDONE, TOOK_THIS_BACK
from bot.chat.messages.labels import END_TURN
from bot.chat.replies import repeats_and_rate_limits
from bot.store import tables
from bot.tables.errors import BUSY, NOT_YOUR_TURN
from bot.tables.loaded_table import NO_SEAT
from bot.tables.turns import play, undo
from engine.guide.pages import AP
from engine.guide.phrases import DID_YOU_MEAN
from engine.mexica.guide.effects.travel import Means
from engine.mexica.rules.notation import NO_SQUARE
from engine.mexica.rules.refusals import Rule
from engine.tikal.rules.pieces import TILES, Terrain
from engine.words import commas, dotted, listed
from harness.messages import Worded
from harness.server import refused, said, text_of
from render.mexica.wording.deeds import LAID, MOVED
from render.mexica.wording.status import AP_AND_TOKENS_LEFT, AP_LEFT
from render.tikal.wording.narration import VOLCANO_MAY_BE_NEXT
from render.wording.deeds import DID
from tests.soak.rig import quickly


def pictures(server):
    return [post for post in server.posts() if post.attachments]


async def test_each_action_answers_with_a_picture_that_replaces_the_last(mexica):
    before = len(pictures(mexica))
    first = await mexica.slash(mexica.ana, "mexica canal", squares="Ｄ３—2d")
    assert "D2–D3" in said(first) and AP_LEFT(name="Ana", ap=5) in said(first)
    second = await mexica.slash(mexica.ana, "mexica move", to="H4")
    assert first.response is None and second.response.attachments[0].description
    assert len(pictures(mexica)) == before
    assert (await mexica.log())[3:] == ["canal D2 D3", "walk H5", "walk H4"]


async def test_a_suggestion_sent_whole_counts_as_its_value(mexica):
    (first, *_) = await mexica.ana.autocomplete(mexica.channel, "mexica move", "to", "p8")
    assert Worded(first["name"]) == dotted("P8", commas([AP(n=5), Means.TELEPORT.value]))
    await mexica.slash(mexica.ana, "mexica move", to=first["name"])
    assert (await mexica.log())[-1] == "teleport P8"
    assert await mexica.ben.autocomplete(mexica.channel, "mexica move", "to", "") == []


async def test_refusals_are_private_name_the_cause_and_change_nothing(mexica):
    before, posts = await mexica.log(), len(mexica.posts())
    for member, command, options, cause in [
        (mexica.ana, "mexica found", {}, Rule.NO_TOKEN.value(n=192)),
        (mexica.ana, "mexica canal", {"squares": "Z99"}, NO_SQUARE),
        (mexica.ana, "play", {"actions": "canl d2"}, DID_YOU_MEAN(word="canal")),
        (mexica.ana, "play", {"actions": " ; "}, play.NO_ACTION),
        (
            mexica.ana,
            "play",
            {"actions": "canal d2; canal d2"},
            play.ACTION_REFUSED(number=2, phrase="canal d2"),
        ),
        (mexica.ana, "play", {"actions": "end; end"}, play.MOVE_HAS_PASSED),
        (mexica.ana, "play", {"actions": "save;" * (play.MAX_PHRASES + 1)}, play.TOO_LONG(actions=60)),
        (mexica.ana, "play", {"actions": "resign 2"}, play.RESIGN_ONLY_OWN_SEAT),
        (mexica.ana, "tikal dig", {}, play.OTHER_GAME(command="/mexica")),
        (mexica.ana, "undo", {}, undo.NOTHING_TO_UNDO),
        (mexica.ben, "mexica save", {}, NOT_YOUR_TURN(name="Ana")),
        (mexica.eve, "end", {}, NO_SEAT),
    ]:
        assert cause in refused(await mexica.slash(member, command, **options))
    assert (await mexica.log(), len(mexica.posts())) == (before, posts)


async def test_ending_a_turn_asks_first_only_if_ap_would_be_lost(mexica):
    asked = await mexica.slash(mexica.ana, "end")
    assert play.AP_LEFT(ap=6) in refused(asked) and await mexica.mover() is mexica.ana
    await mexica.tap(mexica.ana, END_TURN, asked.response)
    await mexica.play(mexica.ben, "teleport B2; save")
    assert await mexica.mover() is mexica.ben
    assert not (await mexica.slash(mexica.ben, "end")).ephemeral
    await mexica.play(mexica.ana, "end")
    assert await mexica.mover() is mexica.ben


async def test_only_the_next_player_is_pinged_once_by_a_new_message(mexica):
    mexica.wire.pings.clear()
    await mexica.play(mexica.ana, "canal d2 d3")
    await mexica.play(mexica.ana, "save; end")
    ((_, user, text),) = mexica.wire.pings
    assert user == mexica.ben.id and mexica.board().content == text and "D2–D3" in text


async def test_undo_takes_back_one_command(mexica):
    await mexica.play(mexica.ana, "save")
    await mexica.play(mexica.ana, "canal d2; go h4")
    undone = said(await mexica.slash(mexica.ana, "undo"))
    deeds = listed([LAID[0](n=1, tiles="D2"), MOVED[0](square="H4", means=Means.FOOT.value, price=2)])
    assert TOOK_THIS_BACK(name="Ana", moves=DID[0](name="Ana", deeds=deeds)) in undone
    assert (await mexica.log())[3:] == ["save"]


async def test_undo_keeps_a_resignation_made_in_between(server):
    await server.begin_mexica(3)
    await server.play(server.ana, "save")
    await server.play(server.cho, "resign 3")
    await server.slash(server.ana, "undo")
    await server.restart()
    assert (await server.log())[4:] == ["resign 3"]


async def test_play_stops_after_chance_and_says_what_it_left_undone(server):
    record = {"format": 1, "game": "tikal", "players": ["a", "b"], "log": ["draw 4", "place C4 4"]}
    await server.import_record(record)
    result = await server.play(server.ana, "send c4; recover c4; deploy a5; end")
    assert LEFT_UNDONE(phrases="deploy a5; end") in said(result)
    assert (await server.log())[-1].startswith("find ") and await server.mover() is server.ana


async def test_the_last_start_square_is_taken_for_the_player(server):
    await server.begin_mexica(4)
    assert (await server.log())[-1] == "start I7" and await server.mover() is server.ana


async def test_a_repeated_delivery_applies_once_even_after_a_restart(mexica):
    (result,), events = await mexica.hold(mexica.slash(mexica.ana, "mexica save"))
    await mexica.release(events * 2)
    await mexica.release(events)
    await mexica.restart()
    await mexica.release(events)
    assert (await mexica.log())[3:] == ["save"] and not result.ephemeral and result.response.attachments


async def test_racing_commands_are_judged_one_after_the_other(mexica):
    results = await mexica.race(*(mexica.slash(mexica.ana, "mexica save") for _ in range(3)))
    assert (await mexica.log())[3:] == ["save", "save"]
    assert [result.ephemeral for result in results] == [False, False, True]
    assert AP_AND_TOKENS_LEFT(name="Ana", ap=4, n=2) in text_of(mexica.board())
    assert sum(bool(post.components) for post in mexica.posts()) == 1


@pytest.mark.parametrize("status", [500, 403, None])
async def test_a_move_stands_if_its_post_fails(mexica, status):
    mexica.wire.fail("*", ".*", status)
    await mexica.slash(mexica.ana, "mexica canal", squares="d2 d3")
    mexica.wire.mend()
    assert AP_LEFT(name="Ana", ap=5) in said(await mexica.slash(mexica.ana, "board"))
    await mexica.wait(minutes=2)
    assert "D2–D3" in mexica.board().content


async def test_a_flood_from_one_user_is_refused_and_shuts_out_nobody_else(mexica):
    flood = [mexica.slash(mexica.eve, "score") for _ in range(repeats_and_rate_limits.FOR_ONE_USER + 5)]
    *looks, move = await mexica.race(*flood, mexica.slash(mexica.ana, "mexica save"))
    assert sum(BUSY in said(look) for look in looks) == 5
    assert not move.ephemeral


async def test_more_commands_than_the_host_takes_are_refused_whole(mexica, monkeypatch):
    monkeypatch.setattr(repeats_and_rate_limits, "FOR_ALL", 1)
    _, move = await mexica.race(mexica.slash(mexica.eve, "score"), mexica.slash(mexica.ana, "mexica save"))
    assert BUSY in refused(move) and len(await mexica.log()) == 3


async def test_an_unexpected_error_gives_a_reference_that_is_in_the_log(mexica, monkeypatch):
    monkeypatch.setattr(tables, "note_applied", lambda *_: 1 / 0)
    reference = refused(await mexica.slash(mexica.ana, "mexica save")).split("`")[1]
    (logged,) = mexica.errors
    assert reference in logged and "ZeroDivisionError" in logged
    mexica.errors.clear()
    await mexica.restart()
    assert len(await mexica.log()) == 3


@pytest.mark.parametrize(
    "name", ["@everyone", "<@{ben}>", "**x** [a](https://b.c)", "'); DROP TABLE tables;--"]
)
async def test_names_and_typed_text_stay_text(server, name):
    name = name.format(ben=server.ben.id)
    server.ana = server.members[0] = server.member("odd", nick=name)
    server.typed.append(name)
    await server.begin_mexica()
    await server.play(server.ana, "save; end")
    echo = refused(await server.slash(server.ben, "play", actions=f"save; {name}".replace(";-", "")))
    assert (await server.loaded()).table.names[0] == name
    for text in [echo, *(post.content.removeprefix(server.ben.mention) for post in server.posts())]:
        assert not any(live in text for live in ("@everyone", server.ben.mention, "**x**", "https://b.c"))
    assert len(server.pings(server.ben)) == 2


async def test_the_ping_before_a_volcano_says_that_one_may_be_next(server):
    def is_volcano(state):
        return TILES[state.tile].terrain is Terrain.VOLCANO

    with quickly():
        await server.begin("tikal")
        await server.pass_turn()
        while not is_volcano((await server.loaded()).state):
            await server.pass_turn()
    first, *_, before, scoring = (text for _, _, text in server.wire.pings)
    assert [VOLCANO_MAY_BE_NEXT in ping for ping in (first, before, scoring)] == [False, True, False]
