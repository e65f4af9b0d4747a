from string import Formatter

import pytest

from engine.common import NO_NUMBER
from engine.errors import CommonRule, Unreadable
from engine.tikal.game import TIKAL
from engine.tikal.rules.notation import NO_ENTRY, NO_HEX, NO_TREASURE
from engine.tikal.rules.pieces import TREASURE_NAMES, TREASURES
from engine.tikal.rules.refusals import Rule
from engine.words import Player, listed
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
OPEN = listed(["A3", "B3", "C4", "C5"])
JADE, SUN = (TREASURE_NAMES[TREASURES.index(kind)] for kind in ("jade", "sun"))

#: For each rule: a position, an entry that breaks it, and the facts that its message must show.
CASES = {
    Rule.DRAW_DUE: (OPENING, "end", {}),
    Rule.FIND_DUE: (FINDING, "end", {}),
    Rule.BID_DUE: (auctioning(2), "take 1", {}),
    Rule.TAKE_DUE: (TAKING, "bid 3", {"tiles": listed([1, 2])}),
    Rule.PLACE_DUE: (DRAWN, "deploy A5", {"tile": 4, "hexes": OPEN}),
    Rule.NO_CHANCE: (FIRST, "find sun", {}),
    Rule.NO_AUCTION: (FIRST, "pass", {}),
    Rule.NO_TAKING: (FIRST, "take 1", {}),
    Rule.NO_TILE: (FIRST, "place A3 0", {}),
    Rule.NOT_IN_STACK: (play(FIRST, "end"), "draw 7", {"tile": 7, "tiles": listed([1, 2, 3, 5, 6])}),
    Rule.ALL_FOUND: (FINDING, "find sun", {"each": 3, "kind": SUN}),
    Rule.BID_TOO_LOW: (play(auctioning(2), "bid 5"), "bid 5", {"least": 6}),
    Rule.BID_TOO_HIGH: (auctioning(2), "bid 21", {"bid": 21, "points": 20}),
    Rule.NOT_ON_SHOW: (TAKING, "take 3", {"tile": 3, "tiles": listed([1, 2])}),
    Rule.TURNING: (DRAWN, "place C4 6", {"turning": 6}),
    Rule.VOLCANO_TURNING: (placing(OPENING, VOLCANO), "place C4 1", {}),
    Rule.EXPLORED: (DRAWN, "place B4 0", {"hex": "B4", "hexes": OPEN}),
    Rule.NOT_TOUCHING: (DRAWN, "place H1 0", {"hex": "H1", "hexes": OPEN}),
    Rule.WALLED_OFF: (
        placing(laid(OPENING, C4=VOLCANO), 1),
        "place D4 0",
        {"hex": "D4", "hexes": listed(["A3", "B3", "C5"])},
    ),
    Rule.NO_PATH_IN: (
        placing(laid(OPENING, C4=17), 1),
        "place D4 0",
        {"turning": 0, "hex": "D4", "turnings": listed([4, 5])},
    ),
    Rule.TOO_DEAR: (BUSY._replace(left=2), "move B4 C4", {"cost": 3, "ap": 2}),
    Rule.NO_WORKERS: (manned(FIRST, A5="w" * 18), "deploy A5", {}),
    Rule.LEADER_OUT: (BUSY, "deploy A5 leader", {}),
    Rule.NOT_A_GATE: (SETTLED, "deploy C4", {"hex": "C4", "gates": listed(["A3", "A5", "B4"])}),
    Rule.NO_WORKER_THERE: (BUSY, "move B5 A5", {"hex": "B5"}),
    Rule.NO_LEADER_THERE: (BUSY, "move A4 A5 leader", {"hex": "A4"}),
    Rule.NO_FIGURE: (FIRST, "dig A4", {"hex": "A4"}),
    Rule.SAME_HEX: (SETTLED, "travel B4 B4", {"hex": "B4"}),
    Rule.NOT_ADJACENT: (BUSY, "move A4 C4", {"source": "A4", "target": "C4"}),
    Rule.UNEXPLORED: (BUSY, "move B4 C5", {"hex": "C5"}),
    Rule.VOLCANO: (BUSY, "move B4 B3", {"hex": "B3"}),
    Rule.NO_STONES: (BUSY, "move A4 B4", {"source": "A4", "target": "B4"}),
    Rule.NOT_A_TEMPLE: (BUSY, "guard B4", {"hex": "B4"}),
    Rule.GUARDED: (SETTLED, "dig A4", {"hex": "A4"}),
    Rule.NO_LEVEL: (BUSY._replace(levels=(0,) * 12), "dig A4", {"hex": "A4", "value": 1, "level": 2}),
    Rule.HIGHEST: (valued(BUSY, A4=10), "dig A4", {"hex": "A4", "value": 10}),
    Rule.WORK_LIMIT: (play(BUSY, "dig A4; dig A4"), "dig A4", {"hex": "A4"}),
    Rule.SECOND_FIGURE: (play(BUSY, "dig B5"), "dig B5", {"hex": "B5"}),
    Rule.NOT_A_SITE: (BUSY, "recover A4", {"hex": "A4"}),
    Rule.EMPTIED: (valued(BUSY, C4=0), "recover C4", {"hex": "C4"}),
    Rule.SWAP_SELF: (RICH, "swap 1 mask jade", {}),
    Rule.SWAP_SAME: (RICH, "swap 2 mask mask", {}),
    Rule.SWAP_GIVE: (RICH, "swap 2 jade idol", {"count": 2, "kind": JADE}),
    Rule.SWAP_TAKE: (RICH, "swap 2 mask sun", {"player": Player(1), "count": 2, "kind": SUN}),
    Rule.NO_CAMPS: (valued(SETTLED, C4=0), "camp C4", {}),
    Rule.CAMP_GROUND: (BUSY, "camp A4", {"hex": "A4"}),
    Rule.CAMPED: (play(BUSY, "camp B4"), "camp B4", {"hex": "B4"}),
    Rule.NO_GUARDS: (manned(laid(SETTLED, C5=1), C5="w"), "guard C5", {}),
    Rule.NOT_STRONGEST: (manned(BUSY, 1, A4="wL"), "guard A4", {"hex": "A4", "mine": 3, "theirs": 4}),
}


@pytest.mark.parametrize("rule", Rule, ids=lambda rule: rule.name)
def test_every_rule_refuses_with_its_facts(rule):
    state, entry, facts = CASES[rule]
    refused = refusal(state, entry)
    assert refused.rule is rule
    assert refused.message.is_like(rule.value(**facts))
    assert {name for _, name, _, _ in Formatter().parse(rule.value.english) if name} == facts.keys()


@pytest.mark.parametrize("seat", [0, 3])
def test_a_swap_needs_a_seat_at_the_table(seat):
    assert broken(RICH, f"swap {seat} mask idol") is CommonRule.NO_SUCH_SEAT


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", NO_ENTRY),
        ("move A5 B4 worker", NO_ENTRY),
        ("dig I1", NO_HEX(word="i1")),
        ("find gold", NO_TREASURE(word="gold", kinds=listed(TREASURES))),
        ("bid 1.5", NO_NUMBER(word="1.5")),
    ],
)
def test_unreadable_text_is_told_its_fault(text, cause):
    with pytest.raises(Unreadable) as refused:
        TIKAL.parse(text)
    assert refused.value.message == cause
