import pytest

from engine.errors import Unreadable
from engine.mexica.game import MEXICA
from engine.mexica.rules.refusals import Rule
from tests.engine.mexica.rules.island import (
    CORNER,
    DEAL,
    ELEVEN_BRIDGES,
    NEUTRAL,
    begun,
    drawn,
    play,
    refusal,
    standing_on,
)

OPENING = MEXICA.opening(2)
STARTING = play(OPENING, f"{DEAL}; start H6")
SCATTERING = play(MEXICA.opening(2, {"neutral_temples": True}), DEAL)
FIRST = begun()
BRIDGES = drawn("""
      C D E F G H
    3 . . 1 T . .
    4 . . | . | .
""")
AFLOAT = standing_on(BRIDGES, "E4 G7")
FOUNDED = play(standing_on(drawn(CORNER), "B2 G7"), "found B1")

#: For each rule: a position, an entry that breaks it, and the part of the message that holds its facts.
CASES = {
    Rule.DEAL_DUE: (OPENING, "start H6", "dealt first"),
    Rule.DEALT: (FIRST, DEAL, "already been dealt"),
    Rule.BAD_DEAL: (OPENING, "deal 3 3 3 4 5 6 7 8", "8 of the tokens 3, 3, 4, 4, 5"),
    Rule.NEUTRAL_DUE: (SCATTERING, "start H6", "placed first"),
    Rule.NO_NEUTRAL: (STARTING, NEUTRAL, "a game for two with that option"),
    Rule.NEUTRAL_COUNT: (SCATTERING, "neutral J4 P7", "10 neutral temples, not 2"),
    Rule.NEUTRAL_SITE: (SCATTERING, NEUTRAL.replace("E13", "E14"), "not on E14"),
    Rule.NEUTRAL_GAP: (SCATTERING, NEUTRAL.replace("J4", "I4"), "I4 and F3 are 4 apart"),
    Rule.NOT_ON_SHOW: (FIRST, "discard 7", "size 7 is on show. On show: 3, 4, 5"),
    Rule.START_DUE: (STARTING, "end", "free: G7, I7 and H8."),
    Rule.STARTED: (FIRST, "start H8", "already on the island"),
    Rule.NOT_A_START: (STARTING, "start H7", "H7 is not a free start square. Still free: G7, I7 and H8."),
    Rule.TOO_DEAR: (
        FIRST._replace(ap=2, action_tokens=(1, 0)),
        "teleport C4",
        "costs 5 AP; you have 2 AP, and action tokens for 1 more",
    ),
    Rule.LAKE: (FIRST, "canal A1 B1", "A1 is lake"),
    Rule.WATER: (FIRST, "temple O6 1", "O6 is a canal"),
    Rule.NOT_EMPTY: (FOUNDED, "walk B1", "B1 is not empty: a district token"),
    Rule.PALACE: (FIRST, "canal H8 H9", "H8 is part of the palace"),
    Rule.CANAL_SHAPE: (FIRST, "canal U6 A7", "U6 and A7"),
    Rule.NO_CANALS: (FIRST._replace(singles=0, doubles=0), "canal D2", "All the canal tiles"),
    Rule.NO_SINGLES: (FIRST._replace(singles=0), "canal D2", "Doubles left: 35"),
    Rule.NO_DOUBLES: (FIRST._replace(doubles=0), "canal D2 D3", "Singles left: 6"),
    Rule.CANAL_IN_FOUNDED: (FOUNDED, "canal C2", "C2 is in a founded district"),
    Rule.CANAL_UNDER_END: (BRIDGES, "canal D5 E5", "E5 is under the end"),
    Rule.BRIDGE_NEEDS_CANAL: (FIRST, "bridge S6 ew", "S6 is lake"),
    Rule.BRIDGED: (BRIDGES, "bridge E4 ew", "E4 already has"),
    Rule.BRIDGE_ENDS: (FIRST, "bridge O7 ns", "O7 needs dry squares at both ends, to its north and south"),
    Rule.NO_BRIDGES: (
        standing_on(drawn(ELEVEN_BRIDGES), "B11 C11"),
        "bridge O7 ew",
        "All 11 bridges are on the board. Name a free one to move: D11, E11",
    ),
    Rule.BRIDGES_LEFT: (BRIDGES, "bridge O7 ew from E4", "all 11 are on the board; the supply has 9"),
    Rule.NO_BRIDGE_THERE: (AFLOAT, "boat O7", "O7 has no bridge"),
    Rule.BRIDGE_OCCUPIED: (standing_on(BRIDGES, "E3 E4"), "walk E4", "bridge at E4"),
    Rule.ALREADY_THERE: (AFLOAT, "boat E4", "already on E4"),
    Rule.NOT_A_STEP: (FIRST, "walk G5", "G5 is not next to H6"),
    Rule.BRIDGE_SIDE: (AFLOAT, "walk D4", "E4 does not lead to D4"),
    Rule.BOAT_NEEDS_BRIDGE: (BRIDGES, "boat G4", "noble on E3"),
    Rule.NO_WATERWAY: (AFLOAT, "boat G4", "at E4 to the one at G4"),
    Rule.NO_DISTRICT: (AFLOAT, "temple E5 1", "on a bridge"),
    Rule.OTHER_DISTRICT: (FOUNDED, "temple E5 1", "E5 is not in the district where your noble stands, on B2"),
    Rule.HEIGHT: (FIRST, "temple E5 0", "1 to 4 high, not 0"),
    Rule.NO_TEMPLE: (play(FIRST, "temple E5 4"), "temple E6 4", "height 4 left. Heights in hand: 1, 2 and 3"),
    Rule.FOUNDED: (FOUNDED, "found C2", "token is on B1"),
    Rule.NO_TOKEN: (
        drawn(CORNER, shown=(4, 5, 13)),
        "found B1",
        "3 squares; the tokens on show are 4, 5 and 13",
    ),
    Rule.NO_TOKEN_SHOWN: (drawn(CORNER, shown=()), "found B1", "No district token is on show"),
    Rule.SAVE_LIMIT: (play(FIRST, "save; save"), "save", "At most 2"),
    Rule.SAVE_NEEDS_AP: (FIRST._replace(ap=0, action_tokens=(3, 0)), "save", "own AP"),
    Rule.NO_ACTION_TOKENS: (FIRST._replace(action_tokens=(0, 12)), "save", "All 12"),
    Rule.TRAPS: (standing_on(FIRST, "H6 B1"), "canal B2", "noble on B1"),
}


@pytest.mark.parametrize("rule", Rule, ids=lambda rule: rule.name)
def test_every_rule_refuses_with_its_facts(rule):
    state, entry, words = CASES[rule]
    refused = refusal(state, entry)
    assert refused.rule is rule
    assert words in str(refused)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "no entry of Mexica"),
        ("bridge E5", "no entry of Mexica"),
        ("walk V1", "“v1” is no square"),
        ("walk A15", "“a15” is no square"),
        ("canal D2 d2", "D2 is named twice"),
        ("temple F4 -1", "not a whole number"),
        ("temple F4 ²", "not a whole number"),
        ("resign " + "9" * 5000, "up to six digits"),
    ],
    ids=lambda text: text[:20],
)
def test_unreadable_text_is_told_its_fault(text, cause):
    with pytest.raises(Unreadable, match=cause):
        MEXICA.parse(text)


def test_a_double_canal_is_spelled_upper_or_left_square_first():
    assert MEXICA.spell(MEXICA.parse(" Canal d3  D2")) == "canal D2 D3"
    assert MEXICA.spell(MEXICA.parse("canal E2 D2")) == "canal D2 E2"
