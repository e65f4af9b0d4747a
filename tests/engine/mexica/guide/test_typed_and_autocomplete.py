"""Typing, shortcuts, menus and autocomplete in Mexica."""

import re

import pytest

from engine.bits import members
from engine.errors import Ambiguous, Illegal, Unreadable
from engine.mexica.guide import GUIDE
from engine.mexica.guide.typed.reading import Shortcut
from engine.mexica.rules.actions import Start
from engine.mexica.rules.board import SQUARES
from engine.mexica.rules.movement import roaming
from engine.mexica.rules.refusals import Rule
from engine.mexica.rules.state import Phase
from tests.engine.guide.positions import after, choices, entries, mexica, played, sample

DEALT = "deal 3 4 5 6 8 9 11 13"
CANAL = "canal E5"
#: The first player stands on B2, in a district of three.
CORNER = "teleport B2; end; end; canal D2; canal B3 C3"
#: The first player's noble is on H6, a step from a bridge whose canal leads to another.
WATERWAY = "canal H5 I5; canal J5 K5; canal L5 M5; bridge H5 ns; bridge M5 ns; end; end"
ALL_BRIDGES = (
    "canal B10 C10; canal D10 E10; canal F10 G10; canal H10 I10; end; "
    + "; ".join(f"bridge {column}10 ns" for column in "CDEFGH")
    + "; end; bridge I10 ns; bridge O6 ew; bridge O7 ew; bridge O8 ew; bridge O9 ew; end; canal E5"
)


def values(state, verb, option, typed="", **others):
    return [value for value, _ in GUIDE.complete(state, verb, option, typed, others)]


@pytest.mark.parametrize(
    "phrase",
    [
        "canal D2 D3",
        "  CANAL   d2,d3 ",
        "canal d2-d3",
        "canal d2d3",
        "canal 2d 3d",
        "canal 2d3d",
        "canal d 2 d 3",
        "canal 2 d 3 d",
        "ｃａｎａｌ　Ｄ２　Ｄ３",
        "canal d2—d3",
        "canal d2 – d3",
        "canal d2→d3",
        "canal d2 ➡️ d3",
        "canal d2->d3",
        "canal d3 d2",
        "canal d02 d03.",
        "dig a canal from d2 to d3",
        "/mexica canal d2 & d3",
    ],
)
def test_a_double_canal_is_read_however_it_is_typed(phrase):
    assert entries("mexica", mexica(), phrase) == "canal D2 D3"


@pytest.mark.parametrize(
    ("log", "phrase", "meant"),
    [
        ("", "temple 3 f4", "temple F4 3"),
        ("", "temple 3f4", "temple F4 3"),
        ("", "temple 4f 3", "temple F4 3"),
        ("", "temple f 4 3", "temple F4 3"),
        ("", "build a temple of height three on f 4", "temple F4 3"),
        (CANAL, "bridge e5 n-s", "bridge E5 ns"),
        (CANAL, "bridge e5ns", "bridge E5 ns"),
        (CANAL, "bridge north–south on e 5", "bridge E5 ns"),
        (CANAL, "bridge 5e W/E", "bridge E5 ew"),
        ("", "bridge o7", "bridge O7 ew"),
        (ALL_BRIDGES, "bridge from o6 to e5 ns", "bridge E5 ns from O6"),
        ("", "move to h4", "walk H5; walk H4"),
        ("", "go t7", "teleport T7"),
        (WATERWAY, "go m4", "walk H5; boat M5; walk M4"),
        (CORNER, "found", "found B1"),
        ("", "save a token", "save"),
        ("", "End turn", "end"),
    ],
)
def test_a_phrase_stands_for_its_entries(log, phrase, meant):
    assert entries("mexica", mexica(log), phrase) == meant


