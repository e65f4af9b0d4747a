"""Several actions in one text, other alphabets, and words that belong to other commands."""

import pytest

from engine.errors import Unreadable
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
        ("Undo", "tap Undo or use /undo"),
        ("unod", "Did you mean “undo”?"),
        ("/hint", "use /hint"),
        ("go b4 end", "put a ; before it"),
        ("go д4", "“д” means nothing"),
        ("канал", "“канал” is no action"),
    ],
)
def test_a_word_that_is_not_understood_is_pointed_the_right_way(key, text, says):
    with pytest.raises(Unreadable) as refusal:
        GUIDES[key].read({"mexica": mexica, "tikal": tikal}[key](), text)
    assert says in str(refusal.value)
