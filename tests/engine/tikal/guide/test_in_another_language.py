"""All that Tikal says can be worded in another language, and no English is left in it."""

import re
from functools import cache

import pytest

from engine.errors import Refusal
from engine.guide.pages import KeyList
from engine.tikal.game import TIKAL
from engine.tikal.rules.transitions import cost
from engine.words import seated
from harness import sample_games
from harness.pseudo_language import PSEUDO
from render.tikal.wording.narration import NARRATOR
from tests.engine.guide.crawling import crawl
from tests.engine.guide.positions import COMMANDS, sample, tikal
from tests.engine.tikal.guide.page_reading import described, is_text
from tests.engine.tikal.guide.typed_mistakes import MISTAKES
from tests.engine.tikal.rules.expedition import refusal
from tests.engine.tikal.rules.test_refusals import CASES

NAMES = ("Аня", "Боря", "Вера", "Гоша")
GAMES = ("tikal-2", "tikal-3-auction", "tikal-4")
#: What players type stays in English: code, commands, and words in quotation marks.
TYPED = re.compile(r"`[^`]*`|/[a-z]+|“[^”]*”")


def check(*texts):
    for text in texts:
        worded = PSEUDO.plain(seated(text, NAMES))
        assert not re.search(r"[A-Za-z]{2}|[{}]", TYPED.sub("", worded)), worded


@cache
def positions():
    played = [step.before for name in GAMES for step in sample_games.sample(name).steps[::97]]
    return [*sample("tikal", 2), *played]


def test_pages():
    for state in positions():
        for page in crawl(TIKAL, TIKAL.guide.page, state, cost).pages.values():
            check(*filter(is_text, page.blocks), *(it.label for it in (*page.keys, *page.marks)))
            check(described(page), *(each.caption for each in page.alternatives))
            for block in page.blocks:
                if isinstance(block, KeyList):
                    check(block.prompt, *(note for _, note in block.lines))


def test_notes_of_suggestions():
    for state in positions():
        for verb in TIKAL.guide.verbs(state):
            filled = {}
            for option in COMMANDS["tikal"][verb].split()[1:]:
                for others in ({}, filled):
                    suggestions = TIKAL.guide.complete(state, verb, option, "", others)
                    check(*(note for _, note in suggestions))
                filled[option] = suggestions[0][0]


def test_refusals():
    check(*(refusal(state, entry).message for state, entry, _ in CASES.values()))
    for log, phrase, _, _ in MISTAKES:
        with pytest.raises(Refusal) as refused:
            TIKAL.guide.read(tikal(log), phrase)
        check(refused.value.message)


def test_descriptions_of_positions():
    for state in positions():
        names = NAMES[: state.players]
        check(NARRATOR.progress(state), NARRATOR.glance(state), NARRATOR.what_pays(state))
        check(NARRATOR.board(state, names), NARRATOR.close_up(state, names, "B4"))
        check(*NARRATOR.holdings(state, 0), NARRATOR.first_turn(state))
        check(NARRATOR.status(state, names), NARRATOR.scoring(state, names)[0])
        for award in TIKAL.standing(state):
            check(NARRATOR.subject(award), *NARRATOR.award(state, award, names))


@pytest.mark.parametrize("name", GAMES)
def test_deeds_by_turn_and_by_step(name):
    history = sample_games.sample(name)
    for steps in (*history.turns(), *([step] for step in history.steps)):
        for deed in NARRATOR.deeds(steps, NAMES):
            check(deed.did, deed.would)


def test_help_lessons_and_options():
    check(NARRATOR.ap_table, NARRATOR.greater_lead(subject="A4", lead=2, was=1))
    check(*(source(points=2) for source in NARRATOR.sources.values()))
    check(*(tie_break(won=2, lost=1) for tie_break in NARRATOR.tie_breaks))
    for value in TIKAL.options["auction"]:
        check(NARRATOR.option_labels["auction"][value], *NARRATOR.options({"auction": value}))
    for page in NARRATOR.help_pages():
        check(page.title, page.text)
    for lesson in NARRATOR.lessons():
        check(lesson.title, lesson.idea, lesson.signs, lesson.aim, lesson.well_done)
        check(*(mistake.remark for mistake in lesson.mistakes))