@pytest.mark.parametrize(
    ("log", "phrase", "kind", "says"),
    [
        ("", "", Unreadable, "Name an action: start, canal"),
        ("", "cannal d2", Unreadable, "Did you mean “canal”?"),
        ("", "x" * 150, Unreadable, f"“{'x' * 20}” is no action. Begin with start"),
        ("", "go " * 100, Unreadable, "300 characters"),
        ("", "canal z9", Unreadable, "columns run from A to U"),
        ("", "canal d2 d2", Unreadable, "two different squares"),
        ("", "canal d2 d3 d4", Unreadable, "a square too many. Write it like “canal D2 D3”"),
        ("", "canal d2 ← d3", Unreadable, "“←” means nothing"),
        ("", "go", Unreadable, "A square is missing"),
        ("", "temple f4 -1", Unreadable, "below 0"),
        ("", "temple f4 1.5", Unreadable, "a number too many"),
        (CANAL, "bridge e5 nort", Unreadable, "Did you mean “north”?"),
        ("", DEALT, Unreadable, "left to chance"),
        ("", "resign 1", Unreadable, "/game resign"),
        ("", "temple 3 f 4", Ambiguous, "F4 or F3?"),
        ("", "temple f4", Ambiguous, "How high: 1, 2, 3 or 4?"),
        (CANAL, "bridge e5", Ambiguous, "north–south or east–west?"),
        ("", "bridge o7 ns ew", Ambiguous, "north–south or east–west?"),
        (ALL_BRIDGES, "bridge e5 o6 ns", Ambiguous, "Which square does the bridge leave?"),
        (ALL_BRIDGES, "bridge e5 ns", Illegal, "Name a free one to move"),
        ("canal B1", "bridge b1", Illegal, "two opposite sides"),
        ("", "bridge e5", Illegal, "E5 is dry land"),
        ("", "found", Illegal, "192 squares; the tokens on show are 3, 4"),
        ("", "temple 5", Illegal, "1 to 4 high"),
        ("temple F4 4", "temple 3", Illegal, "costs 3 AP; you have 2 AP"),
        (f"{WATERWAY}; walk H5", "temple 1", Illegal, "on a bridge"),
        (f"{CORNER}; found B1; temple C2 1", "temple 1", Illegal, "no empty square"),
        ("save; save; temple F4 1", "go h8", Illegal, "a noble is on it"),
        ("temple F4 2", "go t7", Illegal, "T7, by teleport, costs 5 AP; you have 4 AP"),
        ("", "walk h4", Illegal, "“go H4” finds the cheapest way there, for 2 AP."),
        ("", "noble g7", Illegal, "already on the island"),
    ],
)
def test_a_refusal_says_what_is_wrong(log, phrase, kind, says):
    with pytest.raises(kind) as refusal:
        GUIDE.read(mexica(log), phrase)
    assert says in str(refusal.value)


def test_nothing_but_a_start_square_is_taken_before_the_nobles_stand():
    state = after("mexica", f"{DEALT}; start H6")
    assert entries("mexica", state, "noble 7g") == "start G7"
    with pytest.raises(Ambiguous, match="G7, I7 or H8"):
        GUIDE.read(state, "noble")
    with pytest.raises(Illegal) as refusal:
        GUIDE.read(state, "go e5")
    assert refusal.value.rule is Rule.START_DUE
    assert GUIDE.rehearsal(state, 0) is None
    assert GUIDE.forced(state) is None


def test_the_last_start_square_is_forced():
    state = after("mexica", f"{DEALT}; start H6; start G7; start H8", players=4)
    assert GUIDE.forced(state) == Start(SQUARES["I7"])


def test_a_place_is_read_alone():
    assert [GUIDE.read_place(text) for text in ("p8", " 8 P", "ｐ－８", "on p 8")] == ["P8"] * 4
    for text in ("", "p", "p8 p9", "v1", "3 f 4"):
        with pytest.raises(Unreadable):
            GUIDE.read_place(text)


def test_a_square_that_is_chosen_for_the_player_is_in_nobodys_way():
    chosen = 0
    for state in sample("mexica", 25):
        for choice in choices("mexica", state, "temple")[:1] + choices("mexica", state, "found")[:1]:
            if "square" not in choice.fields:
                then = played("mexica", state, GUIDE.read(state, choice.phrase))
                piece = then.built & ~state.built
                assert piece == 1 << SQUARES[re.search(r"goes on (\w+)", choice.note)[1]]
                assert not piece & state.bridge_ends
                for noble in members(state.occupied):
                    assert roaming(then, noble) == roaming(state, noble) & ~piece
                chosen += 1
    assert chosen > 25


