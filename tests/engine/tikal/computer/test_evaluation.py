"""The computer's forecasts of the final scores, and the quick arithmetic behind them."""

from random import Random

import pytest

from engine.bits import members
from engine.common import End
from engine.tikal.computer.distances import FAR, distances
from engine.tikal.computer.features import FEATURES, Row
from engine.tikal.computer.memo import Memo
from engine.tikal.computer.weights import WEIGHTS
from engine.tikal.game import TIKAL
from engine.tikal.rules.cheapest_routes import routes
from engine.tikal.rules.state import Party, Phase
from tests.engine.tikal.computer.games import played
from tests.engine.tikal.rules.expedition import begun, holding, manned, play, valued

TABLES = pytest.mark.parametrize("table", [(2, False), (4, True)])


def planner(state):
    return TIKAL.strategy.planner(state, (1, *[-1] * (state.players - 1)), TIKAL.strategy.weights)


def points(state):
    return planner(state).forecast(state).points


def margin(state):
    return points(state)[0] - points(state)[1]


@TABLES
def test_every_position_has_a_forecast_near_the_final_scores(table):
    history = played(*table)
    for step in history.steps[::3]:
        assert points(step.before) == pytest.approx(history.state.scores, rel=0.5)


@TABLES
def test_the_forecast_is_exact_at_the_last_end_and_after_it(table):
    last = played(*table).steps[-1]
    assert points(last.before) == points(last.after) == last.after.scores


@TABLES
def test_a_turn_is_valued_as_the_position_that_its_end_leaves(table):
    for before, action, after in played(*table).steps:
        if isinstance(action, End) and after.phase is not Phase.ACT:
            assert points(before) == pytest.approx(points(after))


@TABLES
def test_each_step_is_legal_and_is_valued_as_if_nothing_were_remembered(table):
    for step in played(*table).steps[::40]:
        if step.before.phase not in (Phase.TAKE, Phase.PLACE, Phase.ACT):
            continue
        known = planner(step.before)
        for actions, after in list(known.steps(step.before))[::5]:
            assert known.value(after) == pytest.approx(planner(after).value(after))
            if not any(TIKAL.spell(action).startswith("recover") for action in actions):
                assert play(step.before, ";".join(map(TIKAL.spell, actions))) == after


def test_a_forecast_grows_surer_as_the_game_goes_on():
    states = [step.before for step in played(2, False).steps if isinstance(step.action, End)]
    spreads = [planner(state).forecast(state).spread for state in states]
    assert spreads == sorted(spreads, reverse=True)
    assert spreads[-1] > 0


def test_a_held_temple_and_a_set_are_worth_having():
    state = valued(begun(), A4=4)
    assert margin(manned(state, A4="ww")) > margin(state) > margin(manned(state, seat=1, A4="ww"))
    assert margin(holding(state, "jade jade", "")) > margin(holding(state, "jade mask", "")) > margin(state)


def test_distances_are_those_of_the_rules_also_just_after_a_tile_is_laid():
    for before, _, after in played(2, False).steps:
        for laid in members(after.jungle.explored & ~before.jungle.explored):
            walks = distances(before.jungle.paths).with_hex(laid, after.jungle.paths[laid])
            assert walks == distances(after.jungle.paths)
            found = routes(after._replace(parties=(Party(),) * 2), laid, FAR - 1)
            near = {place: ap for place, ap in enumerate(walks.row(laid)) if 0 < ap < FAR}
            assert near == {place: route.cost for place, route in found.items()}


def test_a_row_is_worth_what_plain_arithmetic_gives_and_a_level_too_high_counts_as_the_highest():
    rng, vectors = Random(1), WEIGHTS.vectors["temple"]
    names = [name for group in FEATURES["temple"] for name in group]
    for _ in range(50):
        levels = {name: rng.randrange(len(vectors[name]) + 2) for name in names}
        chosen = [vectors[name][min(level, len(vectors[name]) - 1)] for name, level in levels.items()]
        hidden = [max(sum(unit), 0) for unit in zip(*chosen, strict=True)]
        half = len(hidden) // 2
        groups = tuple(tuple(levels[name] for name in group) for group in FEATURES["temple"])
        assert WEIGHTS.worth([Row(0, "temple", 3, groups)]) == 3 * (sum(hidden[:half]) - sum(hidden[half:]))


def test_a_memo_never_outgrows_its_size():
    memo = Memo(str, size=3)
    assert [memo[number] for number in range(10)] == list("0123456789")
    assert len(memo) <= 3
