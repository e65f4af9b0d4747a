"""How the computer plays Mexica."""

import json
from dataclasses import replace
from functools import cache
from itertools import groupby
from pathlib import Path

import pytest

from engine.common import End
from engine.history import History
from engine.mexica.computer.temple_moves import temples
from engine.mexica.game import MEXICA
from engine.mexica.rules.actions import Boat, Canal, Found, Teleport, Walk
from engine.mexica.rules.board import FIRST_CANALS, PALACE, beside
from engine.mexica.rules.enclosures import find_enclosures
from engine.mexica.rules.legal_actions import can_save
from engine.mexica.rules.movement import footsteps
from engine.search.arena import play_match, play_out
from engine.search.levels import COACH
from engine.search.player import choose
from tests.engine.mexica.rules.island import begun, drawn, dug, moat, play, squares, standing_on, with_temples

NO_TEMPLES = (0, 0, 0, 0)


def turn(state, level=COACH):
    history = History(MEXICA, state).played(*choose(MEXICA, state, level, 1))
    return history.log(), history.state


@cache
def played(players, seed):
    return History.replay(MEXICA, players, {}, play_match("mexica", ("easy",) * players, {}, seed).log)


def east_founded(**fields):
    """The 25 squares of the east stand in for a founded district. Seat 2, to move, is in it."""
    state = dug(begun(), squares("O5 O10"))
    east = min(state.districts, key=int.bit_count)
    state = state._replace(founded=east, markers=squares("U8"), built=squares("U8"), round=9, seat=1)
    return standing_on(state, "B10 R7")._replace(shown=(), **fields)


@pytest.fixture(params=[(2, 1), (2, 2), (4, 3)], ids=str)
def history(request):
    return played(*request.param)


def test_every_enclosure_leaves_a_district_of_a_size_on_show():
    state = begun()._replace(round=2, ap=20)
    plans = find_enclosures(state)
    assert {plan.size for plan in plans} == set(state.shown)
    for plan in plans:
        inside = state._replace(nobles=(plan.area.bit_length() - 1, state.nobles[1]))
        closed = History(MEXICA, inside).then(*map(Canal, plan.tiles)).state
        assert plan.area in closed.districts


@pytest.mark.parametrize("level", ["normal", "expert"])
def test_it_closes_a_district_and_founds_it(level):
    state = drawn(
        """
          A B C D
        1 ~ . ~ ~
        2 ~ 1 . =
        3 . = . .
        """,
        shown=(3,),
    )
    log, after = turn(state, level)
    assert after.shown == ()
    assert after.scores == (2, 0), log


def test_it_bridges_a_canal_where_that_beats_a_teleport():
    state = standing_on(with_temples(east_founded(), "T7:1", ""), "B10 N7")
    steps = MEXICA.strategy.planner(state, (-1, 1), MEXICA.strategy.weights).steps(state)
    logs = [
        list(map(MEXICA.spell, actions))
        for actions, after in steps
        if after.built & ~state.built & state.founded
    ]
    assert logs and all(log[:3] == ["bridge O7 ew", "walk O7", "walk P7"] for log in logs)


def test_it_ends_the_game_by_taking_a_majority_with_its_last_temple():
    state = with_temples(east_founded(period=2, waiting=()), "T7:2", "T8:1")
    _, after = turn(state._replace(stock=((0, 0, 2, 2), (0, 1, 0, 0))))
    assert MEXICA.winners(after) == (1,)


def test_it_goes_to_the_palace_in_the_last_round():
    _, after = turn(east_founded(period=2, waiting=(), stock=(NO_TEMPLES, NO_TEMPLES)))
    assert after.over
    assert PALACE >> after.nobles[1] & 1


def test_with_nothing_left_to_found_it_shrinks_a_rivals_open_district():
    state = with_temples(east_founded(period=2, waiting=(), stock=(NO_TEMPLES, NO_TEMPLES)), "B11:1", "")
    _, after = turn(standing_on(state, "B10 H7"))
    assert after.scores[0] <= 165 - 12


