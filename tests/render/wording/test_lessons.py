import pytest

from bot.model import Progress
from bot.people.lesson_progress import Learner
from engine.registry import GAMES
from render.wording.help_pages import lessons
from render.wording.lessons import LEARNER, judge

EVERY_LESSON = pytest.mark.parametrize(
    ("game", "number"), [(game, number) for game in GAMES for number in range(len(lessons(game)))]
)


def verdict_after(game, number, phrases):
    learner = Learner(game, Progress(lesson=number))
    for phrase in phrases.split("; ") if phrases else ():
        learner.move([phrase])
    return judge(learner.lesson, learner.attempt(learner.lesson))


@EVERY_LESSON
def test_the_solution_meets_the_aim_with_its_last_move_and_not_before(game, number):
    lesson = lessons(game)[number]
    assert lesson.position.to_move == LEARNER and verdict_after(game, number, "") == ("open", "")
    assert verdict_after(game, number, lesson.solution) == ("met", lesson.well_done)


@EVERY_LESSON
def test_each_usual_mistake_gets_its_own_words_and_does_not_pass(game, number):
    assert lessons(game)[number].mistakes
    for mistake in lessons(game)[number].mistakes:
        outcome, said = verdict_after(game, number, mistake.example)
        assert outcome != "met" and said == mistake.remark


@EVERY_LESSON
def test_ending_the_turn_at_once_passes_nothing(game, number):
    first = "place B3 0; " * ((game, number) == ("tikal", 0))
    assert verdict_after(game, number, f"{first}end").outcome == "over"


def test_moves_that_no_longer_fit_their_lesson_are_dropped():
    learner = Learner("mexica", Progress(moves=[["teleport A1"]]))
    assert learner.attempt(learner.lesson).steps == () and learner.progress.moves == []
