import pytest

from engine.errors import CommonRule, Unreadable
from engine.tikal.game import TIKAL
from engine.tikal.rules.refusals import Rule
from tests.engine.tikal.rules.expedition import (
    VOLCANO,
    auctioning,
    begun,
    broken,
    holding,
    laid,
    manned,
    placing,
    play,
    refreshed,
    refusal,
    valued,
)

OPENING = TIKAL.opening(2)
DRAWN = play(OPENING, "draw 4")
FIRST = begun()
BUSY = manned(laid(FIRST, B3=VOLCANO, A3=17), A3="w", A4="www", B4="w", B5="L", C4="w")
FINDING = play(holding(BUSY, "sun", "sun sun"), "recover C4")
TAKING = play(auctioning(2), "pass; pass")
RICH = holding(FIRST, "jade jade mask", "sun sun mask idol")
SETTLED = refreshed(play(refreshed(play(BUSY, "camp A3; camp B4")), "guard A4; guard B5"))

#: For each rule: a position, an entry that breaks it, and the part of the message that holds its facts.
CASES = {
    Rule.DRAW_DUE: (OPENING, "end", "tile must be drawn"),
    Rule.FIND_DUE: (FINDING, "end", "treasure must be drawn"),
    Rule.BID_DUE: (auctioning(2), "take 1", "bid or pass"),
    Rule.TAKE_DUE: (TAKING, "bid 3", "on show: 1 and 2"),
    Rule.PLACE_DUE: (DRAWN, "deploy A5", "tile 4. It can go on A3, B3, C4 and C5"),
    Rule.NO_CHANCE: (FIRST, "find sun", "due to be drawn"),
    Rule.NO_AUCTION: (FIRST, "pass", "No auction"),
    Rule.NO_TAKING: (FIRST, "take 1", "no tile to take"),
    Rule.NO_TILE: (FIRST, "place A3 0", "no tile to place"),
    Rule.NOT_IN_STACK: (play(FIRST, "end"), "draw 7", "are 1, 2, 3, 5 and 6"),
    Rule.ALL_FOUND: (FINDING, "find sun", "All 3 of the treasure sun"),
    Rule.BID_TOO_LOW: (play(auctioning(2), "bid 5"), "bid 5", "at least 6"),
    Rule.BID_TOO_HIGH: (auctioning(2), "bid 21", "bid 21 with 20"),
    Rule.NOT_ON_SHOW: (TAKING, "take 3", "Tile 3 is not on show; choose from 1 and 2"),
    Rule.TURNING: (DRAWN, "place C4 6", "0 to 5, not 6"),
    Rule.VOLCANO_TURNING: (placing(OPENING, VOLCANO), "place C4 1", "turning 0"),
    Rule.EXPLORED: (DRAWN, "place B4 0", "B4 is already explored. The tile can go on A3, B3, C4 and C5"),
    Rule.NOT_TOUCHING: (DRAWN, "place H1 0", "H1 touches no explored hex. The tile can go on A3"),
    Rule.WALLED_OFF: (placing(laid(OPENING, C4=VOLCANO), 1), "place D4 0", "D4 touches only volcanoes"),
    Rule.NO_PATH_IN: (
        placing(laid(OPENING, C4=17), 1),
        "place D4 0",
        "turning 0, no stones lead to D4. Turnings that fit there: 4 and 5",
    ),
    Rule.TOO_DEAR: (BUSY._replace(left=2), "move B4 C4", "costs 3 AP, and you have 2"),
    Rule.NO_WORKERS: (manned(FIRST, A5="w" * 18), "deploy A5", "no worker left"),
    Rule.LEADER_OUT: (BUSY, "deploy A5 leader", "already been deployed"),
    Rule.NOT_A_GATE: (
        SETTLED,
        "deploy C4",
        "C4 is neither the base camp nor a camp of yours. You can use A3, A5 and B4",
    ),
    Rule.NO_WORKER_THERE: (BUSY, "move B5 A5", "no worker on B5"),
    Rule.NO_LEADER_THERE: (BUSY, "move A4 A5 leader", "not on A4"),
    Rule.NO_FIGURE: (FIRST, "dig A4", "figure on A4"),
    Rule.SAME_HEX: (SETTLED, "travel B4 B4", "already on B4"),
    Rule.NOT_ADJACENT: (BUSY, "move A4 C4", "A4 and C4 don't touch"),
    Rule.UNEXPLORED: (BUSY, "move B4 C5", "C5 is not explored"),
    Rule.VOLCANO: (BUSY, "move B4 B3", "B3 is a volcano"),
    Rule.NO_STONES: (BUSY, "move A4 B4", "between A4 and B4"),
    Rule.NOT_A_TEMPLE: (BUSY, "guard B4", "B4 has no temple"),
    Rule.GUARDED: (SETTLED, "dig A4", "A4 has a guard"),
    Rule.NO_LEVEL: (BUSY._replace(levels=(0,) * 12), "dig A4", "A4 is a 1, and no level 2"),
    Rule.HIGHEST: (valued(BUSY, A4=10), "dig A4", "A4 is a 10, the highest"),
    Rule.WORK_LIMIT: (play(BUSY, "dig A4; dig A4"), "dig A4", "on A4 twice"),
    Rule.SECOND_FIGURE: (play(BUSY, "dig B5"), "dig B5", "on B5 a second time"),
    Rule.NOT_A_SITE: (BUSY, "recover A4", "A4 is no treasure site"),
    Rule.EMPTIED: (valued(BUSY, C4=0), "recover C4", "left on C4"),
    Rule.SWAP_SELF: (RICH, "swap 1 mask jade", "another player"),
    Rule.SWAP_SAME: (RICH, "swap 2 mask mask", "different kinds"),
    Rule.SWAP_GIVE: (RICH, "swap 2 jade idol", "you hold 2 of jade"),
    Rule.SWAP_TAKE: (RICH, "swap 2 mask sun", "seat 2 holds 2 of sun"),
    Rule.NO_CAMPS: (valued(SETTLED, C4=0), "camp C4", "both of your camps"),
    Rule.CAMP_GROUND: (BUSY, "camp A4", "A4 is neither"),
    Rule.CAMPED: (play(BUSY, "camp B4"), "camp B4", "B4 already has a camp"),
    Rule.NO_GUARDS: (manned(laid(SETTLED, C5=1), C5="w"), "guard C5", "both of your guards"),
    Rule.NOT_STRONGEST: (manned(BUSY, 1, A4="wL"), "guard A4", "you have 3, a rival 4"),
}


@pytest.mark.parametrize("rule", Rule, ids=lambda rule: rule.name)
def test_every_rule_refuses_with_its_facts(rule):
    state, entry, words = CASES[rule]
    refused = refusal(state, entry)
    assert refused.rule is rule
    assert words in str(refused)


@pytest.mark.parametrize("seat", [0, 3])
def test_a_swap_needs_a_seat_at_the_table(seat):
    assert broken(RICH, f"swap {seat} mask idol") is CommonRule.NO_SUCH_SEAT


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "no entry of Tikal"),
        ("move A5 B4 worker", "no entry of Tikal"),
        ("dig I1", "“i1” is no hex"),
        ("find gold", "“gold” is no treasure; they are blade, bowl"),
        ("bid 1.5", "not a whole number"),
    ],
)
def test_unreadable_text_is_told_its_fault(text, cause):
    with pytest.raises(Unreadable, match=cause):
        TIKAL.parse(text)
