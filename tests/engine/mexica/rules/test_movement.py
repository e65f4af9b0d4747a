import pytest

from engine.mexica.rules.refusals import Rule
from tests.engine.mexica.rules.island import begun, broken, drawn, listed, play, spent, standing_on

BRIDGE = """
      D E F
    4 . . .
    5 . | .
    6 . . .
"""
CANAL = """
      B C D E F G H I
    3 . . . . . . . .
    4 . | = | = | = .
    5 . . . . . . . .
"""


def test_a_bridge_is_crossed_from_end_to_end():
    state = standing_on(drawn(BRIDGE), "E4 G7")
    assert spent(state, "walk E5") == 1
    assert spent(state, "walk E5; walk E6") == 2
    assert listed(play(state, "walk E5"), "walk") == {"walk E4", "walk E6"}


def test_a_noble_beside_a_bridge_goes_round_by_an_end():
    state = standing_on(drawn(BRIDGE), "D5 G7")
    assert broken(state, "walk E5") is Rule.BRIDGE_SIDE
    assert spent(state, "walk D4; walk E4; walk E5") == 3


def test_temples_nobles_and_water_block_a_walk():
    state = drawn("""
          C D E
        3 . T .
        4 2 1 =
        5 . . .
    """)
    assert listed(state, "walk") == {"walk D5"}


def test_the_emblem_may_be_stood_on_but_is_no_start_square_and_no_site():
    assert spent(begun(), "walk H7") == 1
    assert spent(begun(), "teleport H7") == 5
    assert broken(begun(), "temple H7 1") is broken(begun(), "canal H7") is Rule.PALACE


@pytest.mark.parametrize(("per_bridge", "fare"), [(False, 1), (True, 2)])
def test_a_boat_passes_under_an_occupied_bridge_but_cannot_land_there(per_bridge, fare):
    state = standing_on(drawn(CANAL, fare_per_bridge=per_bridge), "C4 E4")
    assert spent(state, "boat G4") == fare
    assert broken(state, "boat E4") is Rule.BRIDGE_OCCUPIED


def test_a_fare_above_the_ap_left_is_refused():
    state = standing_on(drawn(CANAL, fare_per_bridge=True, ap=1), "C4 G7")
    assert listed(state, "boat") == {"boat E4"}
    assert broken(state, "boat G4") is Rule.TOO_DEAR


@pytest.mark.parametrize("per_bridge", [False, True])
def test_the_lake_beyond_the_grid_joins_the_shores(per_bridge):
    state = drawn(
        """
          A B C D E F G H I
        1 ~ . ~ ~ ~ . . - .
        2 ~ . . . . . . . .
        3 . . . . . . . . .
        4 = | . . . . . . .
        5 ~ . . . . . . . .
        """,
        fare_per_bridge=per_bridge,
    )
    assert spent(standing_on(state, "B4 G7"), "boat H1") == 1


def test_a_boat_does_not_slip_through_a_corner():
    state = drawn("""
          C D E F G
        3 . . . . .
        4 . | = . .
        5 . . . = |
    """)
    assert broken(standing_on(state, "D4 G7"), "boat G5") is Rule.NO_WATERWAY


def test_a_teleport_lands_on_a_free_bridge_but_not_on_open_water():
    state = drawn(CANAL)
    assert spent(state, "teleport C4") == 5
    assert broken(state, "teleport D4") is Rule.WATER
