"""The searches that solve puzzles keep to the rules, and find what trying every legal action finds."""

from dataclasses import replace

import pytest

from engine.common import End
from engine.game import is_chance_due, lead_in
from engine.history import History
from engine.puzzles import lead, puzzles
from engine.registry import GAMES
from training.puzzles import checking
from training.puzzles.idea_search import best_turn, obvious_lead
from training.puzzles.mexica_ideas import MexicaIdeas
from training.puzzles.tidying import tidied
from training.puzzles.tikal_ideas import TikalIdeas

TIKAL = GAMES["tikal"]
IDEAS = {"mexica": MexicaIdeas, "tikal": TikalIdeas}
each_game = pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)


@each_game
def test_every_idea_is_legal_and_is_valued_as_the_rules_score_it(game):
    tried = 0
    for puzzle in puzzles(game)[:14]:
        history = puzzle.history
        ideas = IDEAS[game.key](history.state)
        for actions, after in ideas(history.state):
            played = history.then(*actions)
            assert played.state == after
            assert ideas.lead(after) == lead(played, history.state.seat)
            tried += 1
    assert tried > 100


@each_game
def test_the_stored_obvious_lead_is_the_greedy_players(game):
    for puzzle in puzzles(game)[:14]:
        state = puzzle.history.state
        assert obvious_lead(IDEAS[game.key](state), state) == puzzle.obvious


def test_with_four_ap_tikals_ideas_do_as_well_as_all_legal_turns():
    gains = []
    for puzzle in puzzles(TIKAL)[:4]:
        root = puzzle.history.state._replace(left=4)
        seen, fresh = {root}, [root]
        for state in fresh:
            for action in TIKAL.legal(state):
                after = TIKAL.advance(state, action)
                if not isinstance(action, End) and not is_chance_due(after) and after not in seen:
                    seen.add(after)
                    fresh.append(after)
        best = max(lead_in(TIKAL, state, root.seat) for state in seen)
        assert best_turn(TikalIdeas(root), root, 4000).turn.lead == best
        gains.append(best - lead_in(TIKAL, root, root.seat))
    assert max(gains) > 3


def test_tidying_drops_what_adds_nothing_to_the_lead():
    opening = ["draw 2", "place A3 0"]
    state = History.replay(TIKAL, 2, {}, opening).state
    turn = ["deploy A5", "deploy A5 leader", "move A5 B4", "move B4 A5", "move A5 B5", "dig B5"]
    kept = tidied(TIKAL, state, [TIKAL.parse(entry) for entry in turn])
    assert [TIKAL.spell(action) for action in kept] == ["deploy A5", "move A5 B5", "dig B5"]


@each_game
def test_the_annealing_beats_a_poor_answer_and_what_it_found_takes_its_place(game):
    puzzle = puzzles(game)[0]
    history = puzzle.history
    poor = replace(puzzle, answer=("end",), best=lead(history, puzzle.seat))
    better = checking.improved(poor, checking.second_opinion(poor, budget=20))
    assert poor.best < better.best <= puzzle.best
    assert lead(history.then(*map(game.parse, better.answer)), puzzle.seat) == better.best
