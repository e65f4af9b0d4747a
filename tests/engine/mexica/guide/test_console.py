"""Turns played by taps, and what the pages say on the way."""

import pytest

from engine.guide.pages import AP, BOARD_ROWS, FREE, Look, Role, priced
from engine.mexica.game import MEXICA
from engine.mexica.guide import GUIDE
from engine.mexica.guide.autocomplete.temples_and_founding import FOR_NO_POINTS_YET
from engine.mexica.guide.console import page
from engine.mexica.guide.console.bridges import FROM
from engine.mexica.guide.console.canals import SINGLE_ON, SINGLES_LEFT, TO_FOUNDING
from engine.mexica.guide.console.first_page import (
    BRIDGE,
    CANAL,
    ENCLOSE,
    FOUND,
    GO_TO_DISTRICT,
    MOVE,
    SAVE_AND_END,
    START,
    TEMPLE,
)
from engine.mexica.guide.console.founding import FOUND_DISTRICT
from engine.mexica.guide.console.remarks import GAIN, REMARK, RIVAL_GAIN, RIVAL_LOSS, remark, short_name
from engine.mexica.guide.console.temples import OTHER_SQUARE, PAYS_NOTHING_YET, TEMPLE_OF_HEIGHT
from engine.mexica.guide.console.visiting import GO_AND_BUILD, WITHOUT_NEW_BRIDGE
from engine.mexica.guide.default_squares import Harm
from engine.mexica.guide.effects.blocking import BLOCKING
from engine.mexica.guide.effects.canals import SPOILS, TILE_GIVES_AWAY, TILE_SPOILS, USES_SINGLES
from engine.mexica.guide.effects.founding import GUEST_SCORES
from engine.mexica.guide.effects.prices import BEYOND_AP, SPENDS
from engine.mexica.guide.effects.temples import GAINS_IF_SCORED, RIVAL_LOSES, TAKES_LEAD, TIES, TRAILS
from engine.mexica.guide.effects.travel import (
    BRIDGE_GOES_ON,
    BRIDGE_MOVES_TO,
    LEAVES_PALACE,
    MOVED_BRIDGE,
    NEW_BRIDGE,
    Side,
)
from engine.mexica.rules.actions import Discard
from engine.mexica.rules.board import SQUARES, distance
from engine.words import Player, commas, dotted, listed
from harness.messages import holds
from render.mexica.wording.status import NOTHING_BUILT, status
from tests.engine.guide.positions import mexica
from tests.engine.mexica.guide.tapping import found_in, key_of, labels, seen_on, tap, text_of
from tests.engine.mexica.rules.island import (
    CORNER,
    DEAL,
    ELEVEN_BRIDGES,
    drawn,
    play,
    squares,
    standing_on,
    with_temples,
)

#: The first player is on N7, across the canal from the east, a district of 25.
EAST = "canal O5; canal O10; end; end; teleport N7; end; end"
TO_THE_EAST = GO_TO_DISTRICT, "R8"


def test_a_start_square_is_one_final_tap():
    state = play(MEXICA.opening(2, {}), DEAL)
    north = START[Side.NORTH](square="H6")
    assert key_of(page(state, ""), north).look is Look.FINAL
    assert tap(state, north)[0] == play(state, "start H6")


def test_the_verbs_keep_their_places_whatever_is_possible():
    def verbs(state):
        rows = [block for block in page(state, "").blocks if isinstance(block, tuple)]
        return [[key.label for key in row] for row in rows[:2]]

    on_a_bridge = mexica("canal H5; bridge H5 ns; walk H5")
    assert TEMPLE not in labels(page(on_a_bridge, ""))
    assert verbs(on_a_bridge) == verbs(mexica())


def test_one_key_builds_a_bridge_crosses_it_and_builds_a_temple():
    state = mexica(EAST)
    _, shown = tap(state, *TO_THE_EAST)
    assert holds(text_of(shown), NEW_BRIDGE(square="O7"))
    assert holds(seen_on(shown), BRIDGE_GOES_ON(n=1))
    assert priced(GO_AND_BUILD(height=3), 6) in labels(shown)
    after, _ = tap(state, *TO_THE_EAST, GO_AND_BUILD(height=3))
    assert (after.bridges, after.noble, after.ap) == (squares("O7"), SQUARES["P7"], 0)
    assert after.temples[0][2] & after.district_at(after.noble)


def test_the_same_district_can_be_reached_without_a_new_bridge():
    after, _ = tap(mexica(EAST), *TO_THE_EAST, WITHOUT_NEW_BRIDGE)
    assert (after.bridges, after.ap, after.district_at(after.noble).bit_count()) == (0, 1, 25)


