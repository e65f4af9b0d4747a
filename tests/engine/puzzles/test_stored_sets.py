"""Every stored puzzle is replayed, and is what its line says."""

from datetime import date, timedelta
from itertools import combinations, pairwise

import pytest

from engine.game import seat_to_move
from engine.puzzles import Occasion, draws, lead, puzzle_of, puzzles
from engine.registry import GAMES

pytestmark = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)

A_MONDAY = date(2027, 3, 1)


def test_each_answer_is_one_legal_turn_without_a_draw_and_has_its_stored_lead(game):
    for puzzle in puzzles(game):
        history = puzzle.history
        seat = seat_to_move(history.state)
        assert all(step.seat is None for step in history.turn_so_far()), puzzle
        assert lead(history, seat) <= puzzle.obvious <= puzzle.best - 3, puzzle
        for action in map(game.parse, puzzle.answer):
            assert history.state.to_move == seat and not draws(history, action), puzzle
            history = history.then(action)
        assert puzzle.answer.index("end") == len(puzzle.answer) - 1, puzzle
        assert lead(history, seat) == puzzle.best, puzzle
        assert occasion_of(history) is puzzle.occasion, puzzle


def occasion_of(history):
    """Says what follows the turn that closes the history, if the rivals do nothing."""
    is_last = history.game.scoring(history.steps[-1].before) is not None
    if history.game.key == "tikal" and history.state.tile is not None:
        return Occasion.SCORING_TURN if len(history.state.scorers) == history.state.players - 1 else None
    if history.state.over:
        return Occasion.LAST_TURN_OF_GAME
    if history.game.key == "mexica" and is_last:
        return Occasion.LAST_TURN_OF_PERIOD
    while history.state.to_move:
        history = history.skipped()
    if history.state.over:
        return Occasion.LAST_ROUND_OF_GAME
    return Occasion.LAST_ROUND_OF_PERIOD if history.game.scoring(history.steps[-1].before) else None


def test_a_set_lasts_a_year_and_puzzles_from_one_game_are_weeks_apart(game):
    stored = puzzles(game)
    assert len({puzzle.answer for puzzle in stored}) == len(stored) >= 366
    middles = {puzzle.number: puzzle.log[20:40] for puzzle in stored}
    for one, other in combinations(stored, 2):
        if middles[one.number] == middles[other.number]:
            assert abs(len(one.log) - len(other.log)) >= 60
            assert 56 <= other.number - one.number <= len(stored) - 56


def test_no_puzzle_of_a_weekday_is_harder_than_one_of_the_next(game):
    weeks = range(-60, 60)
    by_weekday = [
        [puzzle_of(game, A_MONDAY + timedelta(days=day, weeks=week)).difficulty for week in weeks]
        for day in range(7)
    ]
    assert all(max(earlier) <= min(later) for earlier, later in pairwise(by_weekday))
    assert max(by_weekday[0]) < min(by_weekday[6])


@pytest.mark.parametrize("first", [date.min, A_MONDAY, date(9990, 2, 3)])
def test_a_set_is_used_up_before_it_repeats(game, first):
    count = len(puzzles(game))
    numbers = [puzzle_of(game, first + timedelta(days)).number for days in range(2 * count)]
    assert sorted(numbers[:count]) == list(range(1, count + 1))
    assert numbers[count:] == numbers[:count]
