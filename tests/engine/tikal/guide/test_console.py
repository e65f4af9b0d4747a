"""Tikal's pages in prepared positions."""

import pytest

from engine.bits import put
from engine.guide.pages import BOARD_ROWS, KeyList, Look, Mark, Role, priced
from engine.tikal.game import TIKAL
from engine.tikal.guide.console import auction, first_page, hex_texts, labels, page, reach_tags, swapping
from engine.tikal.guide.console.labels import RIVAL_LOSES, RIVAL_WINS, WORK_LABELS, YOU_GIVE_UP, YOU_WIN
from engine.tikal.guide.console.placing import ALL_HEXES, CHOOSE, CHOOSE_FOR_VOLCANO, ONE_PATH, PLACE
from engine.tikal.guide.effects.groups import LEADER_AND_WORKERS
from engine.tikal.guide.effects.hexes_and_tiles import PATH_END, SIDES
from engine.tikal.guide.effects.swaps import treasures
from engine.tikal.guide.effects.work_on_a_hex import USES_UP
from engine.tikal.rules.actions import Dig
from engine.tikal.rules.board import HEXES, NAMES
from engine.tikal.rules.pieces import TREASURE_NAMES, TREASURES
from engine.tikal.rules.state import GONE
from engine.tikal.rules.transitions import cost
from engine.words import Player, lines, listed, sentences
from harness.messages import holds
from tests.engine.guide.crawling import crawl
from tests.engine.tikal.guide.page_reading import described, is_text, label, rows
from tests.engine.tikal.rules.expedition import (
    VOLCANO,
    auctioning,
    begun,
    holding,
    laid,
    manned,
    placing,
    play,
    valued,
)

RIVAL = Player(1)


def keys(state, address=""):
    return {key.label: key for key in page(state, address).keys}


def played(state, address=""):
    """The phrases of the buttons that play, from top to bottom."""
    return [key.phrases for row in rows(page(state, address)) for key in row if key.phrases]


def words(state, address=""):
    return lines(*filter(is_text, page(state, address).blocks))


def board_rows(state):
    return [[key.label for key in row] for row in rows(page(state, ""))[:BOARD_ROWS]]


def tags(state):
    return {mark.places[0]: mark for mark in page(state, "").marks}


def swap(give, take):
    """The label of a swap with the second seat."""
    give, take = (TREASURE_NAMES[TREASURES.index(kind)] for kind in (give, take))
    return priced(swapping.GIVE(give=give, player=RIVAL, take=take), 3)


def without_reserve(state):
    """Seat 1 has no worker left to deploy, and no leader."""
    return state._replace(parties=put(state.parties, 0, state.parties[0]._replace(reserve=0, leader=GONE)))


def test_the_first_page_has_a_key_for_each_kind_of_deed_and_turns_off_the_impossible():
    state = manned(begun(left=2), A4="w")
    openers = [*first_page.OPENERS.values()]
    assert board_rows(state) == [openers[:4], openers[4:], [label(labels.DEPLOY(hex="A5"), 1)]]
    assert [key.opens for key in page(state, "").keys if not key.phrases] == ["move", "dig"]


def test_with_no_ap_left_every_key_is_off_and_the_page_says_so():
    state = begun(left=0)
    assert board_rows(state) == board_rows(begun()) and not page(state, "").keys
    assert words(state) == first_page.NOTHING_MORE


def test_both_camps_have_a_key_that_deploys():
    state = play(manned(laid(begun(), A3=26), A3="w", B4="w"), "camp A3; camp B4")._replace(left=1)
    assert board_rows(state)[2] == [label(labels.DEPLOY(hex=name), 1) for name in ("A3", "B4")]


def test_the_shortcuts_are_a_recovery_and_the_claim_that_moves_most_points_for_its_ap():
    state = manned(valued(manned(begun(), C4="w"), B5=6), 1, B5="ww")
    assert played(state)[1:] == [("recover C4",), ("send B5 leader",)]
    wanted = label(labels.LEADER_TO(hex="B5"), 3, YOU_WIN(won=6, lost=0), RIVAL_LOSES(player=RIVAL, points=6))
    assert wanted in keys(state)


def test_no_claim_is_offered_that_loses_more_than_it_wins():
    state = without_reserve(manned(valued(begun(), A4=7), A4="w"))
    assert page(state, "claim") == page(state, "")
    assert played(valued(state, B5=8), "claim") == [("go A4 B5",)]


@pytest.mark.parametrize(
    ("figures", "verb", "wanted"),
    [
        ({"A4": "ww"}, "dig", [("dig A4",), ("dig A4", "dig A4"), ("send B5", "dig B5")]),
        ({"A4": "w", "B5": "w"}, "guard", [("guard A4",), ("guard B5",)]),
        ({"C4": "w"}, "recover", [("recover C4",)]),
        ({"B4": "w"}, "recover", [("go B4 C4", "recover C4")]),
        ({"B4": "w"}, "camp", [("camp B4",)]),
        ({"A5": "w"}, "camp", [("go A5 B4", "camp B4")]),
    ],
)
def test_work_is_done_by_figures_that_are_there_or_else_by_one_that_goes(figures, verb, wanted):
    assert played(manned(begun(), **figures), verb)[: len(wanted)] == wanted