@pytest.mark.parametrize("level", [COACH, "hard"], ids=["coach", "hard"])
def test_in_a_last_turn_it_goes_on_after_a_bare_move(level):
    record = json.loads((Path(__file__).parents[3] / "data/positions/mexica-last-turn.json").read_text())
    state = History.replay(MEXICA, 2, record["options"], record["log"]).state
    _, after = turn(state, level)
    first, second = record["better_scores"]
    assert after.over
    assert after.scores[1] - after.scores[0] >= second - first


def test_it_ends_a_game_that_it_can_win_by_a_point_or_two():
    state = with_temples(east_founded(period=2, waiting=(), doubles=0, singles=0), "T7:2", "T8:1")
    _, after = turn(state._replace(stock=((0, 0, 0, 1), (0, 1, 0, 0)), scores=(10, 0)))
    assert MEXICA.winners(after) == (1,)


def test_it_can_wall_a_rival_in():
    state = with_temples(east_founded(), "", "")
    state = standing_on(state._replace(markers=squares("T8"), built=squares("T8 T6 U6")), "U8 R7")
    walled = [after for _, after in temples(((), state), 0) if after.built & squares("U7")]
    assert walled and not any(footsteps(after, squares("U8")) for after in walled)


def test_all_tokens_but_one_are_founded_and_no_period_ends_by_quiet_rounds(history):
    assert sum(isinstance(step.action, Found) for step in history.steps) >= 14
    last = [
        before for before, action, _ in history.steps if isinstance(action, End) and MEXICA.scoring(before)
    ]
    assert len(last) == 2 and not any(state.quiet_rounds == 2 and state.round_is_quiet for state in last)


def test_canals_serve_founded_districts_while_tokens_are_left(history):
    state = next(step.after for step in history.steps if step.after.period == 2 and not step.after.shown)
    laid = state.canals & ~FIRST_CANALS
    assert (laid & ~beside(state.founded)).bit_count() < laid.bit_count() / 6


def test_no_turn_ends_with_ap_that_could_be_saved(history):
    assert not any(isinstance(step.action, End) and can_save(step.before) for step in history.steps)


def test_the_noble_never_walks_in_a_circle(history):
    for moving, run in groupby(history.steps, lambda step: isinstance(step.action, Walk | Boat | Teleport)):
        if moving:
            steps = list(run)
            visited = [steps[0].before.noble] + [step.action.square for step in steps]
            assert len(set(visited)) == len(visited)


def test_it_foresees_that_the_discard_of_a_token_lets_it_end_the_game_and_win():
    """Its last temple wins by 2 points. Without the discard, that temple would not end the game."""
    state = standing_on(moat().state, "B10 C10")._replace(seat=1, stock=((0, 0, 0, 1), (1, 0, 0, 0)))
    planner = MEXICA.strategy.planner(state, (-1.0, 1.0), MEXICA.strategy.weights)
    built = play(state, "temple D10 1")
    assert planner.next_turn(built) is None and planner.next_turn(state) is not None
    assert not play(built, "end").over
    first, second = History(MEXICA, built).played(End()).state.scores
    state = state._replace(scores=(state.scores[0], state.scores[1] + first - second + 2))
    for level in ("normal", "hard"):
        assert MEXICA.winners(turn(state, level)[1]) == (1,)


def test_the_arena_discards_as_the_bot_does():
    script = iter([MEXICA.parse(entry) for entry in moat().log()] + [End()] * 8)
    game = replace(MEXICA, chance=lambda state, rng: moat().steps[0].action)
    next(script)
    log = play_out(game, [lambda state, seed: [next(script)]] * 2, {}, 1).log
    assert log[len(moat().steps) - 1 :][:2] == ["discard 5", "end"]
