import pytest

from engine.mexica.game import MEXICA
from engine.mexica.rules.scoring import payout, prizes
from tests.engine.mexica.rules.island import (
    CORNER,
    begun,
    drawn,
    dug,
    play,
    rounds,
    sizes,
    squares,
    standing_on,
    with_temples,
)

NO_TEMPLES = ((0, 0, 0, 0), (3, 3, 2, 1))


def test_each_prize_is_half_the_last_rounded_up():
    assert (prizes(13), prizes(3)) == ((13, 7, 4), (3, 2, 1))


@pytest.mark.parametrize(
    ("size", "heights", "points"),
    [
        (10, (5, 5, 2, 0), (10, 10, 3, 0)),
        (10, (5, 3, 3), (10, 5, 5)),
        (13, (4, 4, 4, 1), (13, 13, 13, 0)),
        (13, (6, 3, 3, 1), (13, 7, 7, 0)),
        (13, (1, 6, 1, 3), (4, 13, 4, 7)),
        (13, (0, 1), (0, 13)),
    ],
)
def test_tied_players_take_the_full_prize_and_use_up_the_places_below(size, heights, points):
    assert payout(size, heights) == points


def test_an_unfounded_district_pays_only_after_period_two():
    state = standing_on(dug(begun(3), squares("O5 O10 P5 U6 U7")), "C4 D4 E4")
    assert sizes(state)[0] == 22
    state = rounds(with_temples(state, "Q7:2 Q8:1", "R7:2", "S7:1"), 3)
    assert (state.period, state.scores) == (2, (0, 0, 0))
    assert rounds(state, 3).scores == (22, 11, 6)


def test_a_founded_district_pays_after_both_periods():
    state = play(standing_on(drawn(CORNER), "B2 E5"), "found B1; temple C2 1")
    state = rounds(state, 4)
    assert (state.period, state.scores) == (2, (2 + 3, 0))
    assert rounds(state, 3).scores == (2 + 3 + 3, 0)


@pytest.mark.parametrize(
    ("bonus", "first", "second"), [("final", (0, 0, 0), (5, 5, 0)), ("both", (0, 5, 0), (0, 10, 0))]
)
def test_the_emblem_pays_only_when_the_palace_pays_once(bonus, first, second):
    state = rounds(standing_on(begun(3, palace_bonus=bonus), "H7 G7 C4"), 3)
    assert state.scores == first
    assert rounds(state, 3).scores == second


def test_a_token_larger_than_every_unfounded_district_is_discarded():
    state = begun()
    state = dug(state, state.dry & ~squares("H6 G7 H7 I7 H8 H9"))
    assert play(state, "end").shown == (3, 4, 5, 6)


def test_without_canal_tiles_only_a_token_of_an_exact_size_stays():
    state = drawn(CORNER, doubles=0, singles=1)
    assert play(state, "end").shown == state.shown
    assert play(state, "canal E9").shown == state.shown
    assert play(state, "canal E9; end").shown == (3,)


def test_a_founded_district_keeps_no_token_on_show():
    assert play(drawn(CORNER, doubles=0, singles=0, shown=(3, 3)), "found B1; end").shown == ()


def test_a_period_ends_with_the_round_when_tokens_and_someones_temples_are_gone():
    state = play(drawn(CORNER, shown=(3,), stock=NO_TEMPLES), "save; found B1; end")
    assert state.period == 1
    state = play(state, "end")
    assert (state.period, state.to_move, state.ap, state.action_tokens) == (2, 0, 6, (1, 0))
    assert state.shown == (3, 4, 5, 6, 7, 10, 12)
    assert state.stock == ((3, 2, 2, 2), (6, 5, 4, 3))


@pytest.mark.parametrize("fields", [{"shown": ()}, {"stock": NO_TEMPLES}])
def test_either_condition_alone_ends_no_period(fields):
    assert rounds(begun()._replace(**fields)).period == 1


def test_a_discard_at_the_last_end_of_a_round_can_end_the_period():
    state = play(begun()._replace(doubles=0, singles=1, stock=NO_TEMPLES), "end; canal E9; end")
    assert state.period == 2


@pytest.mark.parametrize(
    ("entry", "period"),
    [("canal E9", 1), ("temple B1 1", 1), ("found B1", 1), ("bridge D2 ew", 2), ("save", 2), ("walk B1", 2)],
)
def test_only_a_canal_a_temple_or_a_founding_breaks_the_quiet(entry, period):
    state = rounds(play(rounds(drawn(CORNER), 2), entry))
    assert (state.period, state.quiet_rounds) == (period, 0)


def test_an_all_pass_game_lasts_six_rounds_and_is_shared():
    state = rounds(begun(4), 5)
    assert not state.over
    state = rounds(state)
    assert (state.over, state.to_move, state.ap) == (True, None, 0)
    assert (state.scores, MEXICA.winners(state)) == ((5, 5, 5, 5), (0, 1, 2, 3))


def test_action_tokens_break_a_tie():
    assert MEXICA.winners(rounds(begun(3)._replace(action_tokens=(1, 2, 2)), 6)) == (1, 2)


def test_a_point_outweighs_any_action_tokens():
    assert MEXICA.winners(rounds(begun()._replace(scores=(1, 0), action_tokens=(0, 12)), 6)) == (0,)


def test_a_resigned_seat_scores_but_cannot_win():
    state = rounds(play(begun(3), "temple F4 1; resign 1"), 7)
    assert (state.scores, MEXICA.winners(state)) == ((197, 5, 5), (1, 2))
