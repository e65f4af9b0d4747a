"""Several actions in one text, other alphabets, and words that belong to other commands."""

import pytest

from engine.errors import Unreadable
from engine.guide.phrases import DID_YOU_MEAN, MEANS_NOTHING, NO_ACTION, PUT_SEMICOLON, USE_COMMAND, USE_UNDO
from harness.messages import holds
from tests.engine.guide.positions import GUIDES, after, entries, mexica, tikal


@pytest.mark.parametrize(
    ("key", "text", "phrases"),
    [
        ("mexica", "canal d2 d3, canal b3 c3", ["canal d2 d3", "canal b3 c3"]),
        ("mexica", "canal d2, d3，Go e5. End", ["canal d2, d3", "Go e5", "End"]),
        ("mexica", "go e5, and then build a temple 2 & found", ["go e5, and", "build a temple 2", "found"]),
        ("mexica", "canal d2 and d3", ["canal d2 and d3"]),
        ("mexica", "go p8, noble", ["go p8, noble"]),
        ("mexica", "then save", ["then save"]),
        ("tikal", "send 2 workers and my leader to a4, dig", ["send 2 workers and my leader to a4", "dig"]),
        ("tikal", "send 2 to camp", ["send 2 to camp"]),
        ("tikal", "swap jade, mask", ["swap jade, mask"]),
    ],
)
def test_a_joint_parts_phrases_only_before_a_verb(key, text, phrases):
    assert GUIDES[key].split(text) == phrases


@pytest.mark.parametrize("square", ["С4", "с4", "4С", "С 4"])
def test_a_cyrillic_letter_is_read_as_the_latin_one_that_it_looks_like(square):
    assert entries("mexica", mexica(), f"сanal {square}") == "canal C4"
    assert entries("tikal", after("tikal", "draw 4"), f"place tile {square} rotation 2") == "place C4 2"


@pytest.mark.parametrize("square", ["d۴", "d٤", "d४", "ｄ４", "۴d"])
def test_a_digit_of_another_script_is_read_as_its_number(square):
    assert entries("mexica", mexica(), f"canal {square}") == "canal D4"


def test_look_alikes_go_by_shape_and_not_by_sound():
    assert [GUIDES["mexica"].read_place(f"{letter}8") for letter in "ВвНРΡΗ"] == [
        "B8",
        "B8",
        "H8",
        "P8",
        "P8",
        "H8",
    ]


@pytest.mark.parametrize("phrase", ["temple h5 level 2", "temple 2 levels on h5", "temple size 2 at h5"])
def test_a_height_goes_by_many_names(phrase):
    assert entries("mexica", mexica(), phrase) == "temple H5 2"


@pytest.mark.parametrize("key", GUIDES)
@pytest.mark.parametrize(
    ("text", "says"),
    [
        ("Undo", USE_UNDO),
        ("unod", DID_YOU_MEAN(word="undo")),
        ("/hint", USE_COMMAND(command="hint")),
        ("go b4 end", PUT_SEMICOLON),
        ("go д4", MEANS_NOTHING(word="д")),
        ("канал", NO_ACTION(word="канал")),
    ],
)
def test_a_word_that_is_not_understood_is_pointed_the_right_way(key, text, says):
    with pytest.raises(Unreadable) as refusal:
        GUIDES[key].read({"mexica": mexica, "tikal": tikal}[key](), text)
    assert holds(refusal.value.message, says)
