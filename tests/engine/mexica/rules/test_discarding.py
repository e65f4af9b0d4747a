import pytest

from engine.mexica.game import MEXICA
from engine.mexica.rules.actions import Discard
from engine.mexica.rules.refusals import Rule
from tests.engine.mexica.rules.island import CORNER, DEAL, begun, drawn, play, refusal, rounds


def test_a_discard_takes_one_token_and_changes_nothing_else():
    state = play(begun()._replace(shown=(3, 3, 13)), "save")
    assert play(state, "discard 3") == state._replace(shown=(3, 13))
    assert not any(isinstance(action, Discard) for action in MEXICA.legal(state))


def test_it_needs_a_turn_but_no_ap():
    assert 13 not in play(begun()._replace(ap=0), "discard 13").shown
    assert 13 not in play(MEXICA.opening(2), f"{DEAL}; discard 13").shown
    assert refusal(MEXICA.opening(2), "discard 13").rule is Rule.DEAL_DUE


def test_it_does_not_save_a_round_from_being_quiet():
    assert rounds(play(rounds(begun(), 2), "discard 13")).period == 2


def test_discarding_the_last_token_lets_the_period_end_with_the_round():
    state = begun()._replace(shown=(13,), stock=((0, 0, 0, 0), (1, 0, 0, 0)))
    assert rounds(state).period == 1
    assert [play(state, log).period for log in ("discard 13; end", "discard 13; end; end")] == [1, 2]


def test_each_size_on_show_is_proposed_only_while_the_game_stalls():
    state = begun()._replace(shown=(3, 3, 13))
    assert MEXICA.guide.proposals(state) == []
    assert MEXICA.guide.proposals(rounds(state)) == []
    assert MEXICA.guide.proposals(rounds(state, 2)) == [Discard(3), Discard(13)]
    assert MEXICA.guide.proposals(play(rounds(state, 2), "canal D2")) == []


@pytest.mark.parametrize("size", [3, 4, 5, 6, 8, 9, 11, 13])
def test_the_computer_keeps_every_token_on_an_open_island(size):
    assert not MEXICA.strategy.agrees(begun(), Discard(size))
    assert not MEXICA.strategy.agrees(play(MEXICA.opening(2), DEAL), Discard(size))


def test_the_computer_gives_up_what_the_canals_left_cannot_enclose():
    state = drawn(CORNER, doubles=0, singles=1)
    assert MEXICA.strategy.agrees(state, Discard(13))
    assert not MEXICA.strategy.agrees(state._replace(singles=0), Discard(3))
