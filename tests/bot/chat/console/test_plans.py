from bot.chat.features.console.board_buttons import MORE, PLAN
from bot.chat.features.exploring.choosing_lines import CLEAR
from bot.chat.features.exploring.screens import (
    DROP_BROKEN,
    LINES,
    NEXT_TURN,
    STEP_IS_BROKEN,
    YOUR_PLAN,
)
from bot.chat.features.turns.wording import PLAN_IS_BROKEN, PLAN_STILL_WORKS, SINCE_YOUR_LAST_TURN
from bot.chat.messages.controls import RED
from bot.chat.messages.labels import BACK, END_TURN, PLAY_MY_PLAN, UNDO
from bot.tables.loaded_table import NO_SEAT
from bot.tables.turns import play
from bot.tables.turns.plans import STALE_PLAN
from engine.mexica.guide.console.first_page import CANAL, SAVE_ONE, TEMPLE
from engine.mexica.guide.console.temples import TEMPLE_OF_HEIGHT
from engine.mexica.rules.refusals import Rule
from engine.words import listed, sentences
from harness.deeds import did, you_would
from harness.server import controls, labels, refused, said, text_of
from render.mexica.wording.deeds import BUILT_TEMPLES, LAID
from render.mexica.wording.status import AP_LEFT
from render.mexica.wording.text_view import HEIGHT_ON
from render.tikal.wording import narration
from render.tikal.wording.deeds import DEPLOYED
from render.wording import scores
from render.wording.amounts import points
from render.wording.deeds import YOU_WOULD
from tests.bot.chat.console.reading import build_temple, picture, rows


async def test_a_plan_is_private_saved_and_played_with_one_tap(mexica):
    ben, posts = mexica.ben, [post.content for post in mexica.posts()]
    await mexica.slash(ben, "settings", view="text")
    plan = await mexica.slash(ben, "plan", actions="canal d2 d3; canal b3 c3")
    assert plan.ephemeral and YOU_WOULD[0](deeds=LAID[1](n=2, tiles=listed(["D2–D3", "B3–C3"]))) in said(plan)
    assert AP_LEFT(name="Ben", ap=4) in said(plan) and did("Ben", LAID) not in said(plan)
    assert PLAY_MY_PLAN not in labels(plan.response) and END_TURN not in labels(plan.response)
    assert not any(control.get("style") == RED.value for control in controls(plan.response)), (
        "nothing is final"
    )
    await build_temple(mexica, ben, 2, plan.response)
    assert BUILT_TEMPLES[1](temples=HEIGHT_ON(height=2)) in said(plan) and you_would(LAID, n=2) in said(plan)
    await mexica.tap(ben, UNDO, plan.response)
    await mexica.race(*(mexica.tap(ben, SAVE_ONE, plan.response) for _ in range(2)))
    assert [post.content for post in mexica.posts()] == posts and len(await mexica.log()) == 3
    await mexica.restart()
    await mexica.play(mexica.ana, "end")
    assert PLAN_STILL_WORKS in mexica.pings(ben)[-1]
    await mexica.tap(ben, PLAY_MY_PLAN)
    assert (await mexica.log())[4:] == ["canal D2 D3", "canal B3 C3", "save"]
    assert PLAY_MY_PLAN not in labels(mexica.board())
    assert NO_SEAT in refused(await mexica.slash(mexica.eve, "plan"))


async def test_a_broken_first_step_hides_no_other(mexica):
    for actions in ("canal d2 d3", "temple 2"):
        await mexica.slash(mexica.ben, "plan", actions=actions)
    await mexica.play(mexica.ana, "canal d3 d4; end")
    assert PLAN_IS_BROKEN in mexica.pings(mexica.ben)[-1] and PLAY_MY_PLAN not in labels(mexica.board())
    plan = await mexica.tap(mexica.ben, PLAN)
    assert sentences(STEP_IS_BROKEN(number=1), Rule.WATER.value(square="D3")) in said(plan)
    assert you_would(BUILT_TEMPLES, n=1) in said(plan)
    await mexica.tap(mexica.ben, DROP_BROKEN, plan.response)
    await mexica.tap(mexica.ben, PLAY_MY_PLAN, plan.response)
    assert (await mexica.log())[-1].startswith("temple") and END_TURN in labels(plan.response)


