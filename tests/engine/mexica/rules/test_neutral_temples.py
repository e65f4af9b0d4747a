from operator import sub
from random import Random

import pytest

from engine.game import is_chance_due, totals
from engine.mexica.computer.evaluation import Evaluation
from engine.mexica.computer.weights import WEIGHTS
from engine.mexica.game import MEXICA
from engine.mexica.guide.effects.districts import BEHIND, HEIGHTS_ARE, NEUTRAL_TEMPLES, standing_in, survey
from engine.mexica.guide.effects.temples import GAINS_IF_SCORED, TAKES_LEAD, TIES, TRAILS, temple_gain
from engine.mexica.rules.refusals import A_TEMPLE, Rule
from engine.search.player import choose
from engine.words import Player, by_name, commas
from harness.messages import holds
from tests.engine.mexica.rules.island import (
    DEAL,
    NEUTRAL,
    begun,
    dug,
    play,
    refusal,
    rounds,
    squares,
    standing_on,
    with_temples,
)

DUE = play(MEXICA.opening(2, {"neutral_temples": True}), DEAL)
FIRST = play(DUE, f"{NEUTRAL}; start H6; start G7")


def contested(neutral, red="", blue=""):
    """The last period, with Red's noble and a neutral temple of that height in a district of 10."""
    state = dug(standing_on(begun(), "B4 H4"), squares("D2 D3 D4 D5 B6 C6 E4"))
    state = state._replace(
        period=2,
        round=9,
        neutral=tuple(squares("C3") * (height == neutral) for height in (1, 2, 3, 4)),
        built=squares("C3") * bool(neutral),
    )
    state = with_temples(dug(state, squares("B1")), red, blue)
    assert state.district_at(state.noble).bit_count() == 10
    return state


def test_chance_places_them_after_the_deal():
    assert is_chance_due(DUE) and MEXICA.legal(DUE) == []
    assert FIRST.neutral == tuple(map(squares, ("J4 P7 G10 L10", "F3 D6 B11", "T8 J13", "E13")))


@pytest.mark.parametrize("players", [3, 4])
def test_with_more_players_the_option_changes_nothing(players):
    assert MEXICA.opening(players, {"neutral_temples": True}) == MEXICA.opening(players)


def test_chance_is_legal_varied_and_spelled_in_reading_order():
    drawn = {MEXICA.chance(DUE, Random(seed)) for seed in range(50)}
    assert len(drawn) == 50
    assert all(MEXICA.allows(DUE, each) and MEXICA.parse(MEXICA.spell(each)) == each for each in drawn)
    assert MEXICA.spell(MEXICA.parse("neutral l10 g10 p7 j4 b11 d6 f3 j13 t8 e13")) == NEUTRAL


@pytest.mark.parametrize("neutral", [False, True])
def test_a_seed_deals_what_it_always_has(neutral):
    deal = MEXICA.chance(MEXICA.opening(2, {"neutral_temples": neutral}), Random(1))
    assert MEXICA.spell(deal) == "deal 3 4 5 6 7 8 10 11"


@pytest.mark.parametrize("square", ["A1", "O7", "H7", "B2", "A4"])
def test_none_stands_on_water_the_palace_or_the_shore(square):
    assert refusal(DUE, NEUTRAL.replace("E13", square)).rule is Rule.NEUTRAL_SITE


@pytest.mark.parametrize("entry", ["walk J4", "canal J4", "temple J4 1", "teleport J4"])
def test_they_block_like_any_temple(entry):
    assert holds(refusal(standing_on(FIRST, "J5 G7"), entry).message, Rule.NOT_EMPTY.value(piece=A_TEMPLE))


@pytest.mark.parametrize(
    ("neutral", "red", "blue", "points"),
    [
        (4, "B2:1", "", (5, 0)),
        (4, "B2:2", "C2:1", (5, 3)),
        (2, "B2:2", "C2:1", (10, 3)),
        (2, "B2:3", "C2:2", (10, 5)),
        (1, "B2:3", "C2:2", (10, 5)),
        (4, "", "", (0, 0)),
    ],
)
def test_they_take_up_a_place_and_score_nothing(neutral, red, blue, points):
    assert totals(MEXICA.standing(contested(neutral, red, blue)), 2) == points


def test_they_never_end_a_period():
    assert rounds(FIRST._replace(shown=())).period == 1


def test_the_guide_counts_them_as_a_rival():
    state = contested(3, "B2:1")
    district, heights = state.district_at(state.noble), by_name([Player(0), NEUTRAL_TEMPLES], [1, 3])
    assert standing_in(state, district) == BEHIND(mine=1, theirs=3)
    assert holds(survey(state, district), HEIGHTS_ARE(heights=heights))
    assert [temple_gain(state, height) for height in (1, 2, 3)] == [
        TRAILS(mine=2, theirs=3),
        commas((TIES(theirs=3), GAINS_IF_SCORED(points=5))),
        commas((TAKES_LEAD(mine=4, theirs=3), GAINS_IF_SCORED(points=5))),
    ]


def test_the_computer_values_a_temple_less_under_a_higher_neutral_one():
    free, overtopped = (contested(neutral, "B2:2") for neutral in (0, 4))
    first, second = (sub(*Evaluation(state, WEIGHTS).outcome(state)[1]) for state in (free, overtopped))
    assert first > second


def test_the_computers_last_turn_builds_high_enough_to_catch_up_with_them():
    state = contested(4, "", "B2:1")
    state = standing_on(state, "H4 B4")._replace(seat=1, ap=3, shown=(), stock=((0,) * 4, (1, 1, 1, 0)))
    state = state._replace(doubles=0, singles=0)
    for action in choose(MEXICA, state, "normal", 1):
        state = MEXICA.apply(state, action)
    assert state.over and state.scores == (0, 10)
