"""Costly turns of the sample games, each checked as a review would."""

from dataclasses import replace
from functools import cache

from engine.coach import review as coach
from harness.sample_games import sample


@cache
def costly(name, number, better=None):
    """Returns the game and that turn. `better` replaces the computer's entries."""
    history = sample(name)
    (turn,) = coach.worked_on(history, coach.Review((None,) * (number - 1))).turns[number - 1 :]
    turn = coach._checked(history, replace(turn, better=tuple(better.split("; "))) if better else turn)
    assert turn.cost >= coach.COSTLY
    return history, turn