def test_the_player_is_asked_when_no_square_is_harmless():
    state = mexica(f"{CORNER}; bridge D2 ew; temple B1 1")
    with pytest.raises(Ambiguous, match="Name C2"):
        GUIDE.read(state, "found")
    assert GUIDE.complete(state, "found", "square", "", {}) == [
        ("C2", "free, scores 2, blocks the end of a bridge")
    ]


def test_a_temples_height_says_where_it_would_go_and_that_unfounded_land_pays_nothing_yet():
    (height, note), *_ = GUIDE.complete(mexica(), "temple", "height", "", {})
    assert height == "1"
    assert re.fullmatch(r"1 AP, goes on \w+, you lead 1 to 0 for no points yet, \d in hand", note)


def test_canals_that_make_a_district_for_a_token_on_show_come_first():
    assert ("B3 C3", "1 AP, encloses 3, a token on show") in GUIDE.complete(
        mexica("canal D2"), "canal", "squares", "", {}
    )
    marked = 0
    for state in sample("mexica", 5):
        wanted = ["a token on show" in choice.note for choice in choices("mexica", state, "canal")]
        assert wanted == sorted(wanted, reverse=True)
        marked += sum(wanted)
    assert marked > 25


def test_autocomplete_follows_the_typing():
    state = mexica()
    assert values(state, "canal", "squares", "d3 d2") == ["D2 D3"]
    assert set(values(state, "canal", "squares", "3D-d")) == {"D2 D3", "D3 D4"}
    assert values(state, "canal", "squares", "d3")[0] == "D3"
    assert set(values(state, "move", "to", "a")) == {"A3", "A4", "A11", "A12", "A13"}
    assert values(state, "move", "to", "b1")[0] == "B1"
    assert set(values(state, "move", "to", "14")) == {f"{column}14" for column in "CDEFIJ"}
    assert values(state, "move", "to", "z") == values(state, "move", "to", "-1") == []
    assert values(state, "dance", "to") == values(state, "move", "dance") == []


def test_autocomplete_heeds_the_other_options():
    state = mexica(CANAL)
    assert values(state, "bridge", "square", direction="North-South") == ["E5"]
    assert values(state, "bridge", "direction", square="7 o") == ["ew"]
    assert values(state, "bridge", "direction", square="nowhere") == []
    assert values(state, "bridge", "direction", "north-s") == ["ns"]
    assert values(state, "bridge", "source") == []
    assert len(values(mexica(ALL_BRIDGES), "bridge", "source", square="e5")) == 11


def test_autocomplete_leaves_out_what_would_trap_a_rival_in_the_first_round():
    state = mexica("teleport B1; end")
    assert values(state, "temple", "square", "b2") == []
    assert values(state._replace(round=2), "temple", "square", "b2") == ["B2"]


def test_a_note_says_when_action_tokens_would_be_spent():
    state = mexica(f"{WATERWAY}; save; save; temple F4 2")
    assert GUIDE.complete(state, "move", "to", "m4", {}) == [
        ("M4", "3 AP, spends 1 action token, by foot and boat")
    ]
    with pytest.raises(Illegal) as refusal:
        GUIDE.read(state, "go t7")
    assert refusal.value.rule is Shortcut.TOO_FAR


def test_a_rehearsal_is_a_fresh_turn_in_the_round_when_it_will_come():
    state = mexica("end; save; save")
    rehearsal = GUIDE.rehearsal(state, 0)
    assert (rehearsal.phase, rehearsal.ap, rehearsal.saved, rehearsal.round) == (Phase.ACT, 6, 0, 2)
    assert GUIDE.rehearsal(mexica(), 1).round == 1
    assert GUIDE.rehearsal(state, 1) is state


def test_a_district_that_can_be_founded_is_the_likeliest_destination_and_a_scrap_is_none():
    state = mexica("canal D2; canal B3 C3; canal A4 B4; end")
    first, *others = GUIDE.complete(state, "move", "to", "", {})
    assert first == ("B1", "5 AP, by teleport, can found 3")
    assert "A3" not in dict(others)
