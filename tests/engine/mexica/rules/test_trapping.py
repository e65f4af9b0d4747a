import pytest

from engine.mexica.rules.board import SQUARES
from engine.mexica.rules.refusals import Rule
from engine.mexica.rules.trapping import is_free
from tests.engine.mexica.rules.island import (
    broken,
    drawn,
    dug,
    play,
    sizes,
    spent,
    squares,
    standing_on,
    with_temples,
)

NOOK = """
      A B C D
    1 ~ 2 ~ ~
    2 ~ . . .
    3 . . 1 .
"""


@pytest.mark.parametrize("entry", ["temple B2 1", "canal B2", "canal B2 C2", "canal B2 B3"])
def test_a_rival_may_be_shut_in_only_after_the_first_round(entry):
    assert broken(drawn(NOOK, round=1), entry) is Rule.TRAPS
    assert not is_free(play(drawn(NOOK, round=2), entry), SQUARES["B1"])


def test_players_may_trap_themselves():
    state = play(standing_on(drawn(NOOK, round=1), "B1 C3"), "temple B2 1")
    assert not is_free(state, SQUARES["B1"])


def test_a_noble_in_the_way_traps_nobody():
    state = play(drawn(NOOK, round=1), "walk B3; walk B2")
    assert is_free(state, SQUARES["B1"])


def test_a_rival_who_is_already_trapped_may_be_hemmed_in_further():
    state = dug(drawn(NOOK, round=1), squares("C2 B3"))
    assert spent(state, "canal B2") == 1


def test_a_district_token_may_not_block_the_only_bridge():
    state = drawn(
        """
          A B C D E
        1 ~ 2 ~ ~ ~
        2 ~ 1 . - .
        3 . = = . .
        """,
        round=1,
    )
    assert broken(state, "found C2") is broken(state, "temple C2 1") is Rule.TRAPS
    assert play(state._replace(round=2), "found C2").scores == (2, 1)


def test_a_boat_is_a_way_out():
    state = drawn(
        """
          A B C D E F G H I
        1 ~ . ~ ~ ~ . . = .
        2 ~ 2 . - . . . . .
        3 . = = . 1 . . . .
        """,
        round=1,
    )
    assert broken(state, "temple E2 1") is Rule.TRAPS
    assert spent(state, "bridge H1 ew; temple E2 1") == 2


def test_the_bridge_that_a_rival_needs_may_not_be_moved_away():
    state = drawn(
        """
           A B C D E F G H I J K L
        2  ~ 2 . - . . . . . . . .
        3  . = = . . . . . . . . .
        4  . . . . . . . = . . . .
        11 . | | | | | | | | | | .
        """,
        round=1,
    )
    assert broken(state, "bridge H4 ns from D2") is Rule.TRAPS
    assert spent(state, "bridge C3 ns from D2") == spent(state, "bridge H4 ns from B11") == 1


def test_exactly_half_of_the_largest_district_is_enough():
    state = drawn("""
          B C D E F G
        3 . 2 . T . .
    """)
    assert is_free(dug(state, state.dry & ~squares("B3 C3 D3 E3 F3 G3")), SQUARES["C3"])
    assert not is_free(dug(state, state.dry & ~squares("B3 C3 D3 E3 F3 G3 H3")), SQUARES["C3"])


def two_strips(rivals, own):
    """The first round on two strips of land, of these lengths: the rival on B5, and seat 1 on B11."""
    land = squares("B5") * (2**rivals - 1) | squares("B11") * (2**own - 1)
    state = standing_on(drawn(NOOK, round=1), "B11 B5")
    return dug(state, state.dry & ~land)


def test_a_far_canal_traps_a_rival_whose_district_is_then_not_the_largest():
    state = two_strips(9, 8)
    assert broken(state, "canal I5 J5") is Rule.TRAPS
    assert sizes(play(state, "canal J5")) == [8, 8]


def test_a_canal_may_trap_by_cutting_off_squares_that_the_rival_never_could_reach():
    state = with_temples(two_strips(12, 10), "K5:1", "")
    assert broken(state, "canal J5") is Rule.TRAPS
    assert sizes(play(state, "canal L5 M5")) == [10, 10]