async def test_planning_on_ones_own_turn_brings_play_my_plan_and_undo_brings_it_back(mexica):
    board = mexica.board()
    for actions in ("canal d2", "save"):
        await mexica.slash(mexica.ana, "plan", actions=actions)
    assert mexica.board().id == board.id and SINCE_YOUR_LAST_TURN in text_of(mexica.board())
    for _ in range(2):
        await mexica.tap(mexica.ana, PLAY_MY_PLAN)
        assert (await mexica.log())[3:] == ["canal D2", "save"]
        await mexica.slash(mexica.ana, "undo")
    assert PLAY_MY_PLAN in labels((await mexica.tap(mexica.ana, MORE)).response)


async def test_ending_a_turn_asks_before_it_deletes_an_unplayed_plan(mexica):
    await mexica.slash(mexica.ana, "plan", actions="canal d2")
    await mexica.play(mexica.ana, "teleport b2; save")
    await mexica.play(mexica.ana, "walk b3")
    assert play.PLAN_UNPLAYED in refused(await mexica.tap(mexica.ana, END_TURN))
    await mexica.slash(mexica.ana, "undo", whole=True)
    await mexica.play(mexica.ana, "canal d2; teleport b2")
    await mexica.tap(mexica.ana, END_TURN)
    assert await mexica.mover() is mexica.ben, "a plan that was played by hand is no loss"


async def test_a_plans_key_does_nothing_once_a_rival_may_have_changed_its_price(mexica):
    await mexica.slash(mexica.ben, "settings", view="text")
    plan = await mexica.slash(mexica.ben, "plan")
    await mexica.tap(mexica.ben, TEMPLE, plan.response)
    await mexica.play(mexica.ana, "canal h9")
    fresh = await mexica.tap(mexica.ben, TEMPLE_OF_HEIGHT(height=2), plan.response)
    assert STALE_PLAN in said(fresh) and AP_LEFT(name="Ben", ap=6) in said(fresh)
    await build_temple(mexica, mexica.ben, 2, plan.response)
    assert AP_LEFT(name="Ben", ap=4) in text_of(plan.response)


async def test_in_tikal_a_plan_spends_the_ap_on_the_map_as_it_stands(server):
    await server.begin("tikal")
    await server.slash(server.ben, "settings", view="text")
    plan = await server.slash(server.ben, "plan", actions="send a4 2; dig; dig")
    assert narration.AP_LEFT(name="Ben", n=0) in said(plan) and you_would(DEPLOYED) in said(plan)
    assert scores.POINTS_WOULD_GO(points=points(3)) in said(plan)
    await server.pass_turn()
    assert PLAY_MY_PLAN not in labels(server.board())
    assert narration.AP_LEFT(name="Ben", n=0) in said(await server.tap(server.ben, PLAN))
    loaded = await server.loaded()
    await server.play(server.ben, loaded.game.spell(loaded.game.guide.idle(loaded.state)))
    await server.tap(server.ben, PLAY_MY_PLAN)
    assert (await server.log())[-2:] == ["dig A4", "dig A4"]


async def test_with_a_picture_a_plan_is_told_on_its_first_page_only(mexica):
    plan = (await mexica.slash(mexica.ben, "plan", actions="canal d2 d3")).response
    assert picture(plan) and YOUR_PLAN in text_of(plan) and you_would(LAID, n=1) in text_of(plan)
    assert AP_LEFT not in text_of(plan), "the picture has the AP"
    await mexica.tap(mexica.ben, TEMPLE, plan)
    assert picture(plan) and YOUR_PLAN not in text_of(plan) and YOU_WOULD[0] not in text_of(plan)


async def test_undo_in_a_plan_leaves_the_canal_pad_open_and_clear_empties_the_plan(mexica):
    ben = mexica.ben

    plan = (await mexica.slash(ben, "plan", actions="save")).response
    await mexica.tap(ben, CANAL, plan)
    pad = rows(plan)
    for square in ("H9", "H10"):
        await mexica.tap(ben, square, plan)
    assert await mexica.plan(ben) == [["save"], ["canal H9 H10"]]
    await mexica.tap(ben, UNDO, plan)
    assert await mexica.plan(ben) == [["save"]] and rows(plan) == pad and "H9" in labels(plan)
    assert pad[-1] == [BACK, UNDO, NEXT_TURN]
    for label in (BACK, SAVE_ONE, LINES, CLEAR):
        await mexica.tap(ben, label, plan)
    assert await mexica.plan(ben) == [] and UNDO not in labels(plan)
