"""The searches, on a toy game whose best play is known."""

from random import Random
from types import SimpleNamespace
from typing import NamedTuple

import pytest

from engine.search.beam import TurnSearch
from engine.search.forecast import Forecast
from engine.search.levels import Level
from engine.search.lookahead import Lookahead, stakes_by_danger, stakes_of
from engine.search.strategy import Strategy

#: By name, the AP and the points of things that can each be taken once.
WARES = {"a": (3, 5), "b": (2, 4), "c": (2, 3.5), "d": (1, 0.25)}


class Market(NamedTuple):
    ap: int = 4
    taken: frozenset = frozenset()
    to_move: int = 0
    scores: tuple = (0, 0)
    resigned: frozenset = frozenset()


class Shopper:
    """Whoever moves after "b" is taken may take "bait" too."""

    def __init__(self, root, stakes=(1, -1), weights=None):
        self.stakes, self.expanded = stakes, []
        self.wares = WARES | ({"bait": (1, 20)} if "b" in root.taken else {})

    def steps(self, state):
        self.expanded.append(state)
        for name, (ap, points) in self.wares.items():
            if name not in state.taken and ap <= state.ap:
                scores = tuple(s + points * (seat == state.to_move) for seat, s in enumerate(state.scores))
                yield (name,), state._replace(ap=state.ap - ap, taken=state.taken | {name}, scores=scores)

    def left(self, state):
        return state.ap

    def closing(self, state):
        return ("end",)

    def value(self, state):
        return sum(stake * score for stake, score in zip(self.stakes, state.scores, strict=True))

    def next_turn(self, state):
        return state._replace(ap=4, to_move=1 - state.to_move)

    def forecast(self, state):
        return Forecast(state.scores, 10)


GAME = SimpleNamespace(strategy=Strategy(None, Shopper), standing=lambda state: ())


def turns(positions, count=1):
    return TurnSearch(Random(1)).best(Shopper(Market()), Market(), positions, count)


def planned(level, state=Market()):  # noqa: B008
    return Lookahead(GAME, state, level, None, Random(1)).best().state.taken


def test_greedy_takes_the_largest_gain_first():
    assert turns(0)[0].actions == ("a", "d")


def test_the_beam_finds_the_better_whole_turn():
    assert sorted(turns(100)[0].actions) == ["b", "c"]


def test_two_orders_of_the_same_steps_are_searched_once():
    shopper = Shopper(Market())
    TurnSearch(Random(1)).best(shopper, Market(), 1000, 1)
    assert [state.taken for state in shopper.expanded].count({"b", "d"}) == 1


def test_a_smaller_budget_searches_fewer_positions():
    small, large = TurnSearch(Random(1)), TurnSearch(Random(1))
    small.best(Shopper(Market(ap=8)), Market(ap=8), 1, 1)
    large.best(Shopper(Market(ap=8)), Market(ap=8), 1000, 1)
    assert 0 < small.searched < large.searched


def test_the_turns_offered_come_best_first():
    assert [-line.loss for line in turns(100, count=3)] == [7.5, 5.25, 5]


def test_looking_ahead_avoids_a_turn_that_helps_the_rival():
    assert "b" in planned(Level(100))
    assert "b" not in planned(Level(100, (5, 1), 100, limit=1000))


def test_at_the_limit_no_further_turn_is_tried():
    assert "b" in planned(Level(100, (5, 1), 100, limit=1))


def test_a_resigned_seat_is_not_feared():
    state = Market(scores=(0, 0, 0), resigned=frozenset({1}))
    assert "b" in planned(Level(100, (5, 1), 100, limit=1000), state)


def test_the_leading_rival_counts_double_and_a_resigned_one_not_at_all():
    state = Market(scores=(9, 5, 20, 7), resigned=frozenset({2}))
    assert stakes_of(GAME, state) == (1, -1 / 3, 0, -2 / 3)


def test_the_rival_who_is_likelier_to_win_counts_for_more():
    mine, far_behind, resigned, ahead = stakes_by_danger(
        Market(scores=(0,) * 4, resigned=frozenset({2})), Forecast((100, 60, 200, 105), 5)
    )
    assert (mine, resigned) == (1, 0)
    assert ahead < -0.95 and far_behind + ahead == pytest.approx(-1)


def test_overlooking_steps_leaves_some_gains_unseen_but_never_all():
    first = {
        TurnSearch(Random(seed), 0.9).best(Shopper(Market()), Market(), 0, 1)[0].actions[0]
        for seed in range(30)
    }
    assert first == set(WARES)


class Closer(Shopper):
    """Taking "a" ends the game."""

    def next_turn(self, state):
        return None if "a" in state.taken else super().next_turn(state)


def closing_turn(scores):
    def winners(state):
        return (state.scores.index(max(state.scores)),)

    game = SimpleNamespace(
        strategy=Strategy(None, Closer),
        standing=GAME.standing,
        advance=lambda state, _: state,
        as_logged=lambda state, action: [action],
        winners=winners,
    )
    state = Market(ap=3, taken=frozenset({"b", "bait"}), scores=scores)
    return Lookahead(game, state, Level(100, (3,), limit=300), None, Random(1)).best().state.taken


def test_it_ends_a_game_that_it_wins():
    assert "a" in closing_turn((0, 4))


def test_it_gives_up_points_to_keep_open_a_game_that_it_would_lose():
    assert "a" not in closing_turn((0, 6))


def test_a_rival_is_foreseen_with_the_steps_of_a_rival():
    class Modest(Shopper):
        def steps(self, state):
            return [step for step in super().steps(state) if step[0] != ("bait",)]

    def taken(strategy):
        game = SimpleNamespace(strategy=strategy, standing=GAME.standing)
        return (
            Lookahead(game, Market(), Level(100, (5, 1), 100, limit=1000), None, Random(1)).best().state.taken
        )

    assert "b" in taken(Strategy(None, Modest))
    assert "b" not in taken(Strategy(None, Modest, rival=Shopper))
