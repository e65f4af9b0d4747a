"""The blind reading, on the sample games."""

import json

import pytest
from PIL import Image

from benchmarks import reading
from harness.sample_games import four_players


@pytest.fixture
def sheets(monkeypatch):
    monkeypatch.setattr(reading, "_played", lambda key, rng: four_players(key))
    return list(reading.sheets(1, "grey"))


def test_a_reader_gets_small_pictures_a_legend_and_questions_but_no_key(sheets, tmp_path):
    reading.write(folder := tmp_path / "grey", sheets)
    questions = json.loads((folder / "questions.json").read_text())
    assert {path.name for path in folder.iterdir()} == {*questions, "questions.json", "legend.md"}
    assert {((image := Image.open(folder / name)).width, image.mode) for name in questions} == {(400, "L")}
    assert [list(asked.values()) for asked in questions.values()] == [
        [question.text for question in sheet.questions] for sheet in sheets
    ]
    assert (folder / "legend.md").read_text("utf-8").count("**triangle**") == 2


def test_answers_are_scored_by_kind_whatever_their_case_and_order(sheets):
    key = [question.answer for sheet in sheets for question in sheet.questions]
    answers = {str(n): ",".join(answer.upper().split(", ")[::-1]) for n, answer in enumerate(key, 1)}
    del answers["1"]
    answers["2"] = 99
    _, turns, *others, _, first, second = reading.score(answers, sheets)
    assert turns == "| turn, AP and points | 22 of 24 | 92% |"
    assert others and all(row.endswith("| 100% |") for row in others)
    assert first.startswith("1, mexica-opening.png: Whose turn") and "Read “99”" in second