def test_one_key_says_what_it_gives_up():
    state = mexica("canal O5; canal O10; save; save; end; end", palace_bonus="both")
    shown = page(state, "district:R7")
    text = text_of(shown)
    assert holds(seen_on(shown), LEAVES_PALACE(points=5)) and holds(seen_on(shown), BEYOND_AP(ap=6))
    assert holds(text, remark(TEMPLE_OF_HEIGHT(height=3), TAKES_LEAD(mine=3, theirs=0), SPENDS(n=2)))


def test_the_opening_offers_no_quick_temple_and_the_temple_page_says_that_the_land_pays_nothing():
    state = mexica()
    assert not any(holds(label, TEMPLE_OF_HEIGHT) for label in labels(page(state, "")))
    assert holds(seen_on(page(state, "temple")), PAYS_NOTHING_YET)
    assert not holds(text_of(page(state, "temple")), GAINS_IF_SCORED)
    assert holds(GUIDE.complete(state, "temple", "height", "", {})[0][1], FOR_NO_POINTS_YET)


def test_the_quick_temples_are_the_lowest_that_tie_and_that_lead_and_tell_both_sides():
    state = standing_on(with_temples(drawn(CORNER, period=2, shown=()), "", "B1:2"), "B2 H8")
    assert [label for label in labels(page(state, "")) if holds(label, TEMPLE_OF_HEIGHT)] == [
        dotted(TEMPLE_OF_HEIGHT(height=2), AP(n=2), commas([GAIN(points=3)])),
        dotted(
            TEMPLE_OF_HEIGHT(height=3),
            AP(n=3),
            commas([GAIN(points=3), RIVAL_LOSS(name=short_name(1), points=1)]),
        ),
    ]


def test_a_temple_says_what_it_would_earn():
    state = with_temples(drawn(CORNER, period=2), "", "B1:2")
    text = text_of(page(standing_on(state, "B2 H8"), "temple"))
    for height, lead, points in ((1, TRAILS(mine=1), 2), (2, TIES, 3), (3, TAKES_LEAD(mine=3), 3)):
        [line] = found_in(text, REMARK(subject=TEMPLE_OF_HEIGHT(height=height)))
        assert holds(line, lead(theirs=2)) and holds(line, GAINS_IF_SCORED(points=points))
        assert holds(line, RIVAL_LOSES(name=Player(1), points=1)) == (height == 3)


def test_a_free_found_stands_out_under_the_board_and_names_the_rival_who_scores():
    shown = page(drawn(CORNER), "")
    rows = [block for block in shown.blocks if isinstance(block, tuple)]
    assert [key.label for row in rows[:BOARD_ROWS] for key in row if key.look is Look.MAIN] == [FOUND]
    both_sides = commas([GAIN(points=2), RIVAL_GAIN(name=short_name(1), points=1)])
    assert key_of(shown, FOUND_DISTRICT).label == dotted(FOUND_DISTRICT, FREE, both_sides)
    assert holds(text_of(shown), GUEST_SCORES(name=Player(1), points=1))


def test_a_temple_keeps_off_the_end_of_a_bridge_unless_it_is_put_there():
    state = mexica("canal G5; bridge G5 ns; end; end")
    assert not tap(state, TEMPLE, TEMPLE_OF_HEIGHT(height=1))[0].built & state.bridge_ends
    assert holds(
        seen_on(tap(state, TEMPLE, OTHER_SQUARE, "G6")[1]), BLOCKING[Harm.BRIDGE].of_temple(square="G6")
    )
    assert tap(state, TEMPLE, OTHER_SQUARE, "G6", TEMPLE_OF_HEIGHT(height=2))[0] == play(state, "temple G6 2")


@pytest.mark.parametrize("ends", [("G5", "H5"), ("H5", "G5"), ("G5", "G6"), ("G6", "G5")])
def test_a_double_is_begun_from_either_square(ends):
    assert tap(mexica(), CANAL, *ends)[0].canals == mexica().canals | squares(" ".join(ends))


def test_a_double_may_reach_beyond_the_window_and_the_pad_stays_open_where_it_was():
    state, before = tap(mexica(), CANAL, "←")
    assert "B5" in labels(before)
    assert "B4" not in labels(before)
    after, shown = tap(state, CANAL, "←", "B5", "B4")
    assert after == play(state, "canal B4 B5")
    assert shown.focus == before.focus


def test_a_single_is_laid_only_by_a_key_that_says_so():
    state = standing_on(drawn(CORNER), "B2 C2")
    same, shown = tap(state, CANAL, "B1")
    assert same == state
    assert [key.label for key in shown.keys if key.phrases] == [
        dotted(SINGLE_ON(square="B1"), AP(n=1), SINGLES_LEFT(n=6))
    ]
    assert holds(text_of(shown), USES_SINGLES(used=1, left=6))
    assert holds(text_of(shown), SPOILS) and holds(seen_on(shown), TILE_SPOILS(tile="B1"))


