import re
from dataclasses import replace

import pytest

from engine.coach.review import Review, Turn, as_played
from engine.coach.tries import Judgement, Verdict
from render.wording import costly_turns, reviews
from tests.engine.coach.costly import costly
from tests.render.wording.told_games import worded

NAMES = ("Ana", "Ben")


def answer(name, number):
    history, turn = costly(name, number)
    return worded(costly_turns.answer(history, Review((turn,)), turn, NAMES))


def review_with(history, turn, before=(0.8, 0.2), after=(0.3, 0.7)):
    """A review in which only that turn is judged, and nothing else changes the chances."""
    turns = [Turn(n, before if n < turn.number else after) for n in range(1, len(history.turns()) + 1)]
    turns[turn.number - 1] = replace(turn, chances=after)
    return Review(tuple(turns))


def test_neither_the_question_nor_the_overview_depends_on_the_better_turn():
    history, turn = costly("tikal-2", 21)
    blind = replace(turn, better=("nonsense",), missed=(), sequels=())
    question = costly_turns.question(history, blind, NAMES)
    assert question == costly_turns.question(history, turn, NAMES)
    assert f"cost Ana about {round(turn.cost)} points" in worded(question) and "D1" in worded(question)
    overview = reviews.overview(history, review_with(history, blind), NAMES)
    assert overview == reviews.overview(history, review_with(history, turn), NAMES)
    scene = costly_turns.question_scene(history, blind, NAMES)
    assert scene.state == as_played(history, turn)[0].before and not scene.trail and not scene.marks


def test_the_answer_names_a_guard_on_a_temple_that_the_same_turn_takes():
    told = answer("tikal-2", 21)
    assert "the temple on C4 would pay 9 instead of 0 to Ana" in told
    assert "the temple on C4 for good, which makes 9 points sure at each of 3 scorings, or 27 in all" in told


def test_the_answer_to_a_scoring_turn_says_what_each_scores_and_what_the_better_gives_up():
    told = answer("tikal-2", 24)
    why, gives_up = told.split("**It gives up:**")
    assert re.search(r"It scores \d\d points instead of 11\.", why) and "No points change" not in told
    assert "D5 would pay 0 instead of 3 to Ben" in gives_up and "D5 would" not in why


def test_a_turn_that_changes_no_points_is_explained_by_what_it_prepares():
    told = answer("mexica-2", 38)
    assert "It prepares the next turn." in told and "would pay 49 instead of 25 to Ben" in told


def test_a_turn_that_opens_a_district_to_the_rival_is_explained_by_the_reply():
    told = answer("mexica-2", 29)
    assert "It leaves Ben less." in told and "5 points at once for Ben" in told


def test_a_lucky_find_is_no_reason():
    told = answer("tikal-2", 2)
    assert (
        "It has 1 treasure instead of 0" in told and "treasures would pay" not in told.split("next turn")[0]
    )


def test_the_answer_names_the_other_turns_with_that_mistake():
    history, turn = costly("tikal-2", 21)
    others = [replace(turn, number=number, cost=cost) for number, cost in ((19, None), (23, 9), (25, 1))]
    told = worded(costly_turns.answer(history, Review((turn, *others)), turn, NAMES))
    assert told.endswith("The same chance was missed in turns 19 and 23.")


def test_the_largest_swing_is_told_with_its_effect_and_its_cause():
    history, turn = costly("tikal-2", 24)
    told = worded(reviews.largest_swing(history, review_with(history, turn, (0.3, 0.7), (0.98, 0.02)), NAMES))
    assert "In turn 24, Ben's chance to win went from 70% to 2%." in told
    assert "B5 would pay 0 instead of 10 to Ben" in told and told.endswith("the turn was a mistake.")
    good = review_with(history, replace(turn, gap=0, cost=None))
    assert "mistake" not in worded(reviews.largest_swing(history, good, NAMES))
    assert not reviews.largest_swing(history, review_with(history, turn, (0.5, 0.5), (0.51, 0.49)), NAMES)


def test_a_swing_in_another_s_turn_is_put_down_to_nobody():
    history, _ = costly("tikal-2", 24)
    told = worded(
        reviews.overview(history, review_with(history, Turn(24, (), left_out="made by another")), NAMES)
    )
    assert "In turn 24" in told and "Ben moved" not in told and "I did not judge 1 turn" in told


@pytest.mark.parametrize(
    ("verdict", "gain", "figures"),
    [
        (Verdict.AS_PLAYED, 0, ["10"]),
        (Verdict.WORSE, -4, ["4"]),
        (Verdict.NO_BETTER, 1, []),
        (Verdict.BETTER_BUT_SHORT, 4, ["4", "6"]),
        (Verdict.AS_GOOD_AS_COMPUTER, 9, ["9"]),
        (Verdict.BETTER_THAN_COMPUTER, 15, ["5", "15"]),
    ],
)
def test_a_verdict_gives_its_figures_without_a_sign(verdict, gain, figures):
    assert re.findall(r"-?\d+", worded(costly_turns.verdict(Judgement(verdict, gain, gain - 10)))) == figures
