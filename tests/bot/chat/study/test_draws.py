"""On a private board the player chooses each draw, and learns nothing of the real ones."""

import json

import pytest

from bot.chat.features.exploring import choosing_lines, screens
from bot.chat.features.exploring.screens import LINES, NEXT_TURN
from bot.chat.messages.labels import PLAY_MY_PLAN
from bot.model import Where
from bot.tables.exploring.positions import NO_SUCH_TURN
from bot.tables.turns import rewinds
from engine.tikal.guide.console.choosing_draws import CHOOSE_TILE, CHOOSE_TREASURE, TILE
from engine.tikal.guide.typed.reading import WHICH_DRAW
from engine.tikal.rules.pieces import TREASURE_NAMES
from harness.pseudo_language import PSEUDO
from harness.server import labels, parts, refused, said, serve, text_of
from tests.bot.chat.study.steps import lines_of, taps

#: Ana has a worker on a site with four treasures.
AT_A_SITE = ["draw 4", "place C4 4", "deploy A5", "move A5 B4", "move B4 C4"]


def record(log):
    return {"format": 1, "game": "tikal", "players": ["a", "b"], "log": log}


@pytest.mark.usefixtures("no_english_drawn")
async def test_a_treasure_and_a_tile_are_chosen_by_taps(server):
    await server.import_record(record(AT_A_SITE))
    ana = server.ana
    board = (await server.slash(ana, "plan", actions="recover c4")).response
    assert CHOOSE_TREASURE(player="Ana") in text_of(board) and screens.PLAN_STOPS_AT_DRAW in text_of(board)
    await taps(server, ana, board, TREASURE_NAMES[4], NEXT_TURN)
    assert CHOOSE_TILE in text_of(board) and sum(label == TILE for label in labels(board)) == 5
    await taps(server, ana, board, TILE(number=6))
    assert screens.YOU_MOVE_FOR(name="Ben") in text_of(board)
    assert await lines_of(server, ana) == {1: "recover C4; find jade; end; draw 6"}


@pytest.mark.usefixtures("undrawn")
@pytest.mark.parametrize(
    ("treasure", "tile"), [("find jade", "draw 6"), ("Jade", "tile 6"), ("find Jade.", "６")]
)
async def test_a_draw_is_typed_as_people_would(server, treasure, tile):
    await server.import_record(record(AT_A_SITE))
    await server.slash(server.eve, "explore", actions=f"recover; {treasure}; end")
    for wrong in ("draw 4", "draw 7", "deploy"):
        assert WHICH_DRAW in refused(await server.slash(server.eve, "explore", actions=wrong))
    await server.slash(server.eve, "explore", actions=tile)
    assert await lines_of(server, server.eve) == {1: "recover C4; find jade; end; draw 6"}


@pytest.mark.usefixtures("undrawn")
async def test_play_my_plan_stops_at_the_draw_and_what_follows_it_is_the_plan_then(server):
    await server.import_record(record(AT_A_SITE))
    await server.slash(server.ana, "plan", actions="recover c4; find jade; deploy; end; draw 6")
    await server.tap(server.ana, PLAY_MY_PLAN)
    assert [entry.split()[0] for entry in (await server.log())[5:]] == ["recover", "find"]
    assert await lines_of(server, server.ana) == {1: "deploy A5; end; draw 6"}


@pytest.mark.usefixtures("undrawn")
async def test_a_plan_made_while_waiting_is_followed_by_the_rivals_tile(server):
    await server.import_record(record(AT_A_SITE))
    plan = await server.slash(server.ben, "plan", actions="deploy; end; draw 6")
    assert screens.YOU_MOVE_FOR(name="Ana") in said(plan)


async def all_that_is_shown(path, seed):
    """Ana finds a treasure and Ben gets a tile; then the game goes back, and three people explore it.

    Returns the draws that are to come again, and all that the three were shown after the rewind.
    """
    async with serve(path, seed, PSEUDO) as server:
        await server.import_record(record(AT_A_SITE[:1]))
        await server.play(server.ana, "; ".join([*AT_A_SITE[1:], "recover c4"]))
        await server.slash(server.eve, "explore", actions="deploy")
        await server.play(server.ana, "end")
        await server.slash(server.dev, "explore", actions=(await server.loaded()).history.skipped().log()[-2])
        await server.bot.services.tables.change(
            Where(server.channel.id), lambda loaded: rewinds.rewind(loaded, 1, ())
        )
        await server.env.settle()
        to_come, chance, shown = (await server.loaded()).table.draws_to_come, server.rng.getstate(), []

        def keep(result):
            message = result.followups[-1] if result.followups else result.response
            pictures = [each.filename for each in message.attachments]
            for part in parts(message):
                shown.append([part.get(name) for name in ("content", "label", "custom_id", "options")])
            shown.append([message.content, pictures, [each.description for each in message.attachments]])
            return result

        for member in (server.eve, server.dev):
            assert screens.TAKEN_BACK(n=1, numbers=1) in said(keep(await server.slash(member, "explore")))
        assert NO_SUCH_TURN in refused(keep(await server.slash(server.eve, "explore", turn=2)))
        for view in ("picture", "text"):
            for member, command in ((server.ana, "plan"), (server.eve, "explore")):
                await server.slash(member, "settings", view=view)
                for actions in ("; ".join([*AT_A_SITE[1:], "recover c4"]), "sun; end", "1"):
                    board = keep(await server.slash(member, command, actions=actions)).response
                for label in (LINES, choosing_lines.CLEAR):
                    keep(await server.tap(member, label, board))
        assert server.rng.getstate() == chance and (await server.loaded()).table.draws_to_come == to_come
        return to_come, json.dumps(shown)


async def test_no_coming_draw_can_be_learnt_even_after_a_rewind(tmp_path):
    """Two games differ only in the draws that are to come. Every word, button and picture is the same."""
    (first, shown), (second, shown_too) = [await all_that_is_shown(tmp_path / f"{n}.db", n) for n in (1, 2)]
    assert len(first) == 2 and all(one != other for one, other in zip(first, second, strict=True))
    assert shown == shown_too and shown.count(".png") >= 6
