import pytest

from engine.mexica.rules.board import LAND, PALACE
from engine.mexica.rules.refusals import Rule
from tests.engine.mexica.rules.island import (
    CORNER,
    ELEVEN_BRIDGES,
    begun,
    broken,
    drawn,
    listed,
    play,
    sizes,
    spent,
    squares,
    standing_on,
)


def test_the_island_starts_as_one_district_of_192_squares():
    assert sizes(begun()) == [192]
    assert LAND & ~begun().dry == squares("O6 O7 O8 O9")
    assert squares("H6 G7 H7 I7 H8") == PALACE


def test_canals_on_o5_and_o10_cut_off_the_east():
    assert sizes(play(begun(), "canal O5; canal O10")) == [25, 165]


def test_water_that_touches_only_at_a_corner_still_separates():
    assert sizes(play(begun(), "canal D2; canal B3 C3")) == [3, 186]


def test_a_canal_on_a_district_of_one_square_removes_it():
    state = play(begun(), "canal B2")
    assert sizes(state) == [1, 190]
    assert sizes(play(state, "canal B1")) == [190]


def test_the_founder_takes_the_second_prize_and_a_bystander_the_third():
    state = play(drawn(CORNER, players=3), "found B1")
    assert state.scores == (2, 1, 0)
    assert (state.ap, state.shown) == (6, (4, 5, 6, 8, 9, 11, 13))


def test_founding_needs_no_ap():
    assert listed(drawn(CORNER, ap=0)) == {"found B1", "end"}


def test_a_district_is_founded_once_though_a_second_token_of_its_size_shows():
    state = play(standing_on(drawn(CORNER, shown=(3, 3)), "B2 H6"), "found B1")
    assert state.shown == (3,)
    assert broken(state, "found C2") is Rule.FOUNDED
    assert broken(state, "canal C2") is Rule.CANAL_IN_FOUNDED
    assert spent(state, "temple C2 2") == 2


def test_the_palace_counts_towards_a_size_but_takes_no_token():
    state = drawn("""
          F G H I J
        5 . . = . .
        6 . = 1 = .
        7 = 2 . . =
        8 . = . . =
        9 . . = = .
    """)
    assert sizes(state)[0] == 6
    assert listed(state, "found") == {"found I8"}
    assert play(state, "found I8").scores == (3, 2)


BRIDGE = """
      B C D
    4 . . .
    5 . | .
    6 . . 1
"""


def test_the_ends_of_a_bridge_stay_dry_but_may_be_built_on():
    state = drawn(BRIDGE)
    assert broken(state, "canal C4") is broken(state, "canal B6 C6") is Rule.CANAL_UNDER_END
    assert spent(state, "canal B5") == spent(state, "temple C4 1") == 1


def test_a_bridge_may_end_on_the_palace_a_noble_or_a_temple():
    state = drawn("""
          G H I
        4 . T .
        5 . = =
        6 . 1 .
    """)
    assert listed(state, "bridge H5") == {"bridge H5 ns"}


def test_a_bridge_joins_no_districts():
    state = play(drawn(CORNER), "bridge D2 ew")
    assert sizes(state) == [3, 186]
    assert broken(state, "temple E2 1") is Rule.OTHER_DISTRICT


def test_a_free_bridge_is_moved_once_all_eleven_are_out():
    state = standing_on(drawn(ELEVEN_BRIDGES), "H6 B11")
    assert listed(state, "bridge C13 ew") == {f"bridge C13 ew from {column}11" for column in "CDEFGHIJKL"}
    after = play(state, "bridge C13 ew from D11")
    assert (after.bridges_ew, after.bridges_ns) == (squares("C13"), state.bridges_ns & ~squares("D11"))
    assert spent(after, "canal D10") == 1


def test_a_bridge_is_not_turned_on_its_own_square():
    state = play(drawn(ELEVEN_BRIDGES), "bridge C13 ew from D11")
    assert broken(state, "bridge C13 ns from C13") is Rule.BRIDGED


@pytest.mark.parametrize(("entry", "left"), [("canal D2", (35, 5)), ("canal D2 D3", (34, 6))])
def test_a_canal_takes_one_tile_of_its_own_kind(entry, left):
    state = play(begun(), entry)
    assert (state.doubles, state.singles, state.ap) == (*left, 5)


def test_action_tokens_pay_what_the_ap_cannot():
    state = play(begun()._replace(ap=2, action_tokens=(3, 0)), "temple F4 4")
    assert (state.ap, state.action_tokens, state.tokens_in_supply) == (0, (1, 0), 11)


def test_two_tokens_may_be_saved_in_each_turn():
    state = play(begun(), "save; save")
    assert broken(state, "save") is Rule.SAVE_LIMIT
    assert play(state, "end; save; end; save; save").action_tokens == (4, 1)


def test_spending_saved_tokens_allows_no_more_saving():
    state = play(begun(), "save; teleport D4; walk D5")
    assert (state.ap, state.action_tokens) == (0, (0, 0))
    assert listed(state) == {"end"}


def test_the_last_action_token_empties_the_supply_until_one_is_spent():
    state = play(begun()._replace(action_tokens=(5, 6)), "save")
    assert broken(state, "save") is Rule.NO_ACTION_TOKENS
    assert play(state, "teleport D4; walk D5; end; save").action_tokens == (5, 7)
