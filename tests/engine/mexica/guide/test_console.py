"""Turns played by taps, and what the pages say on the way."""

import pytest

from engine.guide.pages import AP, BOARD_ROWS, Look, Role, priced
from engine.mexica.game import MEXICA
from engine.mexica.guide import GUIDE
from engine.mexica.guide.autocomplete.temples_and_founding import FOR_NO_POINTS_YET
from engine.mexica.guide.console import page
from engine.mexica.guide.console.bridges import FROM
from engine.mexica.guide.console.canals import FOUND_DISTRICT, SINGLE_ON
from engine.mexica.guide.console.enclosing import (
    CLOSE_AND_FOUND,
    GO_AND_LAY_SOME,
    GO_CLOSE_AND_FOUND,
    NO_OUTLINE,
    OUTLINE,
)
from engine.mexica.guide.console.first_page import (
    BRIDGE,
    CANAL,
    ENCLOSE,
    FOUND_AND_SCORE,
    MOVE,
    SAVE_AND_END,
    START,
    TEMPLE,
    TEMPLE_ON,
)
from engine.mexica.guide.console.going_to_districts import (
    DISTRICT,
    GO_AND_BUILD,
    GO_TO,
    GO_TO_DISTRICT,
    ONLY_GO,
    WITHOUT_NEW_BRIDGE,
)
from engine.mexica.guide.console.moving import TELEPORT_TO_OTHERS
from engine.mexica.guide.console.remarks import REMARK, remark
from engine.mexica.guide.console.temples_and_founding import PAYS_NOTHING_YET, TEMPLE_OF_HEIGHT
from engine.mexica.guide.default_squares import Harm
from engine.mexica.guide.effects.blocking import BLOCKING
from engine.mexica.guide.effects.canals import SPOILS, USES_SINGLES
from engine.mexica.guide.effects.founding import GUEST_SCORES, RIVAL_CAN_GET_IN
from engine.mexica.guide.effects.prices import SPENDS
from engine.mexica.guide.effects.temples import GAINS_IF_SCORED, TAKES_LEAD, TIES, TRAILS
from engine.mexica.guide.effects.travel import LEAVES_PALACE, MOVED_BRIDGE, NEW_BRIDGE, Means, Side
from engine.mexica.rules.board import SQUARES, distance
from engine.words import Player, commas
from harness.messages import holds
from tests.engine.guide.positions import mexica
from tests.engine.mexica.guide.tapping import found_in, key_of, labels, tap, text_of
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
TO_THE_EAST = GO_TO_DISTRICT, DISTRICT(square="R8", size=25)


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
    assert priced(GO_AND_BUILD(height=3), 6) in labels(shown)
    after, _ = tap(state, *TO_THE_EAST, GO_AND_BUILD(height=3))
    assert (after.bridges, after.noble, after.ap) == (squares("O7"), SQUARES["P7"], 0)
    assert after.temples[0][2] & after.district_at(after.noble)


def test_the_same_district_can_be_reached_without_a_new_bridge():
    after, _ = tap(mexica(EAST), *TO_THE_EAST, WITHOUT_NEW_BRIDGE[Means.TELEPORT], ONLY_GO)
    assert (after.bridges, after.ap, after.district_at(after.noble).bit_count()) == (0, 1, 25)


def test_the_only_district_in_reach_is_one_tap_if_nothing_could_be_done_there():
    state = mexica(f"{EAST}; bridge O7 ew")
    state = standing_on(state, "O7 N7")._replace(ap=1)
    assert tap(state, GO_TO(square="R8"))[0].noble == SQUARES["P7"]


def test_one_key_says_what_it_gives_up():
    state = mexica("canal O5; canal O10; save; save; end; end", palace_bonus="both")
    text = text_of(page(state, "district:R7"))
    assert holds(text, LEAVES_PALACE(points=5))
    assert holds(text, remark(TEMPLE_OF_HEIGHT(height=3), TAKES_LEAD(mine=3, theirs=0), SPENDS(n=2)))


def test_a_lead_on_land_that_pays_nothing_yet_says_so():
    state = mexica()
    assert holds(page(state, "").blocks[-2], PAYS_NOTHING_YET)
    assert not holds(text_of(page(state, "")), GAINS_IF_SCORED)
    assert holds(GUIDE.complete(state, "temple", "height", "", {})[0][1], FOR_NO_POINTS_YET)


def test_a_temple_says_what_it_would_earn():
    state = with_temples(drawn(CORNER, period=2), "", "B1:2")
    text = text_of(page(standing_on(state, "B2 H8"), ""))
    for height, lead, points in ((1, TRAILS(mine=1), 2), (2, TIES, 3), (3, TAKES_LEAD(mine=3), 3)):
        [line] = found_in(text, REMARK(subject=TEMPLE_OF_HEIGHT(height=height)))
        assert holds(line, commas((lead(theirs=2), GAINS_IF_SCORED(points=points))))


