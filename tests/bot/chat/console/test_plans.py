import pytest

from harness.server import labels, refused, said, text_of


@pytest.fixture
async def mexica(server):
    await server.begin_mexica()
    return server


async def test_a_plan_is_private_saved_and_played_with_one_tap(mexica):
    ben, posts = mexica.ben, [post.content for post in mexica.posts()]
    plan = await mexica.slash(ben, "plan", actions="canal d2 d3; canal b3 c3; end")
    assert plan.ephemeral and "You would lay canals on D2–D3 and B3–C3." in said(plan)
    assert "You would have 4 AP left" in said(plan) and "Ben laid" not in said(plan)
    assert not any("Play my plan" in label or "end turn" in label.lower() for label in labels(plan.response))
    await mexica.tap(ben, "Temple 2", plan.response)
    assert "and build a temple of height 2" in said(plan)
    await mexica.tap(ben, "Undo", plan.response)
    await mexica.race(*(mexica.tap(ben, "Save 1 token", plan.response) for _ in range(2)))
    assert [post.content for post in mexica.posts()] == posts and len(await mexica.log()) == 3
    await mexica.restart()
    await mexica.play(mexica.ana, "end")
    assert "Your plan still works" in mexica.pings(ben)[-1]
    await mexica.tap(ben, "Play my plan")
    assert (await mexica.log())[4:] == ["canal D2 D3", "canal B3 C3", "save"]
    assert "Play my plan" not in labels(mexica.board())
    assert "no seat" in refused(await mexica.slash(mexica.eve, "plan"))


async def test_a_broken_first_step_hides_no_other(mexica):
    for actions in ("canal d2 d3", "temple 2"):
        await mexica.slash(mexica.ben, "plan", actions=actions)
    await mexica.play(mexica.ana, "canal d3 d4; end")
    assert "no longer works" in mexica.pings(mexica.ben)[-1] and "Play my plan" not in labels(mexica.board())
    plan = await mexica.tap(mexica.ben, "Plan")
    assert "Step 1 no longer works. D3 is a canal" in said(plan) and "You would build a temple" in said(plan)
    await mexica.tap(mexica.ben, "Drop what is broken", plan.response)
    await mexica.tap(mexica.ben, "Play my plan", plan.response)
    assert (await mexica.log())[-1].startswith("temple") and "End turn" in labels(plan.response)


async def test_planning_on_ones_own_turn_brings_play_my_plan_and_undo_brings_it_back(mexica):
    board = mexica.board()
    for actions in ("canal d2", "save"):
        await mexica.slash(mexica.ana, "plan", actions=actions)
    assert mexica.board().id == board.id and "Since your last turn" in mexica.board().content
    for _ in range(2):
        await mexica.tap(mexica.ana, "Play my plan")
        assert (await mexica.log())[3:] == ["canal D2", "save"]
        await mexica.slash(mexica.ana, "undo")
    assert "Play my plan" in labels((await mexica.tap(mexica.ana, "More")).response)


async def test_ending_a_turn_asks_before_it_deletes_an_unplayed_plan(mexica):
    await mexica.slash(mexica.ana, "plan", actions="canal d2")
    await mexica.play(mexica.ana, "teleport b2; save")
    await mexica.play(mexica.ana, "walk b3")
    assert "not played your plan" in refused(await mexica.tap(mexica.ana, "End turn"))
    await mexica.slash(mexica.ana, "undo", whole=True)
    await mexica.play(mexica.ana, "canal d2; teleport b2")
    await mexica.tap(mexica.ana, "End turn")
    assert await mexica.mover() is mexica.ben, "a plan that was played by hand is no loss"


async def test_a_plans_key_does_nothing_once_a_rival_may_have_changed_its_price(mexica):
    plan = await mexica.slash(mexica.ben, "plan")
    await mexica.play(mexica.ana, "canal h9")
    fresh = await mexica.tap(mexica.ben, "Temple 2", plan.response)
    assert "changed nothing" in said(fresh) and "6 AP left" in said(fresh)
    await mexica.tap(mexica.ben, "Temple 2", plan.response)
    assert "4 AP left" in text_of(plan.response)


async def test_in_tikal_a_plan_spends_the_ap_on_the_map_as_it_stands(server):
    await server.begin("tikal")
    plan = await server.slash(server.ben, "plan", actions="send a4 2; dig; dig")
    assert "0 AP left" in said(plan) and "to 3 points" in said(plan) and "You would deploy" in said(plan)
    await server.pass_turn()
    assert "Play my plan" not in labels(server.board())
    assert "0 AP left" in said(await server.tap(server.ben, "Plan"))
    loaded = await server.loaded()
    await server.play(server.ben, loaded.game.spell(loaded.game.guide.idle(loaded.state)))
    await server.tap(server.ben, "Play my plan")
    assert (await server.log())[-2:] == ["dig A4", "dig A4"]
