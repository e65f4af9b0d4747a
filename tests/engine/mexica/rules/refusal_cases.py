"""A way to break each rule."""

from engine.mexica.game import MEXICA
from engine.mexica.rules.pieces import DISTRICT_TOKENS
from engine.mexica.rules.refusals import A_DISTRICT_TOKEN, Rule
from tests.engine.mexica.rules.island import (
    CORNER,
    DEAL,
    ELEVEN_BRIDGES,
    NEUTRAL,
    begun,
    drawn,
    play,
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

#: For each rule: a position, an entry that breaks it, and the facts that the refusal gives.
CASES = {
    Rule.DEAL_DUE: (OPENING, "start H6", {}),
    Rule.DEALT: (FIRST, DEAL, {}),
    Rule.BAD_DEAL: (OPENING, "deal 3 3 3 4 5 6 7 8", {"count": 8, "tokens": DISTRICT_TOKENS}),
    Rule.NEUTRAL_DUE: (SCATTERING, "start H6", {}),
    Rule.NO_NEUTRAL: (STARTING, NEUTRAL, {}),
    Rule.NEUTRAL_COUNT: (SCATTERING, "neutral J4 P7", {"count": 10, "given": 2}),
    Rule.NEUTRAL_SITE: (SCATTERING, NEUTRAL.replace("E13", "E14"), {"square": "E14"}),
    Rule.NEUTRAL_GAP: (
        SCATTERING,
        NEUTRAL.replace("J4", "I4"),
        {"gap": 5, "squares": ("I4", "F3"), "distance": 4},
    ),
    Rule.NOT_ON_SHOW: (FIRST, "discard 7", {"size": 7, "shown": (3, 4, 5, 6, 8, 9, 11, 13)}),
    Rule.START_DUE: (STARTING, "end", {"free": ["G7", "I7", "H8"]}),
    Rule.STARTED: (FIRST, "start H8", {}),
    Rule.NOT_A_START: (STARTING, "start H7", {"square": "H7", "free": ["G7", "I7", "H8"]}),
    Rule.TOO_DEAR: (
        FIRST._replace(ap=2, action_tokens=(1, 0)),
        "teleport C4",
        {"cost": 5, "ap": 2, "tokens": 1},
    ),
    Rule.LAKE: (FIRST, "canal A1 B1", {"square": "A1"}),
    Rule.WATER: (FIRST, "temple O6 1", {"square": "O6"}),
    Rule.NOT_EMPTY: (FOUNDED, "walk B1", {"square": "B1", "piece": A_DISTRICT_TOKEN}),
    Rule.PALACE: (FIRST, "canal H8 H9", {"square": "H8"}),
    Rule.CANAL_SHAPE: (FIRST, "canal U6 A7", {"squares": ["U6", "A7"]}),
    Rule.NO_CANALS: (FIRST._replace(singles=0, doubles=0), "canal D2", {}),
    Rule.NO_SINGLES: (FIRST._replace(singles=0), "canal D2", {"doubles": 35}),
    Rule.NO_DOUBLES: (FIRST._replace(doubles=0), "canal D2 D3", {"singles": 6}),
    Rule.CANAL_IN_FOUNDED: (FOUNDED, "canal C2", {"square": "C2"}),
    Rule.CANAL_UNDER_END: (BRIDGES, "canal D5 E5", {"square": "E5"}),
    Rule.BRIDGE_ON_LAND: (FIRST, "bridge E5 ew", {"square": "E5"}),
    Rule.BRIDGE_ON_LAKE: (FIRST, "bridge S6 ew", {"square": "S6"}),
    Rule.BRIDGED: (BRIDGES, "bridge E4 ew", {"square": "E4"}),
    Rule.BRIDGE_ENDS_EW: (play(FIRST, "canal D2 E2"), "bridge D2 ew", {"square": "D2"}),
    Rule.BRIDGE_ENDS_NS: (FIRST, "bridge O7 ns", {"square": "O7"}),
    Rule.NO_BRIDGES: (
        standing_on(drawn(ELEVEN_BRIDGES), "B11 C11"),
        "bridge O7 ew",
        {"bridges": 11, "free": [f"{column}11" for column in "DEFGHIJKL"]},
    ),
    Rule.BRIDGES_LEFT: (BRIDGES, "bridge O7 ew from E4", {"bridges": 11, "left": 9}),
    Rule.NO_BRIDGE_THERE: (AFLOAT, "boat O7", {"square": "O7"}),
    Rule.BRIDGE_OCCUPIED: (standing_on(BRIDGES, "E3 E4"), "walk E4", {"square": "E4"}),
    Rule.ALREADY_THERE: (AFLOAT, "boat E4", {"square": "E4"}),
    Rule.NOT_A_STEP: (FIRST, "walk G5", {"square": "G5", "noble": "H6"}),
    Rule.BRIDGE_SIDE: (AFLOAT, "walk D4", {"square": "D4", "noble": "E4"}),
    Rule.BOAT_NEEDS_BRIDGE: (BRIDGES, "boat G4", {"noble": "E3"}),
    Rule.NO_WATERWAY: (AFLOAT, "boat G4", {"noble": "E4", "square": "G4"}),
    Rule.NO_DISTRICT: (AFLOAT, "temple E5 1", {}),
    Rule.OTHER_DISTRICT: (FOUNDED, "temple E5 1", {"square": "E5", "noble": "B2"}),
    Rule.HEIGHT: (FIRST, "temple E5 0", {"height": 0}),
    Rule.NO_TEMPLE: (play(FIRST, "temple E5 4"), "temple E6 4", {"height": 4, "heights": [1, 2, 3]}),
    Rule.FOUNDED: (FOUNDED, "found C2", {"square": "B1"}),
    Rule.NO_TOKEN: (drawn(CORNER, shown=(4, 5, 13)), "found B1", {"n": 3, "shown": (4, 5, 13)}),
    Rule.NO_TOKEN_SHOWN: (drawn(CORNER, shown=()), "found B1", {}),
    Rule.SAVE_LIMIT: (play(FIRST, "save; save"), "save", {"limit": 2}),
    Rule.SAVE_NEEDS_AP: (FIRST._replace(ap=0, action_tokens=(3, 0)), "save", {}),
    Rule.NO_ACTION_TOKENS: (FIRST._replace(action_tokens=(0, 12)), "save", {"total": 12}),
    Rule.TRAPS: (standing_on(FIRST, "H6 B1"), "canal B2", {"noble": "B1"}),
}
