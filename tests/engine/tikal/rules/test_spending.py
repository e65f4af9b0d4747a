import pytest

from engine.bits import put
from engine.tikal.rules.board import HEXES
from engine.tikal.rules.refusals import Rule
from tests.engine.tikal.rules.expedition import (
    begun,
    broken,
    holding,
    listed,
    manned,
    play,
    refreshed,
    scored,
    spent,
    valued,
)

A4 = HEXES["A4"]


@pytest.mark.parametrize(("target", "ap"), [("A4", 2), ("B5", 2), ("B4", 1)])
def test_a_move_costs_the_stones_on_both_sides(target, ap):
    state = manned(begun(), A5="wL")
    assert spent(state, f"move A5 {target}") == spent(state, f"move A5 {target} leader") == ap


def test_two_workers_raise_the_first_temple_to_three_in_one_turn():
    state = play(begun(), "deploy A5; deploy A5; move A5 A4; move A5 A4; dig A4; dig A4")
    assert (state.ap, state.values[A4], state.levels[2:4]) == (0, 3, (2, 5))
    assert listed(state) == {"end"}


def test_a_leader_alone_digs_once_a_turn():
    assert broken(play(manned(begun(), A4="L"), "dig A4"), "dig A4") is Rule.SECOND_FIGURE


def test_a_leader_ties_with_three_workers():
    state = manned(begun(), A4="L")
    assert scored(manned(state, 1, A4="ww")) == 1
    assert scored(manned(state, 1, A4="www")) == 0
    assert broken(manned(state, 1, A4="www"), "guard A4") is Rule.NOT_STRONGEST


def test_the_limit_of_two_is_for_each_hex():
    state = play(manned(begun(), A4="www", B5="w"), "dig A4; dig A4")
    assert listed(state, "dig") == {"dig B5"}


def test_a_temple_of_six_cannot_be_raised_when_no_level_seven_is_left():
    state = valued(manned(begun(), A4="w"), A4=6)
    state = state._replace(levels=put(state.levels, 7, 1))
    assert play(state, "dig A4").values[A4] == 7
    assert broken(state._replace(levels=put(state.levels, 7, 0)), "dig A4") is Rule.NO_LEVEL


def test_chance_finds_the_treasure_and_the_turn_goes_on():
    state = play(manned(begun(), C4="w"), "recover C4")
    assert (state.to_move, state.ap, listed(state)) == (None, 0, set())
    state = play(state, "find jade")
    assert (state.to_move, state.ap, state.values[HEXES["C4"]], scored(state)) == (0, 7, 3, 1)
    assert broken(state, "recover C4") is Rule.SECOND_FIGURE


def test_a_mask_swapped_for_the_third_jade_scores_six():
    state = holding(begun(), "jade jade mask", "jade sun")
    assert listed(state, "swap") == {"swap 2 mask jade", "swap 2 mask sun"}
    after = play(state, "swap 2 mask jade")
    assert after.parties == holding(state, "jade jade jade", "mask sun").parties
    assert (after.ap, scored(after)) == (7, 6)


def test_a_camp_goes_on_a_site_once_it_is_emptied():
    state = valued(manned(begun(), C4="w"), C4=1)
    assert broken(state, "camp C4") is Rule.CAMP_GROUND
    assert spent(state, "recover C4; find sun; camp C4") == 8


def test_the_base_camp_takes_no_camp():
    assert broken(manned(begun(), A5="w"), "camp A5") is Rule.CAMP_GROUND


def test_a_camp_serves_its_owner_alone():
    state = play(manned(manned(begun(), B4="w"), 1, A5="w"), "camp B4")
    assert spent(state, "deploy B4 leader; travel B4 A5 leader; travel B4 A5; travel A5 B4") == 4
    rival = play(state._replace(seat=1), "move A5 B4")
    assert broken(rival, "deploy B4") is broken(rival, "travel B4 A5") is Rule.NOT_A_GATE
    assert broken(refreshed(rival), "camp B4") is Rule.CAMPED


def test_a_guard_takes_all_its_owners_figures_there_out_of_play():
    state = play(manned(begun(), A4="wwL"), "guard A4")
    assert (state.ap, state.parties[0].reserve) == (5, 16)
    assert listed(state) == {"deploy A5", "end"}


def test_a_guarded_temple_pays_its_guard_however_strong_a_rival_is():
    state = manned(play(valued(manned(begun(), A4="w"), A4=5), "guard A4"), 1, A4="wwwL")
    assert play(state._replace(scorers=(0, 1)), "end; end").scores == (5, 0)
    rival = refreshed(state._replace(seat=1))
    assert broken(rival, "dig A4") is broken(rival, "guard A4") is Rule.GUARDED


def test_figures_pass_through_a_guarded_temple():
    state = play(manned(begun(), A4="w", A5="w"), "guard A4")
    assert spent(state, "move A5 A4; move A4 A5") == 4