def test_a_canal_that_would_close_a_district_without_the_noble_says_so_beside_the_picture():
    _, shown = tap(mexica("canal D2"), CANAL, "←", "↑", "B3")
    assert holds(seen_on(shown), TILE_GIVES_AWAY(tile="B3–C3", size=3))


def test_the_address_of_the_canal_pad_gives_the_same_pad_after_an_undo():
    state, before = tap(mexica(), CANAL, "←")
    laying = key_of(tap(state, CANAL, "←", "B5")[1], "B6")
    assert laying.phrases and page(state, laying.opens) == before


def test_choosing_a_square_of_a_canal_needs_no_new_picture():
    (_, pad), (_, begun) = tap(mexica(), CANAL), tap(mexica(), CANAL, "G5")
    assert (begun.marks, begun.focus) == (pad.marks, pad.focus)
    assert len(pad.marks) <= 20


def test_the_canal_that_closes_a_district_brings_found_to_the_pad():
    _, shown = tap(mexica("teleport B2; end; end; canal D2"), CANAL, "B3", "C3")
    assert key_of(shown, TO_FOUNDING).look is Look.MAIN
    assert tap(mexica("teleport B2; end; end; canal D2"), CANAL, "B3", "C3", TO_FOUNDING, FOUND_DISTRICT)[
        0
    ].founded


def test_the_arrows_move_the_window_and_stop_at_the_shore():
    corners = [tap(mexica(), CANAL, *arrows)[1].focus[0] for arrows in ("", "→", "↓", "↑", "←←", "→←")]
    assert corners == ["F5", "J5", "F8", "F2", "A5", "F5"]
    assert "←" not in labels(tap(mexica(), CANAL, "←", "←")[1])


def test_the_first_canals_suggested_lie_near_the_noble():
    state = mexica()
    first = tap(state, ENCLOSE)[1].alternatives[0].marks[0]
    assert min(distance(SQUARES[name], state.noble) for name in first.places) <= 2
    typed = [value.split()[0] for value, _ in GUIDE.complete(state, "canal", "squares", "", {})]
    assert sum(distance(SQUARES[name], state.noble) > 3 for name in typed) <= 1


def test_the_picture_has_the_price_of_each_square_of_the_pad():
    _, shown = tap(mexica(), MOVE, "→")
    costs = {mark.places[0]: mark.cost for mark in shown.marks if mark.role is Role.REACH}
    assert (costs["J6"], costs["L6"], costs["N6"]) == (2, 4, 5)
    assert costs.keys() == {key.label for key in shown.keys if key.phrases}


def test_a_bridge_that_fits_one_way_is_one_tap_on_the_pad():
    assert tap(mexica(), BRIDGE, "O7")[0] == mexica("bridge O7 ew")


def test_a_moved_bridge_says_which_one_goes():
    state = drawn(ELEVEN_BRIDGES)
    _, shown = tap(state, BRIDGE, "O7")
    roles = {mark.places[0]: mark.role for mark in shown.marks}
    assert (roles["O7"], roles["B11"]) == (Role.CHOSEN, Role.SOURCE)
    assert tap(state, BRIDGE, "O7", FROM(square="B11"))[0] == play(state, "bridge O7 ew from B11")


def test_one_key_names_the_bridge_that_it_moves():
    state = standing_on(drawn(ELEVEN_BRIDGES), "N7 H8")
    state = play(state, "canal O5; canal O10")
    assert holds(text_of(page(state, "district:R7")), MOVED_BRIDGE(source="L11", square="O7"))
    assert holds(seen_on(page(state, "district:R7")), BRIDGE_MOVES_TO(sources=listed(["L11"])))


def test_saving_can_end_the_turn():
    assert tap(mexica(), SAVE_AND_END(n=2))[0] == mexica("save; save; end")
    assert tap(mexica("save"), SAVE_AND_END(n=1))[0] == mexica("save; save; end")


@pytest.mark.parametrize(
    ("log", "quiet_rounds"),
    [
        ("teleport B3; save; end; teleport T7; save; end", 0),
        ("end; end; end; end", 2),
        ("canal B2; end; end; end; end", 1),
        ("canal B2; end; end; end; end; canal B3", 0),
    ],
)
def test_the_warning_of_quiet_rounds_and_the_offer_to_discard_never_come_in_round_2(log, quiet_rounds):
    state = mexica(log)
    warnings = found_in(status(state, ["A", "B"]), NOTHING_BUILT)
    assert [warning.arguments["n"] for warning in warnings] == [quiet_rounds] * bool(quiet_rounds)
    assert (Discard(13) in GUIDE.proposals(state)) == bool(quiet_rounds)
    assert Discard(13) in GUIDE.proposable(state)
