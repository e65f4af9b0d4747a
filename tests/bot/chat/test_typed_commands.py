"""Options and `/play` as people really type them."""

from bot.model.names import Namesake
from engine.guide.autocomplete import WRONG_WORD
from engine.guide.phrases import USE_UNDO
from engine.mexica.guide.typed.grammar import ABOUT_SQUARES
from engine.tikal.guide.autocomplete.temples_and_treasures import DEAL
from engine.tikal.guide.typed.grammar import ABOUT_HEXES
from engine.tikal.guide.typed.group_moves import GroupRule
from engine.tikal.rules.pieces import TREASURE_NAMES, TREASURES
from engine.tikal.rules.refusals import Rule
from engine.words import dotted, either
from harness.messages import Worded
from harness.server import refused, said, sample_record
from render.mexica.wording.status import AP_LEFT

MEXICA = ["deal 3 4 5 6 8 9 11 13", "start H6", "start H8"]
TIKAL = ["draw 4", "place C4 2"]


async def open_at(server, game, log):
    record = sample_record(f"{game}-2")
    await server.import_record({**record, "options": {}, "log": log, "scores": [0, 0]})


async def test_an_option_that_is_given_is_never_ignored(server):
    await open_at(server, "tikal", [*TIKAL, "deploy A5 leader"])
    before = await server.log()
    for command, options, cause in [
        ("move", {"source": "A5", "to": "B4", "leader": False}, GroupRule.NONE_THERE.value(n=1, hex="A5")),
        ("move", {"source": "·", "to": "B4"}, ABOUT_HEXES.not_in_option(option="source")),
        ("deploy", {"to": "B", "count": 4}, ABOUT_HEXES.not_in_option(option="to")),
        ("deploy", {"to": "2"}, ABOUT_HEXES.not_in_option(option="to")),
        ("swap", {"give": "my", "take": "jade sun"}, WRONG_WORD(option="give", words=either(TREASURES))),
    ]:
        assert cause in refused(await server.slash(server.ana, f"tikal {command}", **options))
    assert await server.log() == before
    await server.slash(server.ana, "tikal move", source="A5", to="B4")
    await server.slash(server.ana, "tikal deploy", count=2, leader=False)
    assert (await server.log())[len(before) :] == ["move A5 B4 leader", "deploy A5", "deploy A5"]


async def test_a_column_does_not_borrow_its_row_from_the_next_option(server):
    await open_at(server, "mexica", MEXICA)
    assert ABOUT_SQUARES.not_in_option(option="square") in refused(
        await server.slash(server.ana, "mexica temple", square="F", height=4)
    )


async def test_letters_that_look_latin_name_a_square(server):
    await open_at(server, "mexica", MEXICA)
    (found,) = await server.ana.autocomplete(server.channel, "mexica canal", "squares", "е4 е5")
    assert found["value"] == "E4 E5"
    assert len(await server.ana.autocomplete(server.channel, "board", "zoom", "С3")) == 1
    await server.slash(server.ana, "mexica canal", squares="е4 е5")
    await server.play(server.ana, "canal С3 С4")
    assert (await server.log())[3:] == ["canal E4 E5", "canal C3 C4"]


async def test_play_and_plan_take_actions_as_prose(server):
    await open_at(server, "mexica", MEXICA)
    await server.play(server.ana, "canal d2 d3, canal b3 c3 and then build a temple h5 level 2")
    assert (await server.log())[3:] == ["canal D2 D3", "canal B3 C3", "temple H5 2"]
    assert USE_UNDO in refused(await server.slash(server.ana, "play", actions="undo"))
    await server.slash(server.ben, "settings", view="text")
    assert AP_LEFT(name="Ben", ap=4) in said(
        await server.slash(server.ben, "plan", actions="canal k2, canal k3")
    )


async def test_a_swap_names_people(server):
    finds = ["deploy A5", "move A5 B4", "move B4 C4", "recover C4"]
    log = [*TIKAL, *finds, "find jade", "end", "draw 1", "place B3 3", *finds, "find mask"]
    await open_at(server, "tikal", log)
    (found,) = await server.ben.autocomplete(server.channel, "tikal swap", "seat", "")
    kinds = dict(zip(TREASURES, TREASURE_NAMES, strict=True))
    deal = DEAL(give=kinds["mask"], player="Ana", take=kinds["jade"])
    assert Worded(found["name"]).startswith(dotted("1", deal))
    refusal = refused(await server.slash(server.ben, "tikal swap", give="mask", take="sun", seat=1))
    assert (
        Rule.SWAP_TAKE.value(player=Namesake("seat", 1).added_to("Ana"), count=0, kind=kinds["sun"])
        in refusal
    )
