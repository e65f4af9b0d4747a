"""Mexica's lessons fit a screen, and can be solved with the keys that they show."""

import pytest

from engine.history import History
from engine.mexica.game import MEXICA
from engine.mexica.guide import GUIDE
from engine.mexica.guide.console import page
from engine.mexica.guide.console.enclosing import OUTLINE
from engine.mexica.guide.console.first_page import ENCLOSE, GO_TO_DISTRICT, SAVE_AND_END, TEMPLE
from engine.mexica.guide.console.founding import FOUND_DISTRICT
from engine.mexica.guide.console.outline_page import CLOSE_AND_FOUND, GO_CLOSE_AND_FOUND
from engine.mexica.guide.console.temples import TEMPLE_OF_HEIGHT
from engine.mexica.guide.console.visiting import GO_AND_BUILD, GO_AND_FOUND
from engine.words import ENGLISH
from render.mexica.wording.lessons import OUT_OF_REACH, UNFOUNDED, lessons
from render.wording.lessons import answered, judge
from render.wording.taught_keys import only_taught
from tests.engine.mexica.guide.tapping import key_of, labels, unpriced

#: The console's own button, which a lesson has once `end` is taught.
END_TURN = object()
TAPS = (
    [FOUND_DISTRICT],
    [ENCLOSE, OUTLINE(name="A"), CLOSE_AND_FOUND],
    [GO_TO_DISTRICT, GO_AND_FOUND],
    [TEMPLE_OF_HEIGHT(height=4)],
    [SAVE_AND_END(n=2)],
    [GO_TO_DISTRICT, "B2", GO_AND_BUILD(height=2)],
    [GO_TO_DISTRICT, GO_AND_BUILD(height=3), END_TURN],
    [ENCLOSE, OUTLINE(name="A"), GO_CLOSE_AND_FOUND],
)


def taught_page(number, state, address):
    """The page with only the keys that this lesson and those before it have taught."""
    taught = {verb for lesson in lessons()[: number + 1] for verb in lesson.verbs}
    return only_taught(page(state, address), taught)


def played(lesson, attempt, phrases):
    for phrase in phrases:
        attempt = answered(lesson, attempt.then(*GUIDE.read(attempt.state, phrase)))
    return attempt


@pytest.mark.parametrize("number", range(len(lessons())))
def test_a_lesson_is_solved_with_the_keys_that_it_shows(number):
    lesson, address = lessons()[number], ""
    attempt = History(MEXICA, lesson.position)
    for label in TAPS[number]:
        key = None if label is END_TURN else key_of(taught_page(number, attempt.state, address), label)
        attempt, address = played(lesson, attempt, key.phrases if key else ["end"]), key.opens if key else ""
    assert judge(lesson, attempt).outcome == "met"


def test_the_first_lessons_show_nothing_that_they_have_not_taught():
    first, second, third = (taught_page(number, lessons()[number].position, "") for number in range(3))
    assert (len(first.keys), len(second.keys)) == (2, 2)
    assert unpriced(first.keys[-1].label) == FOUND_DISTRICT and TEMPLE not in labels(third)


def test_every_outline_of_the_second_lesson_can_be_founded_without_moving():
    state = lessons()[1].position
    sheet = taught_page(1, state, "enclose")
    assert len(sheet.keys) == len(sheet.alternatives) + 1 > 3
    for each in sheet.alternatives:
        assert key_of(taught_page(1, state, key_of(sheet, OUTLINE(name=each.label)).opens), CLOSE_AND_FOUND)


def test_a_lesson_never_has_more_than_330_characters_of_teaching_and_task():
    for lesson in lessons():
        remarks = (mistake.remark for mistake in lesson.mistakes)
        for texts in (*((text, lesson.aim) for text in (lesson.idea, *remarks)), (lesson.well_done,)):
            assert sum(len(ENGLISH.plain(text).replace("**", "")) for text in texts) <= 330, lesson.title


@pytest.mark.parametrize(
    ("phrases", "is_too_far"),
    [
        ("teleport B4; end", False),
        ("teleport B4; canal B3 C3", False),
        ("teleport C2; canal A3 B3; end", False),
        ("teleport B4; go B3", False),
        ("teleport E3", True),
        ("end", True),
    ],
)
def test_the_third_lesson_says_that_the_district_is_out_of_reach_only_to_someone_who_is_not_in_it(
    phrases, is_too_far
):
    lesson = lessons()[2]
    remark = judge(lesson, played(lesson, History(MEXICA, lesson.position), phrases.split("; "))).remark
    assert (remark == OUT_OF_REACH) == is_too_far
    assert (remark == UNFOUNDED) == (phrases == "teleport B4; end")
