"""A lesson shows only the keys that have been taught, and those are enough to solve it."""

import pytest

from bot.model import Progress
from bot.people.lesson_progress import Learner
from engine.guide.pages import Described, Key, KeyList, Look, Page
from engine.history import History
from engine.registry import GAMES
from render.wording.help_pages import lessons
from render.wording.lessons import answered, judge
from render.wording.taught_keys import only_taught

FOUND, CANAL = Key("Found", phrases=("found B2",)), Key("Canal", phrases=("canal D2",))
BOTH = Key("Close and found", phrases=("canal D2", "found B2"))
TO_CANALS, TO_EITHER = Key("Canals", "canal", verbs=("canal",)), Key("Go", "go", verbs=("canal", "found"))
ARROW, GAP = Key("→", "pad"), Key("·", look=Look.OFF)


def left_of(*blocks):
    return only_taught(Page(blocks), {"found"}).blocks


def test_a_key_that_plays_needs_all_its_verbs_and_one_that_opens_a_page_needs_any():
    assert left_of((FOUND, CANAL, BOTH), (TO_CANALS, TO_EITHER, ARROW)) == ((FOUND,), (TO_EITHER, ARROW))
    assert only_taught(Page(((BOTH,),)), {"canal", "found"}).keys == [BOTH]


def test_an_emptied_row_or_list_goes_and_texts_stay():
    lists = KeyList("Which?", ((CANAL, ""), (FOUND, ""))), KeyList("Where?", ((CANAL, ""),))
    rows = (CANAL,), (TO_CANALS._replace(look=Look.OFF),)
    wanted = "A text", Described("In words"), KeyList("Which?", ((FOUND, ""),))
    assert left_of("A text", *rows, Described("In words"), *lists) == wanted


def test_a_pad_keeps_its_grid():
    assert left_of((CANAL, GAP, FOUND)) == ((CANAL._replace(look=Look.OFF), GAP, FOUND),)


def playing_keys(game, state, taught):
    """The phrases of all that plays on the pages that a learner can open. Drawing a district has no end."""
    addresses = [""]
    if "end" in taught:
        yield ("end",)
    for address in addresses:
        for key in only_taught(game.guide.page(state, address), taught).keys:
            if key.phrases:
                yield key.phrases
            elif key.opens not in addresses and not key.opens.startswith("draw"):
                addresses.append(key.opens)


@pytest.mark.parametrize(
    ("key", "number"), [(game, number) for game in GAMES for number in range(len(lessons(game)))]
)
def test_each_step_of_a_lessons_solution_can_be_tapped_with_the_keys_that_are_left(key, number):
    game, learner = GAMES[key], Learner(key, Progress(lesson=number))

    def after(attempt, phrases):
        for phrase in phrases:
            attempt = answered(learner.lesson, attempt.then(*game.guide.read(attempt.state, phrase)))
        return attempt

    attempt = History(game, learner.lesson.position)
    for phrase in learner.lesson.solution.split("; "):
        wanted, keys = after(attempt, [phrase]), playing_keys(game, attempt.state, learner.taught)
        assert any(after(attempt, phrases).state == wanted.state for phrases in keys), phrase
        attempt = wanted
    assert judge(learner.lesson, attempt).outcome == "met"
