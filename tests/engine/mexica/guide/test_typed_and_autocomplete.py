"""Typing, shortcuts, menus and autocomplete in Mexica."""

import pytest

from engine.bits import members
from engine.errors import Ambiguous, Illegal, Unreadable
from engine.guide import phrases
from engine.guide.notes import contest, note_of
from engine.guide.pages import AP, FREE
from engine.guide.typed_text import NEGATIVE, TOO_LONG, WHICH_PLACE
from engine.mexica.guide import GUIDE
from engine.mexica.guide.autocomplete.canals_and_bridges import ENCLOSES_SIZE_ON_SHOW, LEAVES_SIZE_ON_SHOW
from engine.mexica.guide.autocomplete.temples_and_founding import FOR_NO_POINTS_YET, GOES_ON, IN_HAND, SCORES
from engine.mexica.guide.console.temples import TEMPLE_OF_HEIGHT
from engine.mexica.guide.default_squares import Harm
from engine.mexica.guide.effects.blocking import BLOCKING
from engine.mexica.guide.effects.bridges import DIRECTIONS
from engine.mexica.guide.effects.prices import SPENDS
from engine.mexica.guide.effects.travel import CAN_FOUND, Means
from engine.mexica.guide.typed.grammar import ABOUT_SQUARES, GRAMMAR
from engine.mexica.guide.typed.reading import (
    BUILD_ANYWAY,
    HOW_HIGH,
    SAME_SQUARE_TWICE,
    WHICH_DIRECTION,
    WHICH_SOURCE,
    WHICH_START,
    Shortcut,
)
from engine.mexica.rules.actions import Start
from engine.mexica.rules.board import SQUARES
from engine.mexica.rules.movement import roaming
from engine.mexica.rules.notation import NO_SQUARE
from engine.mexica.rules.refusals import A_NOBLE, Rule
from engine.mexica.rules.state import Phase
from engine.words import commas, either, listed, sentences
from harness.messages import holds
from tests.engine.guide.positions import after, choices, entries, mexica, played, sample
from tests.engine.mexica.guide.tapping import found_in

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
        ("", "", Unreadable, phrases.NAME_AN_ACTION(verbs=either(GRAMMAR.forms))),
        ("", "cannal d2", Unreadable, phrases.DID_YOU_MEAN(word="canal")),
        (
            "",
            "x" * 150,
            Unreadable,
            sentences(phrases.NO_ACTION(word="x" * 20), phrases.BEGIN_WITH(verbs=either(GRAMMAR.forms))),
        ),
        ("", "go " * 100, Unreadable, TOO_LONG(length=300)),
        ("", "canal z9", Unreadable, NO_SQUARE(word="z9")),
        ("", "canal d2 d2", Unreadable, SAME_SQUARE_TWICE),
        (
            "",
            "canal d2 d3 d4",
            Unreadable,
            sentences(ABOUT_SQUARES.too_many, phrases.WRITE_LIKE(example="canal D2 D3")),
        ),
        ("", "canal d2 ← d3", Unreadable, phrases.MEANS_NOTHING(word="←")),
        ("", "go", Unreadable, ABOUT_SQUARES.missing),
        ("", "temple f4 -1", Unreadable, NEGATIVE),
        ("", "temple f4 1.5", Unreadable, phrases.NUMBER_TOO_MANY),
        (CANAL, "bridge e5 nort", Unreadable, phrases.DID_YOU_MEAN(word="north")),
        ("", DEALT, Unreadable, phrases.LEFT_TO_CHANCE),
        ("", "resign 1", Unreadable, phrases.USE_RESIGN),
        ("", "temple 3 f 4", Ambiguous, WHICH_PLACE(first="F4", second="F3")),
        ("", "temple f4", Ambiguous, HOW_HIGH(choices=either([1, 2, 3, 4]))),
        (CANAL, "bridge e5", Ambiguous, WHICH_DIRECTION(choices=either(DIRECTIONS.values()))),
        ("", "bridge o7 ns ew", Ambiguous, WHICH_DIRECTION(choices=either(DIRECTIONS.values()))),
        (ALL_BRIDGES, "bridge e5 o6 ns", Ambiguous, WHICH_SOURCE),
        (ALL_BRIDGES, "bridge e5 ns", Illegal, Rule.NO_BRIDGES.value),
        ("canal B1", "bridge b1", Illegal, Shortcut.NO_BANKS.value),
        ("", "bridge e5", Illegal, Rule.BRIDGE_ON_LAND.value(square="E5")),
        ("", "found", Illegal, Rule.NO_TOKEN.value(n=192, shown=listed(mexica().shown))),
        ("", "temple 5", Illegal, Rule.HEIGHT.value(height=5)),
        ("temple F4 4", "temple 3", Illegal, Rule.TOO_DEAR.value(cost=3, ap=2)),
        (f"{WATERWAY}; walk H5", "temple 1", Illegal, Rule.NO_DISTRICT.value),
        (f"{CORNER}; found B1; temple C2 1", "temple 1", Illegal, Shortcut.NO_ROOM.value),
        ("save; save; temple F4 1", "go h8", Illegal, Rule.NOT_EMPTY.value(piece=A_NOBLE)),
        (
            "temple F4 2",
            "go t7",
            Illegal,
            Shortcut.TOO_FAR.value(square="T7", means=Means.TELEPORT.value, cost=5, ap=4),
        ),
        ("", "walk h4", Illegal, Shortcut.ROUNDABOUT.value(phrase="go H4", cost=2)),
        ("", "noble g7", Illegal, Rule.STARTED.value),
    ],
)
def test_a_refusal_says_what_is_wrong(log, phrase, kind, says):
    with pytest.raises(kind) as refusal:
        GUIDE.read(mexica(log), phrase)
    assert holds(refusal.value.message, says)
    assert str(refusal.value), "the facts fill the message"


