"""Volcanoes, auctions, scoring turns and the winner."""

import pytest

from engine.tikal.game import TIKAL
from engine.tikal.rules.refusals import Rule
from tests.engine.tikal.rules.expedition import (
    VOLCANO,
    auctioning,
    begun,
    broken,
    finished,
    holding,
    laid,
    listed,
    manned,
    play,
    refreshed,
    scored,
    valued,
)


def scoring_order(state):
    """The seats that take scoring turns from here on, and the position after them."""
    order = []
    while TIKAL.scoring(state) is not None:
        assert state.ap == 10
        order.append(state.to_move)
        state = play(state, "end")
    return order, state


def erupted(state):
    return play(state._replace(stack=(VOLCANO, 13)), f"end; draw {VOLCANO}")


def test_temples_worth_21_two_pairs_and_two_singles_score_29():
    state = valued(manned(laid(begun(), A3=1), A3="w", A4="w", B5="L"), A3=8, A4=7, B5=6)
    assert scored(holding(state, "jade jade mask mask sun idol", "")) == 29


def test_everyone_scores_from_the_drawer_on_who_then_places_the_volcano():
    order, state = scoring_order(erupted(begun(3)))
    assert (order, state.to_move, state.ap) == ([1, 2, 0], 1, 0)
    state = play(state, "place A3 0")
    assert (state.ap, TIKAL.scoring(state)) == (10, None)
    assert play(state, "end; draw 13").to_move == 2


def test_one_temple_can_pay_several_players_in_a_round():
    state = erupted(valued(manned(manned(begun(), A5="L"), 1, A4="w"), A4=4))
    assert play(state, "end; move A5 A4 leader; end").scores == (4, 4)


def test_the_turn_after_a_volcano_has_fresh_limits():
    state = play(erupted(manned(begun(), 1, A4="w")), "dig A4; end; end; place A3 0")
    assert listed(state, "dig") == {"dig A4"}


def test_without_auctions_the_final_scoring_goes_from_seat_one():
    order, state = scoring_order(play(begun(3, stack=(), scores=(9, 5, 1)), "end"))
    assert (order, state.over) == ([0, 1, 2], True)


@pytest.mark.parametrize(
    ("scores", "placer", "order"),
    [
        ((9, 7, 8, 6), 0, [3, 1, 2, 0]),
        ((5, 5, 5, 5), 1, [2, 3, 0, 1]),
        ((5, 5, 5, 5), 3, [0, 1, 2, 3]),
        ((5, 9, 5, 9), 1, [2, 0, 3, 1]),
    ],
)
def test_with_auctions_the_lowest_scores_first_and_equals_follow_the_last_placer(scores, placer, order):
    state = begun(4, with_auctions=True, stack=(), scores=scores, placer=placer, seat=placer)
    assert scoring_order(play(holding(state, "", "", "sun sun sun", ""), "end"))[0] == order


def test_an_auction_round_of_four():
    state = play(auctioning(4), "bid 1; bid 5; pass; pass; pass")
    assert state.to_move == 1
    state = play(state, "take 1; place C4 0; end")
    assert state.to_move == 2
    state = play(state, "bid 1; pass; bid 4; pass")
    assert state.to_move == 0
    state = play(state, "take 2; place C5 0; end; pass; pass")
    assert state.to_move == 2
    state = play(state, "take 3; place B3 0; end")
    assert (state.to_move, listed(state)) == (3, {"take 4"})
    state = play(state, "take 4; place A3 0; end; draw 5; draw 6; draw 7; draw 8")
    assert (state.scores, state.to_move) == ((16, 15, 20, 20), 0)


def test_a_pass_is_final_for_its_auction():
    state = play(auctioning(3), "pass; bid 1; bid 2")
    assert state.to_move == 1
    assert play(state, "bid 3; pass").scores == (20, 17, 20)


def test_the_last_to_speak_wins_with_any_bid_if_the_others_passed():
    state = play(auctioning(3), "pass; pass; bid 1")
    assert (state.to_move, state.scores, listed(state)) == (2, (20, 20, 19), {"take 1", "take 2", "take 3"})


def test_bids_run_from_above_the_highest_to_the_bidders_points():
    assert listed(play(auctioning(2), "bid 18")) == {"pass", "bid 19", "bid 20"}
    assert listed(play(auctioning(2), "bid 20")) == {"pass"}
    assert broken(auctioning(2), "bid 0") is Rule.BID_TOO_LOW


def test_a_volcano_on_show_erupts_only_when_taken():
    state = TIKAL.opening(2, {"auction": True})._replace(stack=(11, VOLCANO, 13, 14))
    state = play(state, f"draw {VOLCANO}; draw 11; pass; pass; take 11; place C4 0")
    assert TIKAL.scoring(state) is None
    assert scoring_order(play(state, f"end; take {VOLCANO}"))[0] == [1, 0]


def guarding(first, second):
    """Seat 1 guards a temple of the first value, and seat 2 one of the second."""
    state = valued(manned(manned(begun(), A4="w"), 1, B5="w"), A4=first, B5=second)
    return play(refreshed(play(state, "guard A4"))._replace(seat=1), "guard B5")


def test_points_outweigh_the_tie_breaks():
    state = finished(holding(guarding(5, 2), "sun", "")._replace(scores=(0, 5)))
    assert (state.scores, TIKAL.winners(state)) == ((6, 7), (1,))


def test_the_highest_guarded_temple_breaks_a_tie_before_treasures():
    state = finished(holding(guarding(5, 3), "", "sun jade"))
    assert (state.scores, TIKAL.winners(state)) == ((5, 5), (0,))


def test_an_unguarded_temple_breaks_no_tie():
    state = finished(holding(valued(manned(begun(), A4="w"), A4=3), "", "sun sun"))
    assert (state.scores, TIKAL.winners(state)) == ((3, 3), (1,))


def test_then_the_number_of_treasures_counts():
    state = finished(holding(guarding(4, 4), "sun sun", "jade mask idol"))
    assert (state.scores, TIKAL.winners(state)) == ((7, 7), (1,))


def test_a_full_tie_is_shared():
    assert TIKAL.winners(finished(holding(guarding(4, 4), "sun", "jade"))) == (0, 1)


@pytest.mark.parametrize(("auction", "points"), [(False, 0), (True, 20)])
def test_an_all_pass_game_fills_the_map_and_is_shared(auction, points):
    state = TIKAL.opening(3, {"auction": auction})
    while not state.over:
        idle = listed(state, "end") or listed(state, "pass") or listed(state) or {f"draw {state.stack[0]}"}
        state = play(state, min(idle))
    assert all(state.jungle.tiles)
    assert (state.scores, TIKAL.winners(state)) == ((points,) * 3, (0, 1, 2))
