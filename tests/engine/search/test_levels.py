"""What sets the levels apart."""

from itertools import pairwise
from random import Random

import pytest

from engine.history import History
from engine.registry import GAMES
from engine.search.levels import COACH, LEVELS, Level
from engine.search.player import choose, level_named, play
from engine.search.short_sight import points_now
from engine.tikal.rules.state import GONE
from tests.engine.mexica.rules import island
from tests.engine.tikal.rules.expedition import begun, manned, valued

TIKAL, MEXICA = GAMES["tikal"], GAMES["mexica"]


def turn(game, state, level, seed=1):
    return History(game, state).played(*choose(game, state, level, seed))


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_each_level_is_less_hasty_or_looks_further_than_the_one_below(game):
    for lower, higher in pairwise(level_named(game, name) for name in LEVELS):
        assert higher.haste <= lower.haste and higher.limit >= lower.limit
        assert higher.haste < lower.haste or higher.limit > lower.limit
    assert level_named(game, "hard").limit < COACH.limit < level_named(game, "expert").limit


@pytest.mark.parametrize("game", GAMES.values(), ids=GAMES)
def test_no_level_overlooks_moves_at_random(game):
    levels = [level_named(game, name) for name in LEVELS]
    assert not any(each.overlooked for level in levels for each in (level, level.hasty or level))


def test_haste_is_the_share_of_turns_that_the_hasty_level_plays():
    state = manned(begun(left=5), A4="w")
    careful, hasty = Level(1), Level(0, greed=50)
    turns = [play(TIKAL, state, level, TIKAL.strategy.weights, Random(0)) for level in (careful, hasty)]
    assert turns[0] != turns[1]

    def hasty_turns(haste):
        level = careful._replace(haste=haste, hasty=hasty)
        return sum(choose(TIKAL, state, level, seed) == turns[1] for seed in range(40))

    assert hasty_turns(0) == 0 and 5 <= hasty_turns(0.25) <= 15 and hasty_turns(1) == 40


def test_greed_takes_more_points_now():
    state = manned(begun(left=5), A4="w")
    calm, greedy = (points_now(TIKAL, turn(TIKAL, state, Level(1, greed=greed)).state) for greed in (0, 50))
    assert greedy[0] > calm[0]


@pytest.mark.parametrize(("rivalry", "rivals_points"), [(1, 0), (0, 9)])
def test_without_rivalry_it_leaves_a_rival_a_temple_that_it_could_only_tie(rivalry, rivals_points):
    state = manned(valued(begun(left=3), A4=9), seat=1, A4="w")._replace(stack=(), scorers=(0, 1))
    state = manned(state._replace(parties=(state.parties[0]._replace(leader=GONE), state.parties[1])), B5="w")
    level = Level(50, greed=10, rivalry=rivalry)
    assert points_now(TIKAL, turn(TIKAL, state, level).state)[1] == rivals_points


@pytest.mark.parametrize("seed", range(4))
def test_a_hasty_turn_of_mexica_founds_a_district_that_one_canal_closes(seed):
    picture = """
          A B C D
        1 ~ . ~ ~
        2 ~ 1 . =
        3 . = . .
        """
    log = turn(MEXICA, island.drawn(picture, shown=(3,)), level_named(MEXICA, "easy").hasty, seed).log()
    assert any(entry.startswith("found") for entry in log)
