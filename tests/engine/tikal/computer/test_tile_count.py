"""What the computer makes of the tiles that are left."""

from engine.tikal.computer.tile_count import likely_turn, outlooks
from engine.tikal.game import TIKAL
from engine.tikal.rules.state import Phase
from tests.engine.tikal.rules.expedition import VOLCANO, play


def before_drawing(first, *also, players=2):
    """With the tiles from number `first` on, and `also` some earlier ones."""
    return TIKAL.opening(players)._replace(stack=(*also, *range(first, 37)))


def test_at_the_start_all_turns_and_four_scorings_are_to_come():
    seats = outlooks(TIKAL.opening(3))
    assert [(seat.turns, seat.scorings, seat.wait) for seat in seats] == [(12, 4, 0), (12, 4, 1), (12, 4, 2)]


def test_the_risk_of_a_scoring_grows_as_a_letter_runs_out():
    stacks = [(6, 7, 8, 9, 10, 11), (7, 8, 9, 10, 11), (10, 11), (11,), ()]
    assert [outlooks(before_drawing(VOLCANO, *stack))[0].risk for stack in stacks] == [0, 1, 2, 3, 6]


def test_in_a_scoring_those_who_are_done_have_one_less_to_come():
    state = play(before_drawing(VOLCANO, players=3), "draw 12; end")
    assert [(seat.scorings, seat.due) for seat in outlooks(state)] == [(3, False), (4, True), (4, True)]


def test_in_the_last_scoring_it_knows_who_scores_after_whom():
    assert [seat.followers for seat in outlooks(before_drawing(36, players=4))] == [3, 2, 1, 0]


def test_tiles_on_show_count_before_their_round_begins():
    state = play(TIKAL.opening(4, {"auction": True}), "draw 1; draw 2")
    assert [seat.turns for seat in outlooks(state)] == [9] * 4


def test_the_search_expects_the_volcano_once_it_is_as_likely_as_not():
    assert likely_turn(before_drawing(VOLCANO, 11)).scorers == (0, 1)
    calm = likely_turn(before_drawing(VOLCANO, 10, 11))
    assert (calm.phase, calm.left, calm.scorers, len(calm.stack)) == (Phase.ACT, 10, (), 26)
