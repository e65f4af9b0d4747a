"""All that Mexica says can be worded in another language, and none of it stays English."""

import re
from functools import cache

import pytest

from engine.errors import Refusal
from engine.guide.pages import Described, KeyList
from engine.mexica.game import MEXICA
from engine.mexica.guide import GUIDE
from engine.mexica.guide.console import page
from engine.mexica.guide.typed.grammar import GRAMMAR
from engine.mexica.rules.refusals import Rule
from engine.words import seated
from harness.pseudo_language import PSEUDO
from harness.sample_games import decisions, sample, spread
from render.drawing import lettering, pictures
from render.mexica.wording.narration import NARRATOR
from render.scene import Scene
from render.wording import recap, scores, text_view
from tests.engine.guide.positions import COMMANDS
from tests.engine.mexica.rules.island import refusal
from tests.engine.mexica.rules.refusal_cases import CASES

NAMES = ("Аня", "Боря", "Вера", "Гена")
GAMES = ("mexica-2-all-pass", "mexica-2-printed", "mexica-3-other-options", "mexica-4")
#: What is the same in every language: code, commands, the game's name, and the name of a square or outline.
_NEUTRAL = re.compile(r"`[^`]*`|/[a-z]+|Mexica|\b[A-U]\d*\b")


def english_in(texts):
    worded = (_NEUTRAL.sub("", PSEUDO.plain(seated(text, NAMES))) for text in texts)
    return {word for text in worded for word in re.findall(r"[A-Za-z]+", text)}


def scene_of(state, **fields):
    return Scene("mexica", state, NAMES[: state.players], **fields)


@cache
def positions():
    return [whole.cut(length).state for whole in map(sample, GAMES) for length in spread(4, decisions(whole))]


def said_on_pages(state):
    addresses = ["", "draw", "draw::B2.11", "draw::B2.2f", "draw::B2.23", "draw::F6.2f"]
    for address in addresses:
        shown = page(state, address)
        yield from (mark.label for mark in shown.marks)
        yield from (each.caption for each in shown.alternatives)
        for block in shown.blocks:
            if isinstance(block, Described):
                yield block.text
            elif isinstance(block, KeyList):
                yield from (block.prompt, *(text for key, note in block.lines for text in (key.label, note)))
            else:
                yield from (key.label for key in block) if isinstance(block, tuple) else [block]
        # The arrows only repeat a pad, and the map reaches all its windows.
        onward = (key.opens for key in shown.keys if not key.phrases and key.label not in tuple("←↑↓→"))
        onward = (opens for opens in onward if not opens.startswith("draw"))  # It has endless pages.
        addresses += [opens for opens in dict.fromkeys(onward) if opens not in addresses]


def test_the_console():
    assert not english_in(text for state in positions() for text in said_on_pages(state))


def test_the_notes_of_suggestions_keep_only_the_names_of_options():
    notes = [
        note
        for state in positions()
        for verb, command in COMMANDS["mexica"].items()
        for option in command.split()[1:]
        for _, note in GUIDE.complete(state, verb, option, "", {})
    ]
    assert len(notes) > 100
    assert english_in(notes) <= {"direction", "height", "source", "square"}
    assert not english_in(map(GUIDE.free_gain, positions()))


def test_the_rules_refusals():
    assert not english_in(refusal(*CASES[rule][:2]).message for rule in Rule)


def test_refusals_of_phrases_keep_only_the_words_that_are_typed():
    refusals = []
    for state in positions():
        for phrase in (
            "start",
            "go t7",
            "walk h4",
            "bridge o7 ns ew",
            "bridge e5 o6",
            "temple",
            "found",
            "go",
        ):
            try:
                GUIDE.read(state, phrase)
            except Refusal as refused:
                refusals.append(refused.message)
    assert len(refusals) > 50
    assert english_in(refusals) <= {*GRAMMAR.forms, "ns", "from"}


@pytest.mark.parametrize("name", GAMES)
def test_the_story_of_a_game(name):
    whole = sample(name)
    names, said = scene_of(whole.state).names, [scores.result(scene_of(whole.state))]
    for turn in whole.turns():
        said += (recap.tell("mexica", turn, names, you) for you in (None, 0, recap.ONLOOKER))
        said += scores.scorings("mexica", turn, names)
    said += (scores.status(scene_of(step.before)) for step in whole.steps)
    assert not english_in(said)


def test_the_scores_and_the_text_view():
    for state in positions():
        scene, close_ups = scene_of(state), (scene_of(state, zoom=at) for at in ("B2", "H7", "O7"))
        views = map(text_view.text_view, (scene, *close_ups))
        subjects = map(NARRATOR.subject, MEXICA.standing(state))
        assert not english_in([scores.breakdown(scene), text_view.alt_text(scene), *views, *subjects])


def test_the_help_the_lessons_and_the_options():
    said = [NARRATOR.ap_table, NARRATOR.first_turn(positions()[0]), NARRATOR.proposals_label]
    said += (text for shown in NARRATOR.help_pages() for text in (shown.title, shown.text))
    for lesson in NARRATOR.lessons():
        said += (lesson.title, lesson.idea, lesson.signs, lesson.aim, lesson.well_done)
        said += (mistake.remark for mistake in lesson.mistakes)
    said += (text for options in MEXICA.rule_sets.values() for text in NARRATOR.options(options))
    said += (
        NARRATOR.option_labels[name][value] for name, values in MEXICA.options.items() for value in values
    )
    said += map(NARRATOR.proposal, GUIDE.proposable(positions()[0]))
    assert not english_in(said)


def test_the_pictures(monkeypatch):
    written, fitted = set(), lettering.fitted
    monkeypatch.setattr(lettering, "fitted", lambda text, *room: written.add(text) or fitted(text, *room))
    for state in positions()[::2]:
        pictures.board_png(PSEUDO, scene_of(state, marks=page(state, "move").marks))
    assert len(written) > 50
    assert not english_in(written)