def test_a_dig_says_when_it_is_for_a_rival_and_a_guard_whom_it_uses_up():
    state = manned(manned(begun(), A4="wL", B5="w"), 1, B5="ww")
    dig = WORK_LABELS[Dig].on_hex
    assert {label(dig(hex="A4"), 2), label(dig(hex="B5"), 2, RIVAL_WINS(player=RIVAL, points=1))} <= {
        *keys(state, "dig")
    }
    assert ("dig B5",) not in played(state)
    assert [*keys(state, "guard")] == [
        label(labels.GUARD(hex="A4"), 5, USES_UP(figures=LEADER_AND_WORKERS(n=1)))
    ]


@pytest.mark.parametrize(
    ("figures", "phrase"), [({"B4": "wL"}, "go B4 C4"), ({"A5": "L", "B3": "ww"}, "go B3 C4")]
)
def test_recover_sends_a_worker_if_the_leader_costs_the_same(figures, phrase):
    # From the temple on B3, as from the base camp, the site costs 4 AP.
    state = manned(laid(begun(), B3=1), **figures)
    assert played(state, "recover") == [(phrase, "recover C4")]
    assert [key.phrases for key in page(state, "").keys if key.look is Look.FINAL] == played(state, "recover")


def test_recover_offers_the_leader_too_if_it_is_cheaper():
    assert played(manned(begun(), B4="L"), "recover") == [
        ("go B4 C4 leader", "recover C4"),
        ("send C4", "recover C4"),
    ]


def test_a_recovery_that_gives_up_a_temple_is_no_shortcut():
    state = without_reserve(manned(begun(), A4="w"))
    assert played(state, "recover") and all(key.look is not Look.FINAL for key in page(state, "").keys)


def test_a_tag_is_the_price_of_a_figure_that_gives_up_nothing_or_else_names_the_loss():
    state = manned(valued(laid(begun(), A3=26), A4=7), A4="w")
    assert tags(state)["A3"] == Mark(("A3",), Role.REACH, cost=5) and not words(state)
    short = state._replace(left=2)
    assert tags(short)["A3"].label == reach_tags.COSTLY_TAG(ap=2, value=7)
    assert words(short) == reach_tags.COSTLY_TAG_MEANS(value=7)
    assert holds(described(page(short, "")), reach_tags.REACHES_AT_A_LOSS(ap=2, value=7))


def test_the_nearest_worker_comes_first_and_says_what_it_gives_up():
    state = manned(valued(laid(begun(), A3=26), A4=7), A4="w")
    assert [*keys(state, "A3")][:2] == [
        label(labels.WORKER_FROM(source="A4"), 2, YOU_GIVE_UP(won=0, lost=7)),
        label(labels.NEW_WORKERS(n=1), 5),
    ]


def test_a_camp_beside_a_high_temple_comes_first_and_every_other_has_a_button():
    jungles = dict.fromkeys(["A3", "B3", "A2", "B2", "C3", "C2"], 21)
    state = manned(laid(begun(), **jungles, C1=18), **dict.fromkeys(jungles, "w"))
    assert played(state, "camp")[0] == ("camp C2",)
    opened = {key.opens for row in rows(page(state, "camp")) for key in row if not key.phrases}
    assert opened == {f"camp {name}" for name in (*jungles, "B4")}
    assert played(state, "camp A2") == [("camp A2",)]
    assert TIKAL.guide.complete(state, "camp", "hex", "", {})[0][0] == "C2"


@pytest.mark.parametrize(
    ("mine", "theirs", "loss"),
    [
        ("L", "", hex_texts.GIVES_UP),
        ("wL", "w", hex_texts.GIVES_UP_TO_TIE),
        ("L", "w", hex_texts.GIVES_UP_TO_RIVAL(player=RIVAL)),
        ("L", "www", hex_texts.LEAVES_TIE_TO_RIVAL(player=RIVAL)),
    ],
)
def test_the_text_view_says_to_whom_a_move_gives_up_a_temple(mine, theirs, loss):
    state = manned(begun(), A4=mine)
    state = manned(state, 1, A4=theirs) if theirs else state
    _, leader, _ = hex_texts.FROM_HEX
    going = hex_texts.GOING(figures=listed([leader(source="A4")]), hex="B4")
    assert holds(described(page(state, "B4")), sentences(going, loss(value=1, hex="A4")))


def test_a_temple_is_claimed_by_spare_workers_from_several_hexes():
    state = without_reserve(manned(manned(begun(), A5="w", B5="ww", B4="w"), 1, A4="ww"))
    (phrases,) = played(state, "claim")
    assert set(phrases) == {"go A5 A4", "go B4 A4", "go B5 A4"} and phrases in played(state, "A4")
    assert holds(described(page(state, "claim")), hex_texts.TAKES_THE_LEAD(mine=3, theirs=2))


