"""Typing, shortcuts and autocomplete in Tikal."""

from itertools import groupby

import pytest

from engine.bits import put
from engine.errors import Ambiguous, Illegal
from engine.guide.autocomplete import CHOOSE_NEXT
from engine.guide.notes import contest, note_of
from engine.guide.pages import AP
from engine.tikal.guide import GUIDE
from engine.tikal.guide.autocomplete.bids_and_tiles import CAN_JOIN, ON_HEX
from engine.tikal.guide.autocomplete.figures import GIVES_UP, GOING_FROM, GOING_TO
from engine.tikal.guide.autocomplete.temples_and_treasures import DEAL, RIVALS_GAIN
from engine.tikal.guide.effects.groups import LEADER_AND_WORKERS, WORKERS
from engine.tikal.guide.effects.hexes_and_tiles import BASE_CAMP, PATH_END, PATHS, TEMPLE
from engine.tikal.guide.effects.swaps import GAIN
from engine.tikal.guide.typed.reading import (
    ON_WHICH_HEX,
    SEAT,
    WHICH_TURNING,
    WITH_WHOM,
)
from engine.tikal.rules.actions import PASS, Bid, Take
from engine.tikal.rules.pieces import TREASURE_NAMES, TREASURES
from engine.tikal.rules.refusals import Rule
from engine.tikal.rules.state import Phase
from engine.words import Player, either, listed
from harness.messages import holds
from tests.engine.guide.positions import after, entries, random_games, tikal
from tests.engine.tikal.guide.typed_mistakes import APART, AT_BASE, MISTAKES, ON_A_TEMPLE

#: A fresh turn, with a camp and a worker on B4.
CAMPED = "deploy A5; move A5 B4; camp B4; end; draw 1; place B3 3; end; draw 2; place A3 0"
AUCTION = "draw 1; draw 4"


def values(state, verb, option, typed="", **others):
    return [value for value, _ in GUIDE.complete(state, verb, option, typed, others)]


def refused(state, phrase, kind):
    with pytest.raises(kind) as refusal:
        GUIDE.read(state, phrase)
    return refusal.value


def holding(*hands):
    state = after("tikal", "draw 4; place C4 2", players=len(hands))
    parties = (
        party._replace(treasures=tuple(hand.split().count(kind) for kind in TREASURES))
        for party, hand in zip(state.parties, hands, strict=True)
    )
    return state._replace(parties=tuple(parties))


@pytest.mark.parametrize(
    ("log", "phrase", "meant"),
    [
        ("", "deploy", "deploy A5"),
        ("", "deploy a worker", "deploy A5"),
        ("", "deploy leader", "deploy A5 leader"),
        ("", "deploy the leader on a 5", "deploy A5 leader"),
        ("", "deploy a5 3", "deploy A5; deploy A5; deploy A5"),
        ("", "send 2 leader", "deploy A5 leader; deploy A5"),
        ("", "deploy two workers and my leader", "deploy A5 leader; deploy A5; deploy A5"),
        ("", "send b4 2", "deploy A5; move A5 B4; deploy A5; move A5 B4"),
        (CAMPED, "send c4", "deploy B4; move B4 C4"),
        (f"{CAMPED}; deploy A5", "travel a5→b4", "travel A5 B4"),
        (AT_BASE, "move a5-b4", "move A5 B4"),
        (AT_BASE, "move leader to 4b from 5a", "move A5 B4 leader"),
        (AT_BASE, "move a5 b4 2", "move A5 B4; move A5 B4"),
        (AT_BASE, "go a5 c4 1 leader", "move A5 B4 leader; move B4 C4 leader"),
        (AT_BASE, "move b4", "move A5 B4"),
        (APART, "go b4", "move A5 B4"),
        (f"{APART}; deploy A5", "go c4 2", "move A5 B4; move B4 C4; move A5 B4; move B4 C4"),
        (f"{APART}; deploy A5 leader", "go a4 leader", "move A5 A4 leader"),
        ("deploy A5 leader", "go a5 b4", "move A5 B4 leader"),
        ("deploy A5 leader", "go b4 1", "move A5 B4 leader"),
        (ON_A_TEMPLE, "dig", "dig A4"),
        (ON_A_TEMPLE, "guard temple", "guard A4"),
        (APART, "build a camp", "camp B4"),
        (f"{APART}; move B4 C4", "recover treasure", "recover C4"),
    ],
)
def test_a_phrase_stands_for_its_entries(log, phrase, meant):
    assert entries("tikal", tikal(log), phrase) == meant


@pytest.mark.parametrize(("log", "phrase", "kind", "says"), MISTAKES)
def test_a_refusal_says_what_is_wrong(log, phrase, kind, says):
    assert holds(refused(tikal(log), phrase, kind).message, says)


def test_a_refused_entry_points_to_no_shortcut_that_would_be_refused_too():
    assert refused(tikal(), "deploy h1", Illegal).rule is Rule.NOT_A_GATE


def test_the_turning_is_asked_for_unless_all_look_alike():
    state = after("tikal", "draw 4")
    assert entries("tikal", state, "place on 4c turning 2") == "place C4 2"
    assert refused(state, "place c4", Ambiguous).message == WHICH_TURNING(hex="C4", choices=either(range(6)))
    assert refused(state, "place", Ambiguous).message == ON_WHICH_HEX(
        choices=either(["A3", "B3", "C4", "C5"])
    )
    assert refused(state, "send b4", Illegal).message.is_like(Rule.PLACE_DUE.value(tile=4))
    assert entries("tikal", state._replace(tile=12), "place c4") == "place C4 0"


