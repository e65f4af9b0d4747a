"""Canals that found nothing, and who may lay them."""

from engine.history import History
from engine.mexica.computer.canal_moves import cuts, trimmings
from engine.mexica.game import MEXICA
from tests.engine.mexica.rules.island import begun, standing_on, with_temples


def contested():
    state = begun()._replace(period=2, round=12, shown=(), waiting=())
    return with_temples(standing_on(state, "B10 H7"), "R7:1", "B11:4")


def tiles_left(state):
    return state.doubles + state.singles


def test_a_cut_is_legal_and_parts_the_land():
    state = contested()
    found = list(cuts(state, state.districts[0]))
    assert found
    for actions, after in found:
        assert History(MEXICA, state).then(*actions).state == after
        assert len(after.districts) > 1


def test_the_first_cut_gives_its_own_temple_a_district_without_the_rival():
    state = contested()
    _, after = next(cuts(state, state.districts[0]))
    mine, theirs = (sum(temples) for temples in after.temples)
    assert not any(district & mine and district & theirs for district in after.districts)


def test_trimmings_use_up_tiles_and_part_nothing():
    state = contested()._replace(doubles=7, singles=1, action_tokens=(2, 0))
    found = [after for _, after in trimmings(state, state.districts[0])]
    assert [tiles_left(after) for after in found] == [7, 2, 0]
    assert all(len(after.districts) == 1 for after in found)


def test_it_foresees_a_rival_throwing_tiles_away_though_it_would_not():
    state, strategy = begun()._replace(round=2), MEXICA.strategy

    def wastes(planner):
        steps = planner(state, (1, -1), strategy.weights).steps(state)
        return bool(set(trimmings(state, state.districts[0])) & set(steps))

    assert wastes(strategy.rival)
    assert not wastes(strategy.planner)