def test_the_picture_tells_prices_and_then_sources_from_the_chosen_hex():
    state = manned(begun(), B4="L")
    assert {name: mark.cost for name, mark in tags(state).items()} == {
        "A4": 3,
        "A5": 1,
        "B4": 2,
        "B5": 3,
        "C4": 3,
    }
    assert page(state, "move").marks == page(state, "").marks
    chosen = page(state, keys(state, "move")["C4"].opens)
    assert chosen.marks == (
        Mark(("C4",), Role.CHOSEN),
        Mark(("A5",), Role.SOURCE),
        Mark(("B4",), Role.SOURCE),
    )
    assert chosen.focus == ("A5", "B4", "C4")


def test_the_turnings_are_side_by_side_and_the_text_view_has_them_in_words():
    state = placing(begun(), 2)
    shown = page(state, keys(state)["A3"].opens)
    assert [each.label for each in shown.alternatives] == [*"ABCDEF"]
    assert [(key.label, key.phrases) for key in shown.keys] == [
        (CHOOSE(letter=each.label), each.preview) for each in shown.alternatives
    ]
    assert shown.alternatives[0].caption == ONE_PATH(ap=1, hex="A4")
    assert holds(described(shown), PATH_END(hex="A4", ap=3))
    assert all(holds(described(shown), side) for side in SIDES)


def test_a_volcano_is_placed_in_one_tap_and_never_turned():
    state = placing(begun(), VOLCANO)
    assert keys(state)[PLACE(hex="A3")].phrases == ("place A3 0",)
    assert all(key.phrases for key in page(state, "").keys) and words(state) == CHOOSE_FOR_VOLCANO


def test_of_a_long_frontier_the_nearest_hexes_are_on_the_first_page_and_all_on_the_next():
    state = laid(placing(begun(), 6), **dict.fromkeys(["E2", "F4", "B1", "G2"], 6))
    assert len(keys(state)) == 11 and {"A3", "B3", "C5"} <= {*keys(state)}
    state = placing(state, VOLCANO)
    assert isinstance(page(state, keys(state)[ALL_HEXES].opens).blocks[-1], KeyList)
    assert (
        len({play.actions for play in crawl(TIKAL, page, state, cost).plays})
        == state.jungle.frontier.bit_count()
    )


def test_the_bid_page_says_what_a_bid_buys_and_sets_pass_apart():
    state = play(auctioning(3), "bid 2")
    assert holds(words(state), auction.WHAT_A_BID_BUYS)
    assert holds(words(state), auction.HAS_BID(player=Player(0), points=2))
    assert board_rows(state) == [
        [auction.BID_MORE],
        [auction.BID(points=points) for points in (3, 4, 5, 6)],
        [auction.LEAVE_AUCTION],
    ]
    assert holds(described(page(state, "")), auction.PASS_IS_FINAL)


@pytest.mark.parametrize("points", [0, 1, 5, 6, 25, 26, 140])
def test_every_bid_is_offered_once_whatever_the_points(points):
    state = auctioning(2)._replace(scores=(points, 20))
    pages, plays = crawl(TIKAL, page, state, cost)
    assert sorted(play.actions[0].points for play in plays if play.key.phrases != ("pass",)) == [
        *range(1, points + 1)
    ]
    assert all(len(shown.keys) > 1 for address, shown in pages.items() if address)


def test_bids_tiles_and_swaps_light_nothing_on_the_board():
    bidding = auctioning(2)
    trading = holding(begun(), "jade mask", "jade sun")
    for shown in (page(bidding, ""), page(play(bidding, "bid 1; pass"), ""), page(trading, "swap")):
        assert shown.keys and not shown.marks


def test_a_swap_shows_all_treasures_and_names_the_person_and_what_both_gain():
    state = holding(begun(), "jade jade mask", "jade sun mask mask")
    assert list(keys(state, "swap")) == [swap("mask", take) for take in ("jade", "sun")]
    assert holds(words(state, "swap"), swapping.BOTH_GAIN(mine=2, theirs=2))
    shown = page(state, "swap")
    assert shown.shows_hands and not page(state, "").shows_hands
    assert holds(
        described(shown), swapping.HOLDS(player=RIVAL, treasures=treasures(state.parties[1].treasures))
    )


def test_the_most_swaps_that_can_be_are_all_in_reach():
    everything = " ".join(TREASURES)
    state = holding(play(TIKAL.opening(3), "draw 4; place C4 4"), everything, everything, everything)
    plays = crawl(TIKAL, page, state, cost).plays
    assert len({play.actions for play in plays if play.key.phrases[0].startswith("swap")}) == 2 * 8 * 7


def test_a_map_that_is_all_in_reach_fits():
    jungles = {name: 21 for name in NAMES if begun().jungle.tiles[HEXES[name]] is None}
    state = manned(laid(begun(), **jungles), **dict.fromkeys(NAMES[::3], "w"))
    pages, _ = crawl(TIKAL, page, state, cost)
    assert set(NAMES) <= set(pages)