def test_nothing_but_a_start_square_is_taken_before_the_nobles_stand():
    state = after("mexica", f"{DEALT}; start H6")
    assert entries("mexica", state, "noble 7g") == "start G7"
    with pytest.raises(Ambiguous) as question:
        GUIDE.read(state, "noble")
    assert question.value.message == WHICH_START(choices=either(["G7", "I7", "H8"]))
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
                [where] = found_in(choice.note, GOES_ON)
                assert piece == 1 << SQUARES[where.arguments["square"]]
                assert not piece & state.bridge_ends
                for noble in members(state.occupied):
                    assert roaming(then, noble) == roaming(state, noble) & ~piece
                chosen += 1
    assert chosen > 25


def test_a_typed_temple_goes_on_the_square_that_the_console_offers():
    compared = 0
    for state in sample("mexica", 25):
        for address in ("", "temple") if building_squares_are_harmless(state) else ():
            for key in GUIDE.page(state, address).keys:
                if holds(key.label, TEMPLE_OF_HEIGHT):
                    [tapped] = GUIDE.read(state, *key.phrases)
                    assert GUIDE.read(state, f"temple {tapped.height}") == [tapped]
                    compared += 1
    assert compared > 60


def building_squares_are_harmless(state):
    """Whether a typed temple needs no square."""
    return any("square" not in choice.fields for choice in choices("mexica", state, "temple"))


def test_the_player_is_asked_when_no_square_is_harmless():
    state = mexica(f"{CORNER}; bridge D2 ew; temple B1 1")
    with pytest.raises(Ambiguous) as question:
        GUIDE.read(state, "found")
    assert question.value.message == BUILD_ANYWAY(squares=either(["C2"]))
    assert GUIDE.complete(state, "found", "square", "", {}) == [
        ("C2", note_of(FREE, SCORES(points=2), BLOCKING[Harm.BRIDGE].note))
    ]


def test_a_temples_height_says_where_it_would_go_and_that_unfounded_land_pays_nothing_yet():
    (height, note), *_ = GUIDE.complete(mexica(), "temple", "height", "", {})
    assert height == "1"
    [where] = found_in(note, GOES_ON)
    assert note == note_of(AP(n=1), where, FOR_NO_POINTS_YET(contest=contest(1, 0)), IN_HAND(n=3))


def test_canals_that_make_a_district_for_a_token_on_show_come_first():
    assert ("B3 C3", note_of(AP(n=1), ENCLOSES_SIZE_ON_SHOW(size=3))) in GUIDE.complete(
        mexica("canal D2"), "canal", "squares", "", {}
    )
    marked = 0
    for state in sample("mexica", 5):
        wanted = [
            holds(choice.note, ENCLOSES_SIZE_ON_SHOW) or holds(choice.note, LEAVES_SIZE_ON_SHOW)
            for choice in choices("mexica", state, "canal")
        ]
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
        ("M4", note_of(commas((AP(n=3), SPENDS(n=1))), Means.FOOT_AND_BOAT.value))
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
    assert first == ("B1", note_of(AP(n=5), Means.TELEPORT.value, CAN_FOUND(size=3)))
    assert "A3" not in dict(others)