def test_a_hex_for_the_tile_says_that_the_turning_is_still_to_choose():
    state = after("tikal", "draw 4")
    assert GUIDE.complete(state, "place", "hex", "c4", {}) == [
        ("C4", note_of(CHOOSE_NEXT(option="turning"), CAN_JOIN(hexes=either(["B4"]))))
    ]
    assert GUIDE.complete(state, "place", "turning", "4", {"hex": "c4"}) == [
        ("4", note_of(ON_HEX(hex="C4"), PATHS(n=1, hexes=listed([PATH_END(hex="B4", ap=3)]))))
    ]


def test_a_move_says_when_it_gives_up_a_temple():
    ((_, alone),) = GUIDE.complete(tikal(ON_A_TEMPLE), "move", "to", "a5", {"source": "A4"})
    ((_, one_of_two),) = GUIDE.complete(
        tikal(f"{ON_A_TEMPLE}; {ON_A_TEMPLE}"), "move", "to", "a5", {"source": "A4"}
    )
    going = GOING_FROM(figures=WORKERS(n=1), source="A4")
    assert alone == note_of(going, AP(n=2), GIVES_UP(hex="A4"), BASE_CAMP)
    assert one_of_two == note_of(going, AP(n=2), BASE_CAMP)


def test_the_seat_of_a_swap_is_asked_for_only_when_two_rivals_fit():
    state = holding("jade jade mask", "jade sun", "sun")
    assert entries("tikal", state, "swap my masks for jades") == "swap 2 mask jade"
    assert entries("tikal", state, "swap mask, sun with seat 3") == "swap 3 mask sun"
    seats = either([SEAT(number=2), SEAT(number=3)])
    assert refused(state, "swap mask sun", Ambiguous).message == WITH_WHOM(choices=seats)
    mask, jade = (TREASURE_NAMES[TREASURES.index(kind)] for kind in ("mask", "jade"))
    assert GUIDE.complete(state, "swap", "seat", "", {"give": "mask", "take": "jade"}) == [
        (
            "2",
            note_of(
                DEAL(give=mask, player=Player(1), take=jade), AP(n=3), GAIN(points=2), RIVALS_GAIN(points=0)
            ),
        )
    ]
    assert values(state, "swap", "take") == ["jade", "sun"]
    assert values(state, "swap", "take", "S") == values(state, "swap", "take", seat="seat 3") == ["sun"]
    assert values(state, "swap", "seat", take="Suns") == ["2", "3"]
    assert values(state, "swap", "seat", give="gold") == []


def test_autocomplete_counts_the_leader_only_when_it_is_asked_for():
    state = tikal(AT_BASE)
    assert values(state, "move", "count", to="b4") == ["1", "2"]
    assert values(state, "move", "count", to="b4", leader="true") == ["1", "2", "3"]
    assert values(state, "move", "leader", count="3") == ["true"]
    assert values(tikal("deploy A5 leader"), "move", "source") == ["A5"]
    assert values(tikal("deploy A5 leader"), "move", "source", leader="false") == []
    going = GOING_FROM(figures=LEADER_AND_WORKERS(n=1), source="A5")
    assert GUIDE.complete(state, "move", "to", "a", {"source": "5a", "count": "2", "leader": "true"}) == [
        ("A4", note_of(going, AP(n=4), TEMPLE(value=1), contest(4, 0)))
    ]


def test_deploying_is_likeliest_at_the_base_camp_and_dearer_hexes_drop_out_as_the_count_grows():
    assert values(tikal(), "deploy", "to")[0] == "A5"
    assert GUIDE.complete(tikal(), "deploy", "count", "2", {}) == [
        ("2", note_of(GOING_TO(figures=WORKERS(n=2), target="A5"), AP(n=2), BASE_CAMP))
    ]
    assert set(values(tikal(), "deploy", "to", count="4")) == {"A5", "B4"}


def test_a_proxy_bids_the_least_up_to_its_limit_and_its_points():
    state = after("tikal", f"{AUCTION}; bid 4", auction=True)
    assert [GUIDE.bidding.proxy_bid(state, limit) for limit in (4, 5, 9)] == [PASS, Bid(5), Bid(5)]
    assert GUIDE.forced(state) is None
    poor = state._replace(scores=put(state.scores, 1, 4))
    assert GUIDE.bidding.proxy_bid(poor, 9) == GUIDE.forced(poor) == PASS


def test_the_last_tile_is_forced_and_a_skipped_turn_leaves_the_volcano():
    state = after("tikal", f"{AUCTION}; pass; pass", auction=True)
    assert GUIDE.forced(state) is None
    assert GUIDE.forced(state._replace(on_show=(4,))) == Take(4)
    assert GUIDE.idle(state._replace(on_show=(12, 13))) == Take(13)


def test_each_auction_has_its_own_number_for_as_long_as_the_bidding_lasts():
    numbers = []
    for bidding, states in groupby(random_games("tikal"), lambda state: state.phase is Phase.BID):
        (number,) = {GUIDE.bidding.auction(state) for state in states}
        assert (number is not None) == bidding
        numbers += [number] * bidding
    assert len(set(numbers)) == len(numbers) == 27


def test_a_rehearsal_has_fresh_limits_and_no_tile():
    state = tikal(f"{ON_A_TEMPLE}; dig A4; end; draw 1")
    rehearsal = GUIDE.rehearsal(state, 0)
    assert (rehearsal.tile, rehearsal.jungle) == (None, state.jungle)
    assert entries("tikal", rehearsal, "dig") == "dig A4"
    assert (GUIDE.rehearsal(state, 1).tile, GUIDE.rehearsal(state, 1).ap) == (None, 10)
