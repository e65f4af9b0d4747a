from random import Random

import pytest

from engine.game import is_chance_due
from engine.history import History
from engine.registry import GAMES
from engine.variation import as_commands, tried, up_to_first_break
from harness.sample_games import decisions, sample, spread

TIKAL = GAMES["tikal"]


def test_each_end_and_each_draw_is_a_command_of_its_own_and_a_plan_stops_before_the_first():
    entries = ["deploy A5", "recover C4", "find jade", "deploy A5", "end", "draw 6"]
    commands = as_commands(TIKAL, map(TIKAL.parse, entries))
    assert commands == [entries[:2], *([entry] for entry in entries[2:])]
    assert up_to_first_break(TIKAL, commands) == [entries[:2]]


def test_a_failure_is_passed_over_in_the_first_turn_and_stops_the_variation_after_it():
    before = History.replay(TIKAL, 2, {}, ["draw 4", "place C4 4"])
    commands = [["dig A4"], ["deploy A5"], ["end"], ["draw 4"], ["draw 6"]]
    variation = tried(before, commands)
    assert [fault.number for fault in variation.faults] == [1, 4] and variation.working == commands[1:3]


@pytest.mark.parametrize("name", ["tikal-2", "tikal-3-auction"])
def test_every_real_draw_can_be_chosen_and_every_choice_is_legal(name):
    draws = [step for step in sample(name).steps if is_chance_due(step.before)]
    assert len(draws) > 36
    for before, action, _ in draws:
        keys = TIKAL.guide.page(before, "").keys
        choices = [chosen for key in keys for chosen in TIKAL.guide.read(before, *key.phrases)]
        assert action in choices and choices == TIKAL.guide.outcomes(before)
        assert all(TIKAL.allows(before, choice) for choice in choices)


@pytest.mark.parametrize("name", ["mexica-4", "tikal-2", "tikal-4", "tikal-3-auction"])
def test_any_seats_plan_can_be_played_on_to_the_end_of_the_game(name):
    """A plan begins in a position that no real game has, from which the rules must still find their way."""
    whole, rng, played = sample(name), Random(1), 0
    game = whole.game
    for length in spread(12, decisions(whole)):
        state = whole.steps[length].before
        opening = game.guide.rehearsal(state, rng.randrange(len(state.scores)))
        if opening is None:
            continue
        history = History(game, opening)
        while not history.state.over:
            outcomes = game.guide.outcomes(history.state)
            history = history.played(rng.choice(outcomes) if outcomes else game.guide.idle(history.state))
            assert len(history.steps) < 1000
        played += 1
    assert played >= 8


def test_a_plan_for_a_scoring_turn_ends_with_that_scoring_and_none_follows_the_last():
    states = [step.before for step in sample("tikal-4").steps if step.before.to_move is not None]
    first = next(state for state in states if len(state.scorers) == 4)
    own = TIKAL.guide.rehearsal(first, first.scorers[2])
    assert TIKAL.scoring(own) is not None and own.scorers == first.scorers[2:]
    last = states[-1]
    assert TIKAL.guide.rehearsal(last, (last.seat + 1) % 4) is None
