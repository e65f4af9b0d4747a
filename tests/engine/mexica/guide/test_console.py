"""Turns played by taps, and what the pages say on the way."""

import pytest

from engine.guide.pages import BOARD_ROWS, Look, Role
from engine.mexica.game import MEXICA
from engine.mexica.guide import GUIDE
from engine.mexica.guide.console import page
from engine.mexica.guide.default_squares import distance
from engine.mexica.rules.board import SQUARES
from tests.engine.guide.positions import mexica
from tests.engine.mexica.guide.tapping import key_of, labels, tap, text_of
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


def test_a_start_square_is_one_final_tap():
    state = play(MEXICA.opening(2, {}), DEAL)
    assert key_of(page(state, ""), "Start north, H6").look is Look.FINAL
    assert tap(state, "Start north, H6")[0] == play(state, "start H6")


def test_the_verbs_keep_their_places_whatever_is_possible():
    def verbs(state):
        rows = [block for block in page(state, "").blocks if not isinstance(block, str)]
        return [[key.label for key in row] for row in rows[:2]]

    on_a_bridge = mexica("canal H5; bridge H5 ns; walk H5")
    assert "Temple" not in labels(page(on_a_bridge, ""))
    assert verbs(on_a_bridge) == verbs(mexica())


def test_an_errand_builds_a_bridge_crosses_it_and_builds_a_temple():
    state = mexica(EAST)
    _, shown = tap(state, "Go to district", "R8 (25)")
    assert "with a new bridge on O7" in text_of(shown)
    assert "Go there, temple 3 · 6 AP" in labels(shown)
    after, _ = tap(state, "Go to district", "R8 (25)", "Go there, temple 3")
    assert (after.bridges, after.noble, after.ap) == (squares("O7"), SQUARES["P7"], 0)
    assert after.temples[0][2] & after.district_at(after.noble)


def test_the_same_district_can_be_reached_without_a_new_bridge():
    after, _ = tap(mexica(EAST), "Go to district", "R8 (25)", "By teleport, no new bridge…", "Only go there")
    assert (after.bridges, after.ap, after.district_at(after.noble).bit_count()) == (0, 1, 25)


def test_the_only_district_in_reach_is_one_tap_if_nothing_could_be_done_there():
    state = mexica(f"{EAST}; bridge O7 ew")
    state = standing_on(state, "O7 N7")._replace(ap=1)
    assert tap(state, "Go to R8")[0].noble == SQUARES["P7"]


def test_an_errand_says_what_it_gives_up():
    state = mexica("canal O5; canal O10; save; save; end; end", palace_bonus="both")
    text = text_of(page(state, "district:R7"))
    assert "leaves the palace, which pays 5" in text
    assert "Temple 3: takes the lead, 3 to 0; spends 2 action tokens." in text


def test_a_lead_on_land_that_pays_nothing_yet_says_so():
    state = mexica()
    assert "pays nothing yet" in page(state, "").blocks[-2]
    assert "if scored" not in text_of(page(state, ""))
    assert "no points yet" in GUIDE.complete(state, "temple", "height", "", {})[0][1]


def test_a_temple_says_what_it_would_earn():
    state = with_temples(drawn(CORNER, period=2), "", "B1:2")
    text = text_of(page(standing_on(state, "B2 H8"), ""))
    assert "Temple 1: trails 1 to 2, +2 if scored now" in text
    assert "Temple 2: ties at 2, +3 if scored now" in text
    assert "Temple 3: takes the lead, 3 to 2, +3 if scored now" in text


def test_a_free_found_stands_out_under_the_board_and_names_the_rival_who_scores():
    shown = page(drawn(CORNER), "")
    rows = [block for block in shown.blocks if not isinstance(block, str)]
    assert [key.label for row in rows[:BOARD_ROWS] for key in row if key.look is Look.MAIN] == [
        "Found this district, score 2 · free"
    ]
    assert "{1} scores 1 by being there" in text_of(shown)


def test_the_only_possible_temple_is_one_tap():
    after, _ = tap(drawn(CORNER, ap=1), "Temple 1 on B1")
    assert after.temples[0][0] == squares("B1")


def test_a_temple_keeps_off_the_end_of_a_bridge_unless_it_is_put_there():
    state = mexica("canal G5; bridge G5 ns; end; end")
    assert not tap(state, "Temple 1")[0].built & state.bridge_ends
    assert "G6, where it blocks the end of a bridge" in text_of(tap(state, "Temple", "G6")[1])
    assert tap(state, "Temple", "G6", "Temple 2")[0] == play(state, "temple G6 2")


@pytest.mark.parametrize("ends", [("G5", "H5"), ("H5", "G5"), ("G5", "G6"), ("G6", "G5")])
def test_a_double_is_begun_from_either_square(ends):
    assert tap(mexica(), "Canal", *ends)[0].canals == mexica().canals | squares(" ".join(ends))


