"""What the status line and the supply tell of the tiles to come."""

import pytest

from engine.tikal.guide.effects.hexes_and_tiles import tile_name
from engine.tikal.rules.actions import Draw, Take
from engine.tikal.rules.pieces import TILES, Terrain
from engine.words import commas, lines
from harness import sample_games
from harness.messages import holds
from render.tikal.wording.narration import FINAL_SCORING_IS_NEXT, NARRATOR, VOLCANO_MAY_BE_NEXT
from render.tikal.wording.text_view import SEVERAL, TILES_OF_LETTER
from tests.engine.tikal.guide.page_reading import found
from tests.engine.tikal.rules.expedition import VOLCANO, auctioning, begun, placing

NAMES = ("Ana", "Ben", "Cleo", "Dev")


def warnings(state):
    return found(NARRATOR.status(state, NAMES), VOLCANO_MAY_BE_NEXT, FINAL_SCORING_IS_NEXT)


@pytest.mark.parametrize(
    ("state", "wanted"),
    [
        (begun(stack=(6, 7, VOLCANO)), []),
        (begun(stack=(7, VOLCANO, 13)), [VOLCANO_MAY_BE_NEXT]),
        (placing(begun(stack=(7, VOLCANO)), 8), [VOLCANO_MAY_BE_NEXT]),
        (begun(stack=(7, 13, 22)), []),
        (begun(stack=(6, 7, VOLCANO), with_auctions=True), [VOLCANO_MAY_BE_NEXT]),
        (auctioning(2)._replace(on_show=(7, VOLCANO)), [VOLCANO_MAY_BE_NEXT]),
        (auctioning(2)._replace(stack=(7, VOLCANO)), []),
        (begun(stack=()), [FINAL_SCORING_IS_NEXT]),
        (begun(stack=(), scorers=(0, 1)), []),
    ],
)
def test_the_status_warns_of_a_scoring_that_may_follow_the_turn(state, wanted):
    assert warnings(state) == wanted


@pytest.mark.parametrize("name", ["tikal-2", "tikal-3-auction", "tikal-4"])
def test_no_volcano_erupts_unannounced(name):
    last, eruptions = None, 0
    for step in sample_games.sample(name).steps:
        last = last if step.before.to_move is None else step.before
        handing = Take if step.before.with_auctions else Draw
        if isinstance(step.action, handing) and TILES[step.action.tile].terrain is Terrain.VOLCANO:
            assert warnings(last) == [VOLCANO_MAY_BE_NEXT]
            eruptions += 1
    assert eruptions == 3


def test_the_supply_names_the_tiles_left_of_each_letter():
    supply = lines(*NARRATOR.supply(begun(stack=(26, 27, 30, 32)), NAMES))
    assert found(supply, TILES_OF_LETTER) == [
        TILES_OF_LETTER(letter="E", tiles=commas([SEVERAL(tile=tile_name(26), count=2)])),
        TILES_OF_LETTER(letter="F", tiles=commas([tile_name(30), tile_name(32)])),
    ]
    assert not holds(lines(*NARRATOR.supply(begun(stack=()), NAMES)), TILES_OF_LETTER)
