"""How the computer plays Tikal."""

import pytest

from engine.common import End
from engine.history import History
from engine.search.levels import COACH
from engine.search.player import choose
from engine.tikal.game import TIKAL
from engine.tikal.rules.actions import PASS, Bid
from engine.tikal.rules.board import BASE_CAMP
from engine.tikal.rules.state import RESERVE, Auction
from tests.engine.tikal.computer.games import played
from tests.engine.tikal.rules.expedition import auctioning, begun, holding, manned, placing, play, valued


def turn(state, level=COACH):
    history = History(TIKAL, state).then(*choose(TIKAL, state, level, 1))
    return history.log(), history.state


def last_scoring(state):
    return state._replace(stack=(), scorers=(0,))


@pytest.fixture(params=[(2, False), (4, True)])
def history(request):
    return played(*request.param)


def test_it_stops_at_a_recovery_and_plans_again_after_the_find():
    log, after = turn(manned(begun(), C4="ww"))
    assert log[-1] == "recover C4"
    assert turn(play(after, "find jade"))[0][-1] == "recover C4"


def test_in_its_scoring_turn_it_takes_a_temple_with_as_many_figures_as_that_needs():
    state = manned(valued(begun(), A4=9), seat=1, A4="wwww")
    _, after = turn(last_scoring(state))
    assert after.scores[0] == 9


def test_it_swaps_to_complete_a_set():
    log, _ = turn(last_scoring(holding(begun(left=3), "jade jade mask", "jade")))
    assert log[0] == "swap 2 mask jade"


def test_it_guards_a_high_temple_that_a_rival_is_about_to_take():
    state = manned(manned(valued(begun(), A4=10), A4="ww"), seat=1, A4="w")
    assert "guard A4" in turn(state)[0]


def test_it_keeps_its_guard_posts_for_better_than_a_low_temple():
    assert not any(entry.startswith("guard") for entry in turn(manned(begun(), A4="w", B5="w"))[0])


def test_it_tries_laying_a_treasure_site_and_recovering_there_as_one_step():
    state = placing(manned(valued(begun(), C4=0), A4="ww"), 5)
    steps = TIKAL.strategy.planner(state, (1, -1), TIKAL.strategy.weights).steps(state)
    logs = [list(map(TIKAL.spell, actions)) for actions, _ in steps]
    assert any(log[-1] == f"recover {log[0].split()[1]}" for log in logs)


def test_it_bids_for_a_high_temple_within_its_reach_but_not_at_any_price():
    state = manned(auctioning(2)._replace(on_show=(24, 26)), A4="wwL")
    [bid] = choose(TIKAL, state, "normal", 1)
    assert isinstance(bid, Bid)
    assert choose(TIKAL, state._replace(scores=(90, 90), auction=Auction(60, 1)), "normal", 1) == [PASS]


def test_it_pays_little_between_tiles_that_are_alike():
    state = auctioning(2)._replace(on_show=(26, 27), auction=Auction(3, 1))
    assert all(choose(TIKAL, state, "normal", seed) == [PASS] for seed in range(10))


@pytest.mark.parametrize(("estimate", "limits"), [(-3, {0}), (2, {0}), (7, {2, 3, 4}), (11, {4, 5, 6, 7})])
def test_it_pays_only_for_the_part_of_an_edge_that_lasts(monkeypatch, estimate, limits):
    monkeypatch.setattr("engine.tikal.computer.bidding.estimated_price", lambda *_: estimate)
    state = auctioning(2)._replace(on_show=(24, 26))
    asked = [state._replace(auction=Auction(bid, 1 if bid else None)) for bid in range(20)]
    found = {sum(choose(TIKAL, each, COACH, seed) != [PASS] for each in asked) for seed in range(40)}
    assert found == limits


def test_its_limit_differs_from_one_decision_to_the_next():
    state = manned(auctioning(2)._replace(on_show=(24, 26)), A4="wwL")

    def limit(seed):
        asked = (state._replace(auction=Auction(bid, 1)) for bid in range(1, 21))
        return sum(choose(TIKAL, position, "normal", seed) != [PASS] for position in asked)

    assert len({limit(seed) for seed in range(8)}) > 1


def test_it_does_not_bid_against_a_seat_that_has_resigned():
    state = auctioning(3)._replace(on_show=(24, 26), waiting=(0, 1), resigned=frozenset({1}))
    assert choose(TIKAL, manned(state, A4="wwL"), "normal", 1) == [PASS]


def test_of_two_players_no_leader_is_still_at_home_at_the_first_scoring():
    state = next(step.after for step in played(2, False).steps if step.after.scorers)
    assert all(party.leader not in (RESERVE, BASE_CAMP) for party in state.parties)


def test_hardly_any_ap_are_thrown_away_before_the_last_scoring(history):
    ends = [step.before for step in history.steps if isinstance(step.action, End) and step.before.stack]
    assert sum(state.ap for state in ends) < len(ends) / 2


def test_it_digs_recovers_camps_and_guards(history):
    assert {"dig", "recover", "camp", "guard"} <= {entry.split()[0] for entry in history.log()}