def test_a_double_may_reach_beyond_the_window_and_the_pad_stays_open_where_it_was():
    state, before = tap(mexica(), "Canal", "←")
    assert "B5" in labels(before)
    assert "B4" not in labels(before)
    after, shown = tap(state, "Canal", "←", "B5", "B4")
    assert after == play(state, "canal B4 B5")
    assert shown.focus == before.focus


def test_a_single_is_laid_only_by_a_key_that_says_so():
    state = standing_on(drawn(CORNER), "B2 C2")
    same, shown = tap(state, "Canal", "B1")
    assert same == state
    assert [key.label for key in shown.keys if key.phrases] == ["Single on B1 alone · 1 AP"]
    assert "uses 1 of the last 6 singles" in text_of(shown)
    assert "spoils a district that can be founded" in text_of(shown)


def test_choosing_a_square_of_a_canal_needs_no_new_picture():
    (_, pad), (_, begun) = tap(mexica(), "Canal"), tap(mexica(), "Canal", "G5")
    assert (begun.marks, begun.focus) == (pad.marks, pad.focus)
    assert len(pad.marks) <= 20


def test_the_canal_that_closes_a_district_brings_found_to_the_pad():
    _, shown = tap(mexica("teleport B2; end; end; canal D2"), "Canal", "B3", "C3")
    assert key_of(shown, "Found this district").look is Look.MAIN


def test_the_arrows_move_the_window_and_stop_at_the_shore():
    corners = [tap(mexica(), "Canal", *arrows)[1].focus[0] for arrows in ("", "→", "↓", "↑", "←←", "→←")]
    assert corners == ["F5", "J5", "F8", "F2", "A5", "F5"]
    assert "←" not in labels(tap(mexica(), "Canal", "←", "←")[1])


def test_the_first_canals_suggested_lie_near_the_noble():
    state = mexica()
    first = tap(state, "Enclose")[1].marks[0]
    assert min(distance(SQUARES[name], state.noble) for name in first.places) <= 2
    typed = [value.split()[0] for value, _ in GUIDE.complete(state, "canal", "squares", "", {})]
    assert sum(distance(SQUARES[name], state.noble) > 3 for name in typed) <= 1


def test_an_outline_is_entered_closed_and_founded_in_one_tap():
    state = mexica()
    [name] = [mark.label for mark in tap(state, "Enclose")[1].marks if "U7" in mark.places]
    _, shown = tap(state, "Enclose", f"Outline {name}")
    assert "{1} can get in for 5 AP, and could found it first" in text_of(shown)
    after, _ = tap(state, "Enclose", f"Outline {name}", "Go in, close and found")
    assert (after.founded, after.scores, after.ap) == (squares("T6 U6 U7 U8"), (2, 0), 0)


def test_an_outline_too_long_for_one_key_takes_two():
    state = mexica()._replace(action_tokens=(6, 0), shown=(9,))
    outline = "outline:D8:31ff"
    begun = page(state, outline).keys[0]
    assert begun.label.startswith("Go in, lay")
    for phrase in begun.phrases:
        state = play(state, ";".join(map(MEXICA.spell, GUIDE.read(state, phrase))))
    assert page(state, begun.opens).keys[0].label.startswith("Close and found")


def test_without_an_outline_enclose_opens_the_pad():
    _, shown = tap(mexica()._replace(ap=1, shown=(13,)), "Enclose")
    assert text_of(shown).startswith("No outline")
    assert "G5" in labels(shown)


def test_a_step_and_a_teleport_look_different():
    _, shown = tap(mexica(), "Move", "→")
    costs = {mark.places[0]: mark.label for mark in shown.marks if mark.role is Role.REACH}
    assert (costs["J6"], costs["L6"]) == ("2", "4")
    assert "N6" not in [place for mark in shown.marks for place in mark.places]
    assert (key_of(shown, "J6").look, key_of(shown, "N6").look) == (Look.MAIN, Look.PLAIN)
    assert "5 AP by teleport" in text_of(shown)


def test_a_bridge_that_fits_one_way_is_one_tap_on_the_pad():
    assert tap(mexica(), "Bridge", "O7")[0] == mexica("bridge O7 ew")


def test_a_moved_bridge_says_which_one_goes():
    state = drawn(ELEVEN_BRIDGES)
    _, shown = tap(state, "Bridge", "O7")
    roles = {mark.places[0]: mark.role for mark in shown.marks}
    assert (roles["O7"], roles["B11"]) == (Role.CHOSEN, Role.SOURCE)
    assert tap(state, "Bridge", "O7", "From B11")[0] == play(state, "bridge O7 ew from B11")


def test_an_errand_names_the_bridge_that_it_moves():
    state = standing_on(drawn(ELEVEN_BRIDGES), "N7 H8")
    state = play(state, "canal O5; canal O10")
    assert "with the bridge from L11, moved to O7" in text_of(page(state, "district:R7"))


def test_saving_can_end_the_turn():
    assert tap(mexica(), "Save 2 tokens and end turn")[0] == mexica("save; save; end")
    assert tap(mexica("save"), "Save 1 token and end turn")[0] == mexica("save; save; end")