def test_a_free_found_stands_out_under_the_board_and_names_the_rival_who_scores():
    shown = page(drawn(CORNER), "")
    rows = [block for block in shown.blocks if isinstance(block, tuple)]
    assert [key.label for row in rows[:BOARD_ROWS] for key in row if key.look is Look.MAIN] == [
        priced(FOUND_AND_SCORE(points=2), 0)
    ]
    assert holds(text_of(shown), GUEST_SCORES(name=Player(1), points=1))


def test_the_only_possible_temple_is_one_tap():
    after, _ = tap(drawn(CORNER, ap=1), TEMPLE_ON(height=1, square="B1"))
    assert after.temples[0][0] == squares("B1")


def test_a_temple_keeps_off_the_end_of_a_bridge_unless_it_is_put_there():
    state = mexica("canal G5; bridge G5 ns; end; end")
    assert not tap(state, TEMPLE_OF_HEIGHT(height=1))[0].built & state.bridge_ends
    assert holds(text_of(tap(state, TEMPLE, "G6")[1]), BLOCKING[Harm.BRIDGE].of_temple(square="G6"))
    assert tap(state, TEMPLE, "G6", TEMPLE_OF_HEIGHT(height=2))[0] == play(state, "temple G6 2")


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
    assert [key.label for key in shown.keys if key.phrases] == [priced(SINGLE_ON(square="B1"), 1)]
    assert holds(text_of(shown), USES_SINGLES(used=1, left=6))
    assert holds(text_of(shown), SPOILS)


def test_choosing_a_square_of_a_canal_needs_no_new_picture():
    (_, pad), (_, begun) = tap(mexica(), CANAL), tap(mexica(), CANAL, "G5")
    assert (begun.marks, begun.focus) == (pad.marks, pad.focus)
    assert len(pad.marks) <= 20


def test_the_canal_that_closes_a_district_brings_found_to_the_pad():
    _, shown = tap(mexica("teleport B2; end; end; canal D2"), CANAL, "B3", "C3")
    assert key_of(shown, FOUND_DISTRICT).look is Look.MAIN


def test_the_arrows_move_the_window_and_stop_at_the_shore():
    corners = [tap(mexica(), CANAL, *arrows)[1].focus[0] for arrows in ("", "→", "↓", "↑", "←←", "→←")]
    assert corners == ["F5", "J5", "F8", "F2", "A5", "F5"]
    assert "←" not in labels(tap(mexica(), CANAL, "←", "←")[1])


def test_the_first_canals_suggested_lie_near_the_noble():
    state = mexica()
    first = tap(state, ENCLOSE)[1].marks[0]
    assert min(distance(SQUARES[name], state.noble) for name in first.places) <= 2
    typed = [value.split()[0] for value, _ in GUIDE.complete(state, "canal", "squares", "", {})]
    assert sum(distance(SQUARES[name], state.noble) > 3 for name in typed) <= 1


def test_an_outline_is_entered_closed_and_founded_in_one_tap():
    state = mexica()
    [name] = [mark.label for mark in tap(state, ENCLOSE)[1].marks if "U7" in mark.places]
    _, shown = tap(state, ENCLOSE, OUTLINE(name=name))
    assert holds(text_of(shown), RIVAL_CAN_GET_IN(name=Player(1), price=5))
    after, _ = tap(state, ENCLOSE, OUTLINE(name=name), GO_CLOSE_AND_FOUND)
    assert (after.founded, after.scores, after.ap) == (squares("T6 U6 U7 U8"), (2, 0), 0)


def test_an_outline_too_long_for_one_key_takes_two():
    state = mexica()._replace(action_tokens=(6, 0), shown=(9,))
    outline = "outline:D8:31ff"
    begun = page(state, outline).keys[0]
    assert holds(begun.label, GO_AND_LAY_SOME)
    for phrase in begun.phrases:
        state = play(state, ";".join(map(MEXICA.spell, GUIDE.read(state, phrase))))
    assert holds(page(state, begun.opens).keys[0].label, CLOSE_AND_FOUND)


def test_without_an_outline_enclose_opens_the_pad():
    _, shown = tap(mexica()._replace(ap=1, shown=(13,)), ENCLOSE)
    assert text_of(shown).parts[0] == NO_OUTLINE
    assert "G5" in labels(shown)


def test_a_step_and_a_teleport_look_different():
    _, shown = tap(mexica(), MOVE, "→")
    costs = {mark.places[0]: mark.cost for mark in shown.marks if mark.role is Role.REACH}
    assert (costs["J6"], costs["L6"]) == (2, 4)
    assert "N6" not in [place for mark in shown.marks for place in mark.places]
    assert (key_of(shown, "J6").look, key_of(shown, "N6").look) == (Look.MAIN, Look.PLAIN)
    assert holds(text_of(shown), TELEPORT_TO_OTHERS(price=AP(n=5)))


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


def test_saving_can_end_the_turn():
    assert tap(mexica(), SAVE_AND_END(n=2))[0] == mexica("save; save; end")
    assert tap(mexica("save"), SAVE_AND_END(n=1))[0] == mexica("save; save; end")
