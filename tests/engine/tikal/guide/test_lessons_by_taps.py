"""Tikal's lessons fit a phone, name real buttons, and say when they are spoiled."""

import re

import pytest

from engine.history import History
from engine.tikal.game import TIKAL
from engine.tikal.guide.console import first_page
from render.tikal.wording.lessons import GUARD_SPOILS_DIGGING, TOO_FEW_AP, lessons
from render.wording.lessons import answered, judge
from tests.engine.tikal.guide.page_reading import english

EVERY_LESSON = pytest.mark.parametrize("number", range(len(lessons())))


def after(lesson, attempt, phrases):
    for phrase in phrases:
        attempt = answered(lesson, attempt.then(*TIKAL.guide.read(attempt.state, phrase)))
    return attempt


@EVERY_LESSON
def test_no_step_of_the_solution_is_told_that_too_few_ap_are_left(number):
    lesson = lessons()[number]
    attempt = History(TIKAL, lesson.position)
    for phrase in lesson.solution.split("; "):
        attempt = after(lesson, attempt, [phrase])
        assert judge(lesson, attempt).remark != TOO_FEW_AP


@EVERY_LESSON
def test_teaching_and_task_together_fit_a_screen(number):
    lesson = lessons()[number]
    for text in (lesson.idea, *(mistake.remark for mistake in lesson.mistakes)):
        assert len(english(text)) + len(english(lesson.aim)) <= 330
    assert len(english(lesson.well_done)) <= 330


def test_the_buttons_that_lessons_name_are_on_the_first_page():
    words = " ".join(english(text) for lesson in lessons() for text in (lesson.idea, lesson.aim))
    # A bold word with a capital is a button, or the learner's colour.
    named = set(re.findall(r"\*\*([A-Z][a-z]+)\*\*", words)) - {"Red"}
    assert named and named <= {english(label) for label in first_page.OPENERS.values()}


@pytest.mark.parametrize(
    ("phrases", "remark"),
    [
        ("send C4; guard C4", GUARD_SPOILS_DIGGING),
        ("send C4; dig C4; guard C4", GUARD_SPOILS_DIGGING),
        ("send C4; dig C4; go C4 B4", TOO_FEW_AP),
        ("deploy A5 2", ""),
        ("deploy A5 3", TOO_FEW_AP),
    ],
)
def test_the_lesson_on_digging_says_when_it_is_spoiled(phrases, remark):
    lesson = lessons()[3]
    assert judge(lesson, after(lesson, History(TIKAL, lesson.position), phrases.split("; "))) == (
        "open",
        remark,
    )
